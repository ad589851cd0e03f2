package dev.covey.ecs;

/**
 * Tells a first run of a tick from a repeat after {@link App#restore}. Use it only to hold back effects outside the
 * world, such as sounds: state that depended on it would differ between the runs.
 *
 * @param rerun whether this tick has run before
 * @param confirmedTick the latest tick that will not be run again, as told to {@link App#confirm}
 */
@Resource(mutable = false)
@Transient
@Derived
public record TickRun(boolean rerun, long confirmedTick) {}
