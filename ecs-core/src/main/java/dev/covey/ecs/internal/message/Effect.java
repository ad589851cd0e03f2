package dev.covey.ecs.internal.message;

/**
 * Something that a step showed to presentation while that step could still be run again: a message, or a transient entity. It stays
 * one object through every run that repeats it. It is pending at first, and then confirmed, retracted or left unconfirmed for good.
 */
final class Effect {
    /** What the latest run made. */
    Object value;

    /** When the latest run made it. */
    Effects.Step origin;

    /** Whether presentation may know of it. One that it cannot know of is dropped without a trace. */
    boolean seen;

    private State state = State.PENDING;
    private long confirmationOrder;

    Effect(Object value, Effects.Step origin) {
        this.value = value;
        this.origin = origin;
    }

    boolean isPending() {
        return state == State.PENDING;
    }

    boolean isConfirmed() {
        return state == State.CONFIRMED;
    }

    boolean isRetracted() {
        return state == State.RETRACTED;
    }

    long confirmationOrder() {
        return confirmationOrder;
    }

    void confirm(long order) {
        if (isPending()) {
            state = State.CONFIRMED;
            confirmationOrder = order;
        }
    }

    void retract() {
        if (isPending()) {
            state = State.RETRACTED;
        }
    }

    void leaveUnconfirmed() {
        if (isPending()) {
            state = State.UNCONFIRMED;
        }
    }

    private enum State {
        PENDING,
        CONFIRMED,
        UNCONFIRMED,
        RETRACTED
    }
}
