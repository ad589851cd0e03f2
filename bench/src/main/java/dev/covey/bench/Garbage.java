package dev.covey.bench;

import dev.covey.bench.contender.CoveyContender.Position;
import dev.covey.bench.contender.CoveyContender.Velocity;
import dev.covey.bench.contender.CoveyContender_PositionMut;
import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Schedules;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngComponent;
import dev.covey.rng.RngPlugin;
import dev.covey.rng.WyRand;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A steady tick of systems that take everything a system can, where it is the allocation per entity that matters. */
@State(Scope.Thread)
public class Garbage {
    @Param("100000")
    int entities;

    @Param({"covey-1", "covey-2"})
    String with;

    private final App app = new App().addPlugins(RngPlugin.seeded(1));

    @GameSystem
    static void drift(
            Entity self,
            CoveyContender_PositionMut position,
            Velocity velocity,
            RngComponent rng,
            FixedTime time,
            MessageWriter<Strayed> strays) {
        position.x(position.x() + velocity.x() * time.deltaSeconds());
        if (rng.chance(0.0001)) {
            strays.send(new Strayed(self));
        }
    }

    @GameSystem
    static void recall(MessageReader<Strayed> strays, Query<Movable> movables, Commands commands, GlobalRng seeds) {
        for (Strayed stray : strays) {
            Position position = movables.get(stray.who()).position().get();
            commands.despawn(stray.who());
            commands.spawn(position, new Velocity(1, 2, 3), RngComponent.from(seeds));
        }
        movables.forEach(movable -> movable.position().y(1));
    }

    @Setup
    public void spawn() {
        WyRand seeds = new WyRand(1);
        app.threads(with.endsWith("2") ? 2 : 1)
                .addSystems(Schedules.FIXED_UPDATE, GarbageSystems.drift(), GarbageSystems.recall())
                .world()
                .spawnBatch(entities, number ->
                        new Object[] {new Position(0, 0, 0), new Velocity(1, 2, 3), RngComponent.from(seeds)});
    }

    @Benchmark
    public void steadyTick() {
        app.tick();
    }

    @Message
    record Strayed(Entity who) {}

    @QueryData
    interface Movable {
        CoveyContender_PositionMut position();
    }
}
