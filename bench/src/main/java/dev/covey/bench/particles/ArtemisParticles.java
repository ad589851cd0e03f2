package dev.covey.bench.particles;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import java.util.List;
import java.util.stream.IntStream;

@SuppressWarnings("NullAway.Init") // Artemis injects the mappers and initialises the systems.
public final class ArtemisParticles implements Particles {
    private final Movement movement = new Movement();
    private final Emission emission = new Emission();
    private final World world = new World(new WorldConfigurationBuilder()
            .with(movement, new Ageing(), emission)
            .build());

    ArtemisParticles(int count) {
        emission.wanted = count;
    }

    @Override
    public void tick() {
        world.process();
    }

    @Override
    public int emitted() {
        return emission.emitted;
    }

    @Override
    public double sumOfX() {
        IntBag alive = movement.getEntityIds();
        return IntStream.range(0, alive.size())
                .mapToDouble(i -> movement.positions.get(alive.get(i)).x)
                .sum();
    }

    static final class Movement extends IteratingSystem {
        ComponentMapper<Position> positions;
        ComponentMapper<Velocity> velocities;

        Movement() {
            super(Aspect.all(List.of(Position.class, Velocity.class)));
        }

        @Override
        protected void process(int entity) {
            Position position = positions.get(entity);
            Velocity velocity = velocities.get(entity);
            position.x += velocity.x * DELTA;
            position.y += velocity.y * DELTA;
            position.z += velocity.z * DELTA;
        }
    }

    static final class Ageing extends IteratingSystem {
        ComponentMapper<Life> lives;

        Ageing() {
            super(Aspect.all(List.of(Life.class)));
        }

        @Override
        protected void process(int entity) {
            if (--lives.get(entity).ticks == 0) {
                world.delete(entity);
            }
        }
    }

    static final class Emission extends BaseEntitySystem {
        ComponentMapper<Velocity> velocities;
        ComponentMapper<Life> lives;
        Archetype particle;
        int wanted;
        int emitted;

        Emission() {
            super(Aspect.all(List.of(Life.class)));
        }

        @Override
        protected void initialize() {
            particle = new ArchetypeBuilder()
                    .add(Position.class)
                    .add(Velocity.class)
                    .add(Life.class)
                    .build(world);
        }

        @Override
        protected void processSystem() {
            for (int alive = getEntityIds().size(); alive < wanted; alive++) {
                int entity = world.create(particle);
                Velocity velocity = velocities.get(entity);
                velocity.x = 1;
                velocity.y = 2;
                velocity.z = 3;
                lives.get(entity).ticks = Particles.lifetime(emitted++);
            }
        }
    }

    public static final class Position extends Component {
        float x;
        float y;
        float z;
    }

    public static final class Velocity extends Component {
        float x;
        float y;
        float z;
    }

    public static final class Life extends Component {
        int ticks;
    }
}
