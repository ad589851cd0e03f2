package dev.covey.ecs.internal.access;

import dev.covey.ecs.internal.schedule.Machine;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import java.util.stream.Stream;

/** What saves and replays need of an app beyond its public methods. */
public interface AppInternals {
    WorldState state();

    Machine machine();

    /** Returns the simulation's schedules: those of startup and of a tick in running order, then the others by name. */
    Stream<ScheduleRunner> simulation();

    boolean isClosed();

    /** Throws unless the state may be replaced now, and plans the schedules. */
    void prepareRestore();

    void restore(WorldImage image);

    /** Throws unless the simulation depends on nothing but its state and its recorded input. */
    void requireRepeatable();

    /** Empties the inbox of all that is meant for the simulation. */
    void dropPendingInput();

    /** Returns an image of the state that is right only until the world next changes. */
    WorldImage borrow();

    /** Takes a digest, even between two systems. */
    long digestNow();

    /** Takes a snapshot, even between two systems. */
    Object snapshotNow();
}
