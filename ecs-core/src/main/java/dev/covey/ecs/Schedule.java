package dev.covey.ecs;

import dev.covey.ecs.internal.storage.Phase;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Names a list of systems that run together. {@link Schedules} has the built-in ones. Equal names are one schedule. */
public final class Schedule {
    private final String name;
    private final Phase phase;
    private final @Nullable Class<?> states;

    Schedule(String name, Phase phase, @Nullable Class<?> states) {
        this.name = Objects.requireNonNull(name, "name");
        this.phase = phase;
        this.states = states;
    }

    /** Names a schedule of the game's own that is part of the simulation. */
    public static Schedule simulation(String name) {
        return new Schedule(name, Phase.SIMULATION, null);
    }

    /** Names a schedule of the game's own that is part of presentation. */
    public static Schedule presentation(String name) {
        return new Schedule(name, Phase.PRESENTATION, null);
    }

    static Schedule ofState(String event, Enum<?> state, String detail) {
        Class<?> type = state.getDeclaringClass();
        return new Schedule(
                event + "(" + PlainTypes.nameOf(type) + "." + PlainTypes.nameOf(state) + detail + ")",
                StateMachine.isTransient(type) ? Phase.PRESENTATION : Phase.SIMULATION,
                type);
    }

    static Schedule ofTransition(Enum<?> from, Enum<?> to) {
        return ofState("OnTransition", from, " -> " + PlainTypes.nameOf(to));
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns whether the schedule is part of the simulation. */
    public boolean isSimulation() {
        return phase == Phase.SIMULATION;
    }

    Phase phase() {
        return phase;
    }

    /** Returns the enum whose changes run this schedule, if any do. */
    @Nullable
    Class<?> states() {
        return states;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Schedule schedule && name.equals(schedule.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
