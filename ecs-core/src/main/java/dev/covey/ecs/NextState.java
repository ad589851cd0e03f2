package dev.covey.ecs;

/**
 * Asks for a state change. A simulated machine makes it at the start of the next tick, and a {@link Transient} one in
 * the next frame, after {@link Schedules#PRE_UPDATE}. The last request counts.
 *
 * @param <S> the enum of the states
 */
public interface NextState<S extends Enum<S>> {
    /** Asks for a state. Asking for the present one leaves it and enters it again. */
    void set(S state);

    /** Asks for a state unless it is the present one, in which case any earlier request is withdrawn. */
    void setIfDifferent(S state);
}
