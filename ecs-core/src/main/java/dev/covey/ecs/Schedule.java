package dev.covey.ecs;

import dev.covey.ecs.internal.type.PlainTypes;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Names a list of systems that run together. {@link Schedules} has the built-in ones. Equal names are one schedule. */
public final class Schedule {
    private final String name;
    private final boolean simulation;
    private final @Nullable Class<?> states;

    private Schedule(String name, boolean simulation, @Nullable Class<?> states) {
        this.name = Objects.requireNonNull(name, "name");
        this.simulation = simulation;
        this.states = states;
    }

    /** Names a schedule of the game's own that is part of the simulation. */
    public static Schedule simulation(String name) {
        return new Schedule(name, true, null);
    }

    /** Names a schedule of the game's own that is part of presentation. */
    public static Schedule presentation(String name) {
        return new Schedule(name, false, null);
    }

    static Schedule ofState(String event, Enum<?> state, String detail) {
        Class<?> type = state.getDeclaringClass();
        String name = event + "(" + PlainTypes.nameOf(type) + "." + PlainTypes.nameOf(state) + detail + ")";
        return new Schedule(name, !PlainTypes.isTransient(type), type);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns whether the schedule is part of the simulation. */
    public boolean isSimulation() {
        return simulation;
    }

    /** Returns the enum of the state machine whose changes run this schedule, if any do. */
    public Optional<Class<?>> states() {
        return Optional.ofNullable(states);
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
