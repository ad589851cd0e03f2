package dev.covey.bench;

import dev.covey.bench.contender.CoveyContender.Position;
import dev.covey.bench.contender.CoveyContender.Velocity;
import dev.covey.bench.contender.CoveyContenderSystems;
import dev.covey.bench.contender.CoveyContender_PositionMut;
import dev.covey.ecs.App;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** What threads gain where there is much to do, and what they cost where there is little. */
public class Threads {
    private static final int ENTITIES = 100_000;

    @Benchmark
    @OperationsPerInvocation(ENTITIES)
    public void heavySystem(Heavy heavy) throws InterruptedException, ExecutionException {
        switch (heavy.with) {
            case "by-hand-1" -> heavy.settleRange(0, ENTITIES);
            case "by-hand-2" -> {
                Future<?> half = heavy.helper.submit(() -> heavy.settleRange(0, ENTITIES / 2));
                heavy.settleRange(ENTITIES / 2, ENTITIES);
                half.get();
            }
            default -> heavy.app.tick();
        }
    }

    @Benchmark
    public void fiftySmallSystems(Small small) {
        small.app.tick();
    }

    @GameSystem
    static void settle(CoveyContender_PositionMut position) {
        position.x(settled(position.x()));
    }

    private static float settled(float start) {
        float value = start;
        for (int i = 0; i < 16; i++) {
            value = (float) Math.sqrt(value * value + 1) * 0.5f;
        }
        return value;
    }

    @State(Scope.Thread)
    public static class Heavy {
        final ExecutorService helper = Executors.newSingleThreadExecutor();
        final App app = new App().addSystems(Schedules.FIXED_UPDATE, ThreadsSystems.settle());
        final float[] x = new float[ENTITIES];

        @Param({"covey-2", "covey-1", "by-hand-2", "by-hand-1"})
        String with;

        @Setup
        public void spawn() {
            app.threads(with.endsWith("2") ? 2 : 1).world().spawnBatch(ENTITIES, new Position(0, 0, 0));
        }

        @TearDown
        public void close() {
            helper.shutdown();
            app.close();
        }

        void settleRange(int from, int to) {
            for (int i = from; i < to; i++) {
                x[i] = settled(x[i]);
            }
        }
    }

    @State(Scope.Thread)
    public static class Small {
        final App app = new App();

        @Param({"covey-1", "covey-8"})
        String with;

        @Setup
        public void spawn() {
            app.threads(with.endsWith("8") ? 8 : 1)
                    .world()
                    .spawnBatch(100, new Position(0, 0, 0), new Velocity(1, 2, 3));
            for (int i = 0; i < 50; i++) {
                app.addSystems(
                        Schedules.FIXED_UPDATE,
                        CoveyContenderSystems.integrate().named("system" + i));
            }
        }
    }
}
