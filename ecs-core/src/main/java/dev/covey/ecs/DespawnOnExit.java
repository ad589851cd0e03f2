package dev.covey.ecs;

import dev.covey.ecs.internal.type.PlainTypes;

/**
 * Despawns its entity when a state is left, after that state's exit schedule. Make it with {@link #of}.
 *
 * @param machine the stable name of the state's enum
 * @param state the stable name of the state
 */
@Component(mutable = false)
public record DespawnOnExit(String machine, String state) {
    /** Returns the component for a state. */
    public static DespawnOnExit of(Enum<?> state) {
        return new DespawnOnExit(PlainTypes.nameOf(state.getDeclaringClass()), PlainTypes.nameOf(state));
    }
}
