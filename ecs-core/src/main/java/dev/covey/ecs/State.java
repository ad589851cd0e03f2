package dev.covey.ecs;

import dev.covey.ecs.error.MissingDataException;
import java.util.Optional;

/**
 * A state machine's present state.
 *
 * @param <S> the enum of its states
 */
public final class State<S extends Enum<S>> {
    private final StateMachine machine;
    private final Class<S> type;

    State(StateMachine machine, Class<S> type) {
        this.machine = machine;
        this.type = type;
    }

    /**
     * Returns the state.
     *
     * @throws MissingDataException if this is a sub-state whose parent is in another state
     */
    public S get() {
        return find().orElseThrow(() -> new MissingDataException("There is no " + type.getSimpleName()
                + " while its parent is in another state. Use find(), or run the system under Conditions.inState."));
    }

    /** Returns the state, unless this is a sub-state whose parent is in another state. */
    public Optional<S> find() {
        return Optional.ofNullable(type.cast(machine.current()));
    }
}
