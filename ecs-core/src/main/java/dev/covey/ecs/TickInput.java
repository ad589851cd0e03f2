package dev.covey.ecs;

import dev.covey.ecs.internal.base.Players;
import dev.covey.ecs.internal.type.Latches;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.Trait;
import java.util.List;

/**
 * All that enters the simulation from outside in one step. A start state and these are all that a replay needs.
 *
 * @param messages the {@link Message}s that the simulation reads, in order
 * @param inputs the {@link Input}s that were given anew; the others hold
 * @param paused whether the step runs only {@link Schedules#PAUSED}, and no time passes
 */
public record TickInput(List<Object> messages, List<PlayerInput> inputs, boolean paused) {
    /** A tick in which nothing enters. */
    public static final TickInput NONE = new TickInput(List.of(), List.of(), false);

    /** Checks and copies the messages. */
    public TickInput {
        Object[] stored = messages.toArray();
        for (int i = 0; i < stored.length; i++) {
            stored[i] = TypeHandles.storable(stored[i], Trait.MESSAGE, true);
        }
        messages = List.of(stored);
        inputs = List.copyOf(inputs);
    }

    /**
     * One player's new input.
     *
     * @param player the player, from 0
     * @param value the {@link Input} record
     */
    public record PlayerInput(int player, Object value) {
        /** Checks the player, and checks and copies the value. */
        public PlayerInput {
            Players.require(player);
            value = TypeHandles.storable(value, Trait.INPUT, true);
        }

        /** Returns this input as it holds in the following ticks, without its {@link Latched} presses. */
        public PlayerInput released() {
            return new PlayerInput(player, Latches.released(value));
        }

        /** Returns this input with the {@link Latched} presses of an earlier one of its type, which no tick has seen. */
        public PlayerInput withPressesOf(PlayerInput earlier) {
            return new PlayerInput(player, Latches.merge(earlier.value, value));
        }
    }
}
