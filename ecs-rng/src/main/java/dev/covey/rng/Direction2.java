package dev.covey.rng;

/**
 * A unit vector in the plane.
 *
 * @param x its first coordinate
 * @param y its second coordinate
 */
public record Direction2(float x, float y) {}
