package dev.covey.ecs;

import dev.covey.ecs.internal.type.PlainTypes;

/** The built-in schedules, in the order in which they run. */
public final class Schedules {
    /** Simulation, once, before {@link #STARTUP}. */
    public static final Schedule PRE_STARTUP = Schedule.simulation("PRE_STARTUP");
    /** Simulation, once, before the first tick. A loaded game skips it. */
    public static final Schedule STARTUP = Schedule.simulation("STARTUP");
    /** Simulation, once, after {@link #STARTUP}. */
    public static final Schedule POST_STARTUP = Schedule.simulation("POST_STARTUP");
    /** Presentation, once, before the first frame, also in a loaded game. The place to load textures. */
    public static final Schedule PRESENTATION_STARTUP = Schedule.presentation("PRESENTATION_STARTUP");
    /** Presentation, first in each frame. */
    public static final Schedule FIRST = Schedule.presentation("FIRST");
    /** Presentation, before the frame's ticks. The place to read devices. */
    public static final Schedule PRE_UPDATE = Schedule.presentation("PRE_UPDATE");
    /** Simulation, first in each tick, after input has entered and states have changed. */
    public static final Schedule FIXED_FIRST = Schedule.simulation("FIXED_FIRST");
    /** Simulation, before {@link #FIXED_UPDATE}. */
    public static final Schedule FIXED_PRE_UPDATE = Schedule.simulation("FIXED_PRE_UPDATE");
    /** Simulation, once per tick. The place for the game's rules. */
    public static final Schedule FIXED_UPDATE = Schedule.simulation("FIXED_UPDATE");
    /** Simulation, after {@link #FIXED_UPDATE}. */
    public static final Schedule FIXED_POST_UPDATE = Schedule.simulation("FIXED_POST_UPDATE");
    /** Simulation, last in each tick. */
    public static final Schedule FIXED_LAST = Schedule.simulation("FIXED_LAST");
    /** Simulation, instead of a tick, when messages for it arrive while time is paused. It is recorded like a tick. */
    public static final Schedule PAUSED = Schedule.simulation("PAUSED");
    /** Presentation, once per frame, after the frame's ticks. */
    public static final Schedule UPDATE = Schedule.presentation("UPDATE");
    /** Presentation, after {@link #UPDATE}. The place to draw. */
    public static final Schedule POST_UPDATE = Schedule.presentation("POST_UPDATE");
    /** Presentation, last in each frame. */
    public static final Schedule LAST = Schedule.presentation("LAST");

    /**
     * After every restore and load, to rebuild {@link Derived} data and visuals. Its systems see the entities that the
     * simulation sees, can take {@code Res<RestoreReport>}, and must not change simulated state.
     */
    public static final Schedule RESTORED = Schedule.presentation("RESTORED");

    private Schedules() {}

    /** Returns the schedule that runs when a state is entered. */
    public static Schedule onEnter(Enum<?> state) {
        return Schedule.ofState("OnEnter", state, "");
    }

    /** Returns the schedule that runs when a state is left. */
    public static Schedule onExit(Enum<?> state) {
        return Schedule.ofState("OnExit", state, "");
    }

    /** Returns the schedule that runs between leaving one state and entering another. */
    public static <S extends Enum<S>> Schedule onTransition(S from, S to) {
        return Schedule.ofState("OnTransition", from, " -> " + PlainTypes.nameOf(to));
    }
}
