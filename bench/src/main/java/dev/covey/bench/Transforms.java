package dev.covey.bench;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.World;
import dev.covey.ecs.transform.Quat;
import dev.covey.ecs.transform.Transform2;
import dev.covey.ecs.transform.Transform2Mut;
import dev.covey.ecs.transform.Transform3;
import dev.covey.ecs.transform.Transform3Mut;
import dev.covey.ecs.transform.TransformPlugin;
import dev.covey.ecs.transform.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Propagating 100,000 transforms, in trees of a root with three children that have two each. The moved ones are other ones each time,
 * picked at random from all levels, so with their descendants 2.5% are placed again. Moving them is not timed.
 */
@State(Scope.Thread)
public class Transforms {
    private static final int ENTITIES = 100_000;

    @Param({"2", "3"})
    int dimensions;

    @Param({"all", "onePercent", "none"})
    String with;

    private final Random random = new Random(1);
    private final List<Entity> entities = new ArrayList<>();
    private World world;
    private int next;

    @QueryData
    interface Flat {
        Transform2Mut transform();
    }

    @QueryData
    interface Solid {
        Transform3Mut transform();
    }

    @Setup
    public void plant() {
        world = new App().threads(1).addPlugins(new TransformPlugin()).world();
        while (entities.size() < ENTITIES) {
            Entity root = world.spawn(anyTransform());
            entities.add(root);
            for (int limb = 0; limb < 3; limb++) {
                Entity parent = world.spawn(anyTransform(), new ChildOf(root));
                entities.add(parent);
                entities.add(world.spawn(anyTransform(), new ChildOf(parent)));
                entities.add(world.spawn(anyTransform(), new ChildOf(parent)));
            }
        }
        Collections.shuffle(entities, random);
        propagate();
    }

    @Setup(Level.Invocation)
    public void move() {
        Query<Flat> flat = world.query(Flat.class);
        Query<Solid> solid = world.query(Solid.class);
        if (with.equals("all")) {
            flat.forEach(Transforms::push);
            solid.forEach(Transforms::push);
        }
        for (int i = 0; with.equals("onePercent") && i < ENTITIES / 100; i++) {
            Entity entity = entities.get(next++ % ENTITIES);
            if (dimensions == 2) {
                push(flat.get(entity));
            } else {
                push(solid.get(entity));
            }
        }
    }

    @Benchmark
    public void propagate() {
        world.runSchedule(TransformPlugin.PROPAGATE);
    }

    private static void push(Flat row) {
        row.transform().x(row.transform().x() + 1);
    }

    private static void push(Solid row) {
        row.transform().x(row.transform().x() + 1);
    }

    private Object anyTransform() {
        float angle = random.nextFloat() * 6 - 3;
        return dimensions == 2
                ? Transform2.at(1, 2).withRotation(angle)
                : Transform3.at(1, 2, 3).withRotation(Quat.around(Vec3.Y, angle));
    }
}
