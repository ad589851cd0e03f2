package dev.covey.ecs;

import dev.covey.ecs.internal.access.AppInternals;
import dev.covey.ecs.internal.schedule.Machine;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import java.util.stream.Stream;

/** An engine as the save and replay packages see it. */
record EngineInternals(Engine engine) implements AppInternals {
    @Override
    public WorldState state() {
        return engine.state;
    }

    @Override
    public Machine machine() {
        return engine.machine;
    }

    @Override
    public Stream<ScheduleRunner> simulation() {
        return engine.schedules.simulation();
    }

    @Override
    public boolean isClosed() {
        return engine.isClosed();
    }

    @Override
    public void prepareRestore() {
        engine.requireRestorable();
    }

    @Override
    public void restore(WorldImage image) {
        engine.simulation.restore(image);
    }

    @Override
    public void requireRepeatable() {
        engine.hiddenState.requireRepeatable();
    }

    @Override
    public void dropPendingInput() {
        engine.mail.dropPendingInput();
    }

    @Override
    public WorldImage borrow() {
        engine.requireCapturable();
        return engine.simulation.capturer().borrow();
    }

    @Override
    public long digestNow() {
        return engine.simulation.digest();
    }

    @Override
    public Snapshot snapshotNow() {
        return new Snapshot(engine.simulation.capturer().capture());
    }
}
