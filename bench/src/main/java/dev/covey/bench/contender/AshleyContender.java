package dev.covey.bench.contender;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.covey.bench.contender.Mutable.Health;
import dev.covey.bench.contender.Mutable.Position;
import dev.covey.bench.contender.Mutable.Velocity;

/** An iterating system, and mappers for access. */
final class AshleyContender implements Contender {
    private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
    private static final ComponentMapper<Velocity> VELOCITIES = ComponentMapper.getFor(Velocity.class);

    private final Engine engine = new Engine();
    private Entity[] handles = new Entity[0];

    AshleyContender() {
        engine.addSystem(
                new IteratingSystem(Family.all(Position.class, Velocity.class).get()) {
                    @Override
                    protected void processEntity(Entity entity, float deltaTime) {
                        POSITIONS.get(entity).advance(VELOCITIES.get(entity));
                    }
                });
    }

    @Override
    public void spawn(int count) {
        handles = new Entity[count];
        for (int i = 0; i < count; i++) {
            handles[i] = spawnOne();
        }
    }

    @Override
    public void fragment() {
        for (int i = 0; i < handles.length; i++) {
            for (int tag = 0; tag < TAGS; tag++) {
                if (((i >> tag) & 1) == 1) {
                    handles[i].add(Mutable.TAGS.get(tag).get());
                }
            }
        }
    }

    @Override
    public void move() {
        engine.update(DELTA);
    }

    @Override
    public void respawn(int[] numbers) {
        for (int number : numbers) {
            engine.removeEntity(handles[number]);
        }
        for (int number : numbers) {
            handles[number] = spawnOne();
        }
    }

    @Override
    public void addAndRemove(int[] numbers) {
        for (int number : numbers) {
            handles[number].add(new Health());
        }
        for (int number : numbers) {
            handles[number].remove(Health.class);
        }
    }

    @Override
    public void addToAllAndRemove() {
        Iterable<Entity> all =
                engine.getEntitiesFor(Family.all(Position.class, Velocity.class).get());
        all.forEach(entity -> entity.add(new Health()));
        all.forEach(entity -> entity.remove(Health.class));
    }

    @Override
    public float sumX(int[] numbers) {
        float sum = 0;
        for (int number : numbers) {
            sum += POSITIONS.get(handles[number]).x;
        }
        return sum;
    }

    private Entity spawnOne() {
        Entity entity = new Entity().add(new Position()).add(new Velocity());
        engine.addEntity(entity);
        return entity;
    }
}
