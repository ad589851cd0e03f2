package dev.covey.bench;

import dev.covey.bench.contender.CoveyContender.Position;
import dev.covey.bench.contender.CoveyContender.Velocity;
import dev.covey.bench.contender.CoveyContenderSystems;
import dev.covey.ecs.App;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.ecs.runtime.FieldColumn;
import dev.covey.ecs.runtime.FieldHandle;
import dev.covey.ecs.runtime.QueryBuilder;
import dev.covey.ecs.runtime.RuntimeSystem;
import dev.covey.ecs.runtime.RuntimeType;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Adds a velocity to a position, in three dimensions, with types that are compiled or made at run time. */
@State(Scope.Thread)
public class RuntimeTypes {
    private static final float DELTA = 1 / 60f;
    private static final int OTHER_MODS_TICKS = 20_000;

    private final App app = new App().threads(1);

    @Param("100000")
    int entities;

    // With "crowded", other mods have first used the same library code on sparse and watched types, and with other
    // lambdas.
    @Param({"compiled", "runs", "runs-crowded", "rows", "rows-crowded"})
    String with;

    @Setup
    public void spawn() {
        if (with.equals("compiled")) {
            app.addSystems(Schedules.FIXED_UPDATE, CoveyContenderSystems.integrate());
            app.world().spawnBatch(entities, new Position(0, 0, 0), new Velocity(1, 2, 3));
            return;
        }
        if (with.endsWith("crowded")) {
            runOtherMods();
        }
        RuntimeType position = vector("mod.Position");
        RuntimeType velocity = vector("mod.Velocity");
        app.addComponentTypes(position, velocity)
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        with.startsWith("rows") ? byRow(position, velocity) : byRun(position, velocity));
        app.world().spawnBatch(entities, position.defaults(), velocity.value(Map.of("x", 1, "y", 2, "z", 3)));
    }

    @Benchmark
    public void iterate() {
        app.tick();
    }

    private static RuntimeType vector(String name) {
        return RuntimeType.builder(name)
                .field("x", 0f)
                .field("y", 0f)
                .field("z", 0f)
                .build();
    }

    private static SystemConfig byRun(RuntimeType position, RuntimeType velocity) {
        Axes at = new Axes(position);
        Axes by = new Axes(velocity);
        return Systems.of(RuntimeSystem.named("mod.move")
                .forEachRun(QueryBuilder.all().write(position).read(velocity), (run, context) -> {
                    FieldColumn x = run.column(at.x);
                    FieldColumn y = run.column(at.y);
                    FieldColumn z = run.column(at.z);
                    FieldColumn dx = run.column(by.x);
                    FieldColumn dy = run.column(by.y);
                    FieldColumn dz = run.column(by.z);
                    for (int row = run.start(); row < run.end(); row++) {
                        x.setFloat(row, x.getFloat(row) + dx.getFloat(row) * DELTA);
                        y.setFloat(row, y.getFloat(row) + dy.getFloat(row) * DELTA);
                        z.setFloat(row, z.getFloat(row) + dz.getFloat(row) * DELTA);
                    }
                }));
    }

    private static SystemConfig byRow(RuntimeType position, RuntimeType velocity) {
        Axes at = new Axes(position);
        Axes by = new Axes(velocity);
        return Systems.of(RuntimeSystem.named("mod.move")
                .forEach(QueryBuilder.all().write(position).read(velocity), (row, context) -> {
                    row.setFloat(at.x, row.getFloat(at.x) + row.getFloat(by.x) * DELTA);
                    row.setFloat(at.y, row.getFloat(at.y) + row.getFloat(by.y) * DELTA);
                    row.setFloat(at.z, row.getFloat(at.z) + row.getFloat(by.z) * DELTA);
                }));
    }

    private static void runOtherMods() {
        RuntimeType heat =
                RuntimeType.builder("other.Heat").field("x", 0f).sparse().build();
        RuntimeType rust = vector("other.Rust");
        try (App other = new App().threads(1).addComponentTypes(heat, rust)) {
            for (RuntimeType type : new RuntimeType[] {heat, rust}) {
                FieldHandle field = type.field("x");
                other.addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.of(RuntimeSystem.named(type + ".grow")
                                .forEachRun(QueryBuilder.all().write(type), (run, context) -> {
                                    FieldColumn x = run.column(field);
                                    for (int row = run.start(); row < run.end(); row++) {
                                        x.setFloat(row, x.getFloat(row) + 1);
                                    }
                                })),
                        Systems.of(RuntimeSystem.named(type + ".watch")
                                .forEach(QueryBuilder.all().changed(type), (row, context) -> {})));
            }
            QueryBuilder rusty = QueryBuilder.all().read(rust);
            FieldHandle depth = rust.field("x");
            other.addSystems(
                    Schedules.FIXED_UPDATE,
                    Systems.of(RuntimeSystem.named("other.look").forEach(rusty, (row, context) -> row.getFloat(depth))),
                    Systems.of(RuntimeSystem.named("other.name").forEach(rusty, (row, context) -> row.entity())));
            other.world().spawnBatch(20, heat.defaults(), rust.defaults());
            for (int tick = 0; tick < OTHER_MODS_TICKS; tick++) {
                other.tick();
            }
        }
    }

    private record Axes(FieldHandle x, FieldHandle y, FieldHandle z) {
        Axes(RuntimeType type) {
            this(type.field("x"), type.field("y"), type.field("z"));
        }
    }
}
