package dev.covey.ecs;

/**
 * Asks for a state change. A simulated machine makes it at the start of the next tick, and a {@link Transient} one in
 * the next frame, after {@link Schedules#PRE_UPDATE}. The last request counts.
 *
 * @param <S> the enum of the states
 */
public final class NextState<S extends Enum<S>> {
    private final StateMachine machine;

    private final Runnable accessCheck;

    NextState(StateMachine machine, Runnable accessCheck) {
        this.machine = machine;
        this.accessCheck = accessCheck;
    }

    /** Asks for a state. Asking for the present one leaves it and enters it again. */
    public void set(S state) {
        accessCheck.run();
        machine.next().set(state);
    }

    /** Asks for a state unless it is the present one, in which case any earlier request is withdrawn. */
    public void setIfDifferent(S state) {
        accessCheck.run();
        if (state != machine.current()) {
            set(state);
        } else if (machine.isEntered()) {
            machine.next().clear();
        }
    }
}
