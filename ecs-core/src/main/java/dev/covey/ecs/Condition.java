package dev.covey.ecs;

/**
 * Decides whether systems run. {@link Conditions} has the common ones, and a {@link GameSystem} method that returns a
 * boolean is one too. A skipped system keeps its unread messages and unseen changes for its next run.
 */
public interface Condition {
    /** Holds when both do. The other is not tested when this one fails, and neither is used up unless both hold. */
    Condition and(Condition other);

    /** Holds when either does. The other is not tested when this one holds. */
    Condition or(Condition other);
}
