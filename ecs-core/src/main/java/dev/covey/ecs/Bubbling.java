package dev.covey.ecs;

/** Marks an event that goes on from its target to the target's parent, and so on up, unless an observer stops it. */
public interface Bubbling {}
