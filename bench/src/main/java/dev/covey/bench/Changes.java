package dev.covey.bench;

import dev.covey.bench.contender.Contender;
import dev.covey.bench.contender.CoveyContender;
import dev.covey.bench.contender.CoveyContender.Placed;
import dev.covey.bench.contender.CoveyContender.Position;
import dev.covey.bench.contender.CoveyContender.Velocity;
import dev.covey.bench.contender.CoveyContenderSystems;
import dev.covey.bench.contender.CoveyContender_VelocityMut;
import dev.covey.ecs.App;
import dev.covey.ecs.Changed;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Query;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What change detection costs the writer, and what it saves the reader. */
public class Changes {
    @Benchmark
    public void iterate(Written world) {
        world.contender.move();
    }

    @Benchmark
    public void nothingChanged(Still world) {
        world.app.tick();
    }

    @GameSystem
    static void countMoved(@Changed(Position.class) Query<Placed> moved, Changes_TallyMut tally) {
        tally.count(moved.count());
    }

    @GameSystem
    @Changed(Position.class)
    static void followMoved(CoveyContender_VelocityMut velocity, Position position) {
        velocity.x(position.x());
    }

    @Resource
    record Tally(int count) {}

    @State(Scope.Thread)
    public static class Written {
        @Param("100000")
        int entities;

        // The reader either counts the changed rows in every tick, or is present and runs once per frame.
        @Param({"arrays", "covey", "covey-reader-idle", "covey-reader-counts"})
        String with;

        Contender contender;

        @Setup
        public void spawn() {
            contender = Contender.named(with.replaceAll("-.*", ""));
            if (contender instanceof CoveyContender covey && with.contains("reader")) {
                covey.app()
                        .insertResource(new Tally(0))
                        .addSystems(
                                with.endsWith("idle") ? Schedules.UPDATE : Schedules.FIXED_UPDATE,
                                ChangesSystems.countMoved());
            }
            contender.spawn(entities);
        }
    }

    @State(Scope.Thread)
    public static class Still {
        final App app = new App().threads(1);

        @Param({"full-pass", "changed-filter"})
        String with;

        @Setup
        public void spawn() {
            app.addSystems(
                    Schedules.FIXED_UPDATE,
                    with.equals("full-pass") ? CoveyContenderSystems.integrate() : ChangesSystems.followMoved());
            app.world().spawnBatch(1_000_000, new Position(0, 0, 0), new Velocity(1, 2, 3));
        }
    }
}
