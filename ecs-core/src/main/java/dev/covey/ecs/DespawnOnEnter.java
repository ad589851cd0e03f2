package dev.covey.ecs;

import dev.covey.ecs.internal.type.PlainTypes;

/**
 * Despawns its entity when a state is next entered, before that change's transition and entry schedules. Make it with {@link #of}.
 *
 * @param machine the stable name of the state's enum
 * @param state the stable name of the state
 */
@Component(mutable = false)
public record DespawnOnEnter(String machine, String state) {
    /** Returns the component for a state. */
    public static DespawnOnEnter of(Enum<?> state) {
        return new DespawnOnEnter(PlainTypes.nameOf(state.getDeclaringClass()), PlainTypes.nameOf(state));
    }
}
