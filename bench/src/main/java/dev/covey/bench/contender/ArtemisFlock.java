package dev.covey.bench.contender;

import dev.covey.ecs.Entity;
import dev.covey.ecs.grid.Neighbors;
import dev.covey.ecs.grid.SpatialGrid2;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import dev.covey.examples.boids.Hawk;
import dev.covey.examples.boids.Position;
import dev.covey.examples.boids.Sky;
import dev.covey.examples.boids.Steering;
import dev.covey.examples.boids.Velocity;

/**
 * The boids on Artemis-odb, with the same {@link Steering} and the same grid. Position and velocity are one component,
 * which saves Artemis a lookup in every system. Artemis runs its systems on one thread.
 */
public final class ArtemisFlock {
    private final SpatialGrid2 grid = new SpatialGrid2(Steering.SIGHT);
    private final Steering steering = new Steering();
    private final Sky sky;
    private final World world;
    private final ComponentMapper<Flyer> flyers;

    /** Starts with the flyers of a Covey world, numbered in the order of its entities. */
    public ArtemisFlock(dev.covey.ecs.World source) {
        sky = source.resource(Sky.class);
        world = new World(new WorldConfigurationBuilder()
                .with(new Index(), new Hunt(), new Flock(), new Fly())
                .build());
        flyers = world.getMapper(Flyer.class);
        for (Entity entity : source.entities()) {
            int id = world.create();
            flyers.create(id);
            world.getMapper(Predator.class).set(id, source.has(entity, Hawk.class));
        }
        copy(source);
    }

    /** Takes over the positions and velocities of the world that it started with. */
    public void copy(dev.covey.ecs.World source) {
        int id = 0;
        for (Entity entity : source.entities()) {
            Position at = source.get(entity, Position.class);
            Velocity velocity = source.get(entity, Velocity.class);
            Flyer flyer = flyers.get(id++);
            flyer.x = at.x();
            flyer.y = at.y();
            flyer.velocityX = velocity.x();
            flyer.velocityY = velocity.y();
        }
    }

    public void tick() {
        world.process();
    }

    public Position position(int id) {
        return new Position(flyers.get(id).x, flyers.get(id).y);
    }

    public static final class Flyer extends Component {
        float x;
        float y;
        float velocityX;
        float velocityY;

        void turn(Steering turn) {
            velocityX = turn.x();
            velocityY = turn.y();
        }
    }

    public static final class Predator extends Component {}

    private final class Index extends BaseEntitySystem {
        Index() {
            super(Aspect.all(Flyer.class).exclude(Predator.class));
        }

        @Override
        protected void processSystem() {
            int[] ids = getEntityIds().getData();
            int count = getEntityIds().size();
            grid.rebuild(() -> {
                for (int i = 0; i < count; i++) {
                    Flyer bird = flyers.get(ids[i]);
                    grid.add(Entity.fromBits(ids[i]), bird.x, bird.y, bird.velocityX, bird.velocityY);
                }
            });
        }
    }

    private final class Hunt extends IteratingSystem {
        Hunt() {
            super(Aspect.all(Flyer.class, Predator.class));
        }

        @Override
        protected void process(int id) {
            Flyer hawk = flyers.get(id);
            hawk.turn(steering.chase(grid, hawk.x, hawk.y, hawk.velocityX, hawk.velocityY));
            Neighbors scared = steering.seen();
            for (int i = 0; i < scared.size(); i++) {
                Flyer bird = flyers.get((int) scared.entity(i).toBits());
                float fear = Steering.fear(scared.distanceSquared(i));
                bird.velocityX += (scared.x(i) - hawk.x) * fear;
                bird.velocityY += (scared.y(i) - hawk.y) * fear;
            }
        }
    }

    private final class Flock extends IteratingSystem {
        Flock() {
            super(Aspect.all(Flyer.class).exclude(Predator.class));
        }

        @Override
        protected void process(int id) {
            Flyer bird = flyers.get(id);
            bird.turn(steering.flock(grid, bird.x, bird.y, bird.velocityX, bird.velocityY));
        }
    }

    private final class Fly extends IteratingSystem {
        Fly() {
            super(Aspect.all(Flyer.class));
        }

        @Override
        protected void process(int id) {
            Flyer flyer = flyers.get(id);
            flyer.velocityX += Steering.homeward(flyer.x, sky.width());
            flyer.velocityY += Steering.homeward(flyer.y, sky.height());
            flyer.x += flyer.velocityX;
            flyer.y += flyer.velocityY;
        }
    }
}
