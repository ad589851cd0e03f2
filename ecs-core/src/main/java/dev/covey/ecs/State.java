package dev.covey.ecs;

import dev.covey.ecs.error.MissingDataException;
import java.util.Optional;

/**
 * A state machine's present state.
 *
 * @param <S> the enum of its states
 */
public interface State<S extends Enum<S>> {
    /**
     * Returns the state.
     *
     * @throws MissingDataException if this is a sub-state whose parent is in another state
     */
    S get();

    /** Returns the state, unless this is a sub-state whose parent is in another state. */
    Optional<S> find();
}
