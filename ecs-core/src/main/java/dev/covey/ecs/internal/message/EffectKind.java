package dev.covey.ecs.internal.message;

/** How the values of one sort of effect are told apart, and what is done with them as runs make, repeat and drop them. */
public interface EffectKind {
    /** Orders two values, with 0 for equal ones. */
    int compare(Object left, Object right);

    /** Returns whether two values are near enough to be one effect that a correction has changed. */
    boolean areAlike(Object left, Object right);

    /** Returns the value that stands for an effect from now on, given that a later run has made it again. */
    Object merge(Object earlier, Object later);

    /** Takes back a value that the corrected run did not make. */
    void retract(Object value);
}
