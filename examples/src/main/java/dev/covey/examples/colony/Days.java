package dev.covey.examples.colony;

import dev.covey.definitions.Definitions;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Commands;
import dev.covey.ecs.DespawnOnEnter;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.DisabledTree;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.NextState;
import dev.covey.ecs.Query;
import dev.covey.ecs.Res;
import dev.covey.ecs.State;
import dev.covey.ecs.With;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The round of day, evening and night. */
final class Days {
    private Days() {}

    @GameSystem
    static void pass(Hearth hearth, ClockMut clock, FixedTime time, State<Hour> hour, NextState<Hour> next) {
        clock.intoHour(clock.intoHour().plusNanos(time.deltaNanos()));
        if (clock.intoHour().compareTo(hearth.lengthOf(hour.get())) >= 0) {
            clock.set(new Clock(clock.day() + (hour.get() == Hour.NIGHT ? 1 : 0), Duration.ZERO));
            next.set(hour.get().next());
        }
    }

    @GameSystem
    @With(Hearth.class)
    static void kindle(Entity hearth, Res<Definitions> definitions, Commands commands) {
        definitions.get().prefab("fire").spawn(commands, new ChildOf(hearth), DespawnOnEnter.of(Hour.DAY));
    }

    @GameSystem
    static void goHome(Resident resident, TaskMut task, GoalMut goal, Query<House> houses) {
        House home = houses.getOrNull(resident.home());
        task.set(Task.RESTING);
        goal.set(home == null ? Goal.NONE : Goal.at(home.doorstep()));
    }

    @GameSystem // The whole tree, so that the hat and the tool go indoors too.
    static void fallAsleep(Entity self, Goal goal, Commands commands) {
        if (goal.reached()) {
            commands.insert(self, new DisabledTree());
        }
    }

    @GameSystem
    static void wake(Entity self, TaskMut task, @Nullable Disabled asleep, Commands commands) {
        task.set(Task.IDLE);
        if (asleep != null) {
            commands.remove(self, DisabledTree.class);
        }
    }
}
