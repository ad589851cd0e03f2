package dev.covey.ecs.slot;

/** Which free slot an allocator hands out next. */
public enum ReusePolicy {
    /** The slot freed last. It is still in the cache, and ids stay compact. */
    LIFO,
    /** The slot freed first. Generations rise evenly, so an index comes back as late as it can. */
    FIFO
}
