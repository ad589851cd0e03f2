package dev.covey.ecs;

import java.util.Set;

/**
 * The simulation's observers that {@link World#removeObserver} has removed. An observer is code, which no save can hold, so this is
 * what is saved and rolled back. The world has it only while there are any.
 *
 * @param names their names
 */
@Resource(mutable = false)
public record RemovedObservers(Set<String> names) {}
