package dev.covey.bench.contender;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import java.util.List;

/** Archetypes for spawning and mappers for access. Changes take effect in {@code process}, here with no system on. */
public final class ArtemisContender implements Contender {
    private static final List<Class<? extends Component>> TAG_TYPES =
            List.of(Tag0.class, Tag1.class, Tag2.class, Tag3.class, Tag4.class, Tag5.class);

    private final Movement movement = new Movement();
    private final World world =
            new World(new WorldConfigurationBuilder().with(movement).build());
    private final Archetype mover =
            new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
    private final ComponentMapper<Position> positions = world.getMapper(Position.class);
    private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
    private final ComponentMapper<Health> healths = world.getMapper(Health.class);
    private int[] handles = new int[0];

    @Override
    public void spawn(int count) {
        handles = new int[count];
        for (int i = 0; i < count; i++) {
            handles[i] = spawnOne();
        }
        flush();
    }

    @Override
    public void fragment() {
        for (int i = 0; i < handles.length; i++) {
            for (int tag = 0; tag < TAGS; tag++) {
                world.getMapper(TAG_TYPES.get(tag)).set(handles[i], ((i >> tag) & 1) == 1);
            }
        }
        flush();
    }

    @Override
    public void move() {
        world.process();
    }

    @Override
    public void respawn(int[] numbers) {
        for (int number : numbers) {
            world.delete(handles[number]);
        }
        flush();
        for (int number : numbers) {
            handles[number] = spawnOne();
        }
        flush();
    }

    @Override
    public void addAndRemove(int[] numbers) {
        for (int number : numbers) {
            healths.create(handles[number]).points = 100;
        }
        flush();
        for (int number : numbers) {
            healths.remove(handles[number]);
        }
        flush();
    }

    @Override
    public void addToAllAndRemove() {
        IntBag all = movement.getEntityIds();
        for (int i = 0; i < all.size(); i++) {
            healths.create(all.get(i)).points = 100;
        }
        flush();
        for (int i = 0; i < all.size(); i++) {
            healths.remove(all.get(i));
        }
        flush();
    }

    @Override
    public float sumX(int[] numbers) {
        float sum = 0;
        for (int number : numbers) {
            sum += positions.get(handles[number]).x;
        }
        return sum;
    }

    private int spawnOne() {
        int entity = world.create(mover);
        Velocity velocity = velocities.get(entity);
        velocity.x = 1;
        velocity.y = 2;
        velocity.z = 3;
        return entity;
    }

    private void flush() {
        movement.setEnabled(false);
        world.process();
        movement.setEnabled(true);
    }

    @SuppressWarnings("NullAway.Init") // Artemis injects the mappers.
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

    public static final class Health extends Component {
        int points;
    }

    public static final class Tag0 extends Component {}

    public static final class Tag1 extends Component {}

    public static final class Tag2 extends Component {}

    public static final class Tag3 extends Component {}

    public static final class Tag4 extends Component {}

    public static final class Tag5 extends Component {}
}
