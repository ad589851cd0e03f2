package dev.covey.rng;

/**
 * A unit vector in space.
 *
 * @param x its first coordinate
 * @param y its second coordinate
 * @param z its third coordinate
 */
public record Direction3(float x, float y, float z) {}
