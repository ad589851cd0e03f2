package dev.covey.bench;

import dev.covey.bench.contender.CoveyContender.Position;
import dev.covey.bench.contender.CoveyContender.Velocity;
import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.replay.SnapshotRing;
import dev.covey.examples.swarm.Swarm;
import dev.covey.rng.WyRand;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Copying, restoring and hashing a world in which every column has changed, so that nothing can be skipped. */
public class Snapshots {
    @Benchmark
    public long wholeWorld(Dirty world) {
        switch (world.with) {
            case "arraycopy" -> world.copyArrays();
            case "snapshotInto" -> world.touch().snapshotInto(world.snapshot);
            case "restore" -> world.touch().restore(world.snapshot);
            default -> {
                return world.touch().digest();
            }
        }
        return 0;
    }

    @Benchmark
    public void eightSwarmTicks(Swarming swarm) {
        if (swarm.ring != null) {
            swarm.ring.resimulate(Swarming.TICKS);
        } else {
            for (int i = 0; i < Swarming.TICKS; i++) {
                swarm.app.tick();
            }
        }
    }

    @State(Scope.Thread)
    public static class Dirty {
        private static final int FLOAT_FIELDS = 6;

        final App app = new App().threads(1);

        @Param({"100000", "1000000"})
        int entities;

        @Param({"arraycopy", "snapshotInto", "restore", "digest"})
        String with;

        Snapshot snapshot;
        private Entity last;

        // The same bytes: six floats, the entity's key in its table, and its slot's generation.
        private final List<Object> sources = new ArrayList<>();
        private final List<Object> copies = new ArrayList<>();

        @Setup
        public void spawn() {
            WyRand random = new WyRand(1);
            last = app.world()
                    .spawnBatch(entities, number -> new Object[] {
                        new Position(random.nextFloat(), random.nextFloat(), random.nextFloat()),
                        new Velocity(random.nextFloat(), 2, 3)
                    })
                    .get(entities - 1);
            snapshot = app.snapshot();
            for (List<Object> arrays : List.of(sources, copies)) {
                IntStream.range(0, FLOAT_FIELDS).forEach(field -> arrays.add(new float[entities]));
                arrays.addAll(List.of(new long[entities], new int[entities]));
            }
        }

        /** Replaces one entity, which marks the table's every column, its keys and the allocator as changed. */
        App touch() {
            app.world().despawn(last);
            Entity replacement = app.world().spawn(new Position(0, 0, 0), new Velocity(1, 2, 3));
            last = with.equals("restore") ? last : replacement;
            return app;
        }

        void copyArrays() {
            for (int i = 0; i < sources.size(); i++) {
                System.arraycopy(sources.get(i), 0, copies.get(i), 0, entities);
            }
        }
    }

    @State(Scope.Thread)
    public static class Swarming {
        static final int TICKS = 8;

        final App app = Swarm.create(42, 10_000).threads(1);

        @Param({"ticks-alone", "rewind-and-rerun"})
        String with;

        @Nullable
        SnapshotRing ring;

        @Setup
        public void settle() {
            for (int i = 0; i < 2000; i++) {
                app.tick();
            }
            ring = with.equals("ticks-alone") ? null : new SnapshotRing(app, TICKS);
            for (int i = 0; i < TICKS; i++) {
                app.tick();
            }
        }
    }
}
