package dev.covey.ecs;

/** A label for a group of systems, usually an enum constant. {@link Systems#set} gives it an order and conditions. */
public interface SystemSet {}
