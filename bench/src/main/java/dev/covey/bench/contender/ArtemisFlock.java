package dev.covey.bench.contender;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.grid.Neighbors;
import dev.covey.ecs.grid.SpatialGrid2;
import dev.covey.examples.boids.Boids;
import dev.covey.examples.boids.Hawk;
import dev.covey.examples.boids.Position;
import dev.covey.examples.boids.Sky;
import dev.covey.examples.boids.Steering;
import dev.covey.examples.boids.Velocity;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The boids on Artemis-odb, with the same {@link Steering} and the same grid. Position and velocity are one component,
 * which saves Artemis a lookup in every system. Artemis runs its systems on one thread.
 */
public final class ArtemisFlock {
    private final SpatialGrid2 grid = new SpatialGrid2(Steering.SIGHT);
    private final Steering steering = new Steering();
    private final Map<Entity, Integer> idOf = new HashMap<>();
    private final boolean sorted;
    private final Sky sky;
    private final World world;
    private final ComponentMapper<Flyer> flyers;
    private final EntitySubscription hawks;
    private int[] ids = new int[0];
    private long ticks;

    /**
     * Starts with the flyers of a Covey world, numbered in the order of its entities.
     *
     * @param sorted whether to visit the birds as Covey does, through a list of ids that is sorted by hand
     */
    public ArtemisFlock(dev.covey.ecs.World source, boolean sorted) {
        this.sorted = sorted;
        sky = source.resource(Sky.class);
        world = new World(
                new WorldConfigurationBuilder().with(new Birds(), new Fly()).build());
        flyers = world.getMapper(Flyer.class);
        hawks = world.getAspectSubscriptionManager().get(Aspect.all(Predator.class));
        for (Entity entity : source.entities()) {
            int id = world.create();
            idOf.put(entity, id);
            flyers.create(id);
            world.getMapper(Predator.class).set(id, source.has(entity, Hawk.class));
        }
        copy(source);
    }

    /** Takes over the positions and velocities of the world that it started with. */
    public void copy(dev.covey.ecs.World source) {
        IntStream birds = source.entities().stream()
                .filter(entity -> !source.has(entity, Hawk.class))
                .mapToInt(this::id);
        ids = (sorted ? birds : birds.sorted()).toArray();
        ticks = source.resource(FixedTime.class).tick();
        for (Entity entity : source.entities()) {
            Position at = source.get(entity, Position.class);
            Velocity velocity = source.get(entity, Velocity.class);
            Flyer flyer = flyers.get(id(entity));
            flyer.x = at.x();
            flyer.y = at.y();
            flyer.velocityX = velocity.x();
            flyer.velocityY = velocity.y();
        }
    }

    public void tick() {
        world.process();
    }

    public Position position(Entity entity) {
        return new Position(flyers.get(id(entity)).x, flyers.get(id(entity)).y);
    }

    private int id(Entity entity) {
        return Objects.requireNonNull(idOf.get(entity));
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

    /** Indexes, scares and steers the birds. */
    private final class Birds extends BaseSystem {
        @Override
        protected void processSystem() {
            if (sorted && ++ticks % Boids.TICKS_PER_SORT == 0) {
                sort();
            }
            grid.rebuild(() -> {
                for (int id : ids) {
                    Flyer bird = flyers.get(id);
                    grid.add(Entity.fromBits(id), bird.x, bird.y, bird.velocityX, bird.velocityY);
                }
            });
            IntBag hunters = hawks.getEntities();
            for (int i = 0; i < hunters.size(); i++) {
                hunt(flyers.get(hunters.get(i)));
            }
            for (int id : ids) {
                Flyer bird = flyers.get(id);
                bird.turn(steering.flock(grid, bird.x, bird.y, bird.velocityX, bird.velocityY));
            }
        }

        private void sort() {
            int[] before = ids.clone();
            long[] keyed = new long[ids.length];
            Arrays.setAll(keyed, i -> ((long) grid.sortKey(flyers.get(ids[i]).x, flyers.get(ids[i]).y) << 32) | i);
            Arrays.sort(keyed);
            Arrays.setAll(ids, i -> before[(int) keyed[i]]);
        }

        private void hunt(Flyer hawk) {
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
