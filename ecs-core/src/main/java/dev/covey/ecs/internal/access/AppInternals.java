package dev.covey.ecs.internal.access;

import dev.covey.ecs.internal.schedule.Machine;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Phase;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What saves and replays need of an app beyond its public methods.
 *
 * @param loop the schedules of startup and of a tick, in the order in which they run
 * @param prepare throws unless the state may be replaced now, and plans the schedules
 * @param restore replaces the state by an image
 * @param dropPendingInput empties the inbox of all that is meant for the simulation
 * @param borrow returns an image of the state that is right only until the world next changes
 * @param digestNow takes a digest, even between two systems
 * @param snapshotNow takes a snapshot, even between two systems
 */
public record AppInternals(
        WorldState state,
        Machine machine,
        Collection<ScheduleRunner> schedules,
        Supplier<List<ScheduleRunner>> loop,
        BooleanSupplier isClosed,
        Runnable prepare,
        Runnable requireRepeatable,
        Consumer<WorldImage> restore,
        Runnable dropPendingInput,
        Supplier<WorldImage> borrow,
        LongSupplier digestNow,
        Supplier<?> snapshotNow) {
    /** Returns the simulation's schedules, sorted by name. */
    public Stream<ScheduleRunner> simulation() {
        return schedules.stream()
                .filter(schedule -> schedule.phase() == Phase.SIMULATION)
                .sorted(Comparator.comparing(ScheduleRunner::name));
    }
}
