package dev.covey.cluster.internal.world;

import java.util.Optional;

/**
 * One world, as other threads see it.
 *
 * @param failure why it has stopped, if a system threw
 */
public record WorldStatus(String name, long tick, boolean isServing, Optional<String> failure) {}
