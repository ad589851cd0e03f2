package dev.covey.bench;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Despawning the root of a tree. */
@State(Scope.Thread)
public class Trees {
    @Param({"100000", "1000000"})
    int entities;

    @Param({"wide", "chain"})
    String with;

    private World world;
    private Entity root;

    @Setup(Level.Invocation)
    public void grow() {
        world = new App().world();
        root = world.spawn();
        Entity parent = root;
        for (int i = 1; i < entities; i++) {
            Entity child = world.spawn(new ChildOf(parent));
            parent = with.equals("chain") ? child : root;
        }
    }

    @Benchmark
    public boolean despawn() {
        return world.despawn(root);
    }
}
