package dev.covey.examples.boids;

import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Res;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Scratch;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;
import dev.covey.ecs.World;
import dev.covey.ecs.grid.Neighbors;
import dev.covey.ecs.grid.SpatialGrid2;
import dev.covey.rng.Direction2;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.Rng;

/** The systems. Their arithmetic is in {@link Steering}. */
final class Flock {
    private Flock() {}

    @GameSystem
    static void hatch(Commands commands, Sky sky, GlobalRng rng) {
        commands.spawnBatch(sky.birds(), number -> flyer(new Bird(), sky, rng));
        commands.spawnBatch(Steering.HAWKS, number -> flyer(new Hawk(), sky, rng));
    }

    // snippet: gather
    @GameSystem // Birds that are near in the sky become near in memory, and each thread gets a region of its own.
    static void gather(World world) {
        SpatialGrid2 grid = world.resource(SpatialGrid2.class);
        world.sortRows(
                world.query(Neighbor.class),
                bird -> grid.sortKey(bird.position().x(), bird.position().y()));
    }
    // snippet: end

    // snippet: flock
    @GameSystem
    static void index(ResMut<SpatialGrid2> resource, Query<Neighbor> birds) {
        SpatialGrid2 grid = resource.get();
        grid.rebuild(() -> birds.forEach(bird -> {
            PositionRef at = bird.position();
            VelocityRef velocity = bird.velocity();
            grid.add(bird.entity(), at.x(), at.y(), velocity.x(), velocity.y());
        }));
    }

    @GameSystem // It sees the others only through the grid, so it is split across threads.
    @With(Bird.class)
    static void flock(PositionRef at, VelocityMut velocity, Res<SpatialGrid2> grid, Scratch<Steering> steering) {
        Steering turn = steering.get().flock(grid.get(), at.x(), at.y(), velocity.x(), velocity.y());
        velocity.x(turn.x());
        velocity.y(turn.y());
    }
    // snippet: end

    @GameSystem
    @With(Hawk.class)
    @Without(Bird.class)
    static void hunt(
            PositionRef at,
            VelocityMut velocity,
            Res<SpatialGrid2> grid,
            Query<Prey> birds,
            Scratch<Steering> steering) {
        Steering turn = steering.get().chase(grid.get(), at.x(), at.y(), velocity.x(), velocity.y());
        velocity.x(turn.x());
        velocity.y(turn.y());
        Neighbors scared = turn.seen();
        for (int i = 0; i < scared.size(); i++) {
            VelocityMut fleeing = birds.get(scared.entity(i)).velocity();
            float fear = Steering.fear(scared.distanceSquared(i));
            fleeing.x(fleeing.x() + (scared.x(i) - at.x()) * fear);
            fleeing.y(fleeing.y() + (scared.y(i) - at.y()) * fear);
        }
    }

    @GameSystem
    static void fly(PositionMut at, VelocityMut velocity, Sky sky) {
        velocity.x(velocity.x() + Steering.homeward(at.x(), sky.width()));
        velocity.y(velocity.y() + Steering.homeward(at.y(), sky.height()));
        at.x(at.x() + velocity.x());
        at.y(at.y() + velocity.y());
    }

    private static Object[] flyer(Object kind, Sky sky, Rng rng) {
        Direction2 heading = rng.direction2();
        return new Object[] {
            kind,
            new Position(rng.floatBetween(0, sky.width()), rng.floatBetween(0, sky.height())),
            new Velocity(heading.x(), heading.y())
        };
    }

    @QueryData
    @With(Bird.class)
    interface Neighbor {
        Entity entity();

        PositionRef position();

        VelocityRef velocity();
    }

    @QueryData
    @With(Bird.class)
    interface Prey {
        VelocityMut velocity();
    }
}
