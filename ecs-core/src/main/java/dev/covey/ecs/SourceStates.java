package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import java.util.Optional;

/** What a {@linkplain App#addComputedState computed state} is made from: the machines that were added before it, as the present change leaves them. */
public interface SourceStates {
    /**
     * Returns a machine's state, if it has one.
     *
     * @throws ConfigurationException if the machine was not added earlier, or is transient while the computed one is simulated
     */
    <S extends Enum<S>> Optional<S> find(Class<S> states);

    /** Returns whether a machine is in this state. */
    default <S extends Enum<S>> boolean is(S state) {
        return find(state.getDeclaringClass()).equals(Optional.of(state));
    }
}
