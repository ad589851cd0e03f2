package dev.covey.bench.contender;

import dev.covey.bench.contender.Mutable.Health;
import dev.covey.bench.contender.Mutable.Position;
import dev.covey.bench.contender.Mutable.Velocity;
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;

/** Prepared compositions for spawning and for modifying, and an iterator that leaves out the entity. */
final class DominionContender implements Contender {
    private final Dominion dominion = quietly();
    private final Composition.Of2<Position, Velocity> mover =
            dominion.composition().of(Position.class, Velocity.class);
    private final Composition.ByAdding1AndRemoving<Health> addHealth =
            dominion.composition().byAdding1AndRemoving(Health.class);
    private final Composition.ByRemoving removeHealth = dominion.composition().byRemoving(Health.class);
    private Entity[] handles = new Entity[0];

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
        for (var row : dominion.findCompositionsWith(Position.class, Velocity.class)) {
            row.comp1().advance(row.comp2());
        }
    }

    @Override
    public void respawn(int[] numbers) {
        for (int number : numbers) {
            dominion.deleteEntity(handles[number]);
        }
        for (int number : numbers) {
            handles[number] = spawnOne();
        }
    }

    @Override
    public void addAndRemove(int[] numbers) {
        for (int number : numbers) {
            dominion.modifyEntity(addHealth.withValue(handles[number], new Health()));
        }
        for (int number : numbers) {
            dominion.modifyEntity(removeHealth.withValue(handles[number]));
        }
    }

    // Over the handles, which spares it the query, as rows that move would disturb that.
    @Override
    public void addToAllAndRemove() {
        for (Entity entity : handles) {
            dominion.modifyEntity(addHealth.withValue(entity, new Health()));
        }
        for (Entity entity : handles) {
            dominion.modifyEntity(removeHealth.withValue(entity));
        }
    }

    @Override
    public float sumX(int[] numbers) {
        float sum = 0;
        for (int number : numbers) {
            sum += handles[number].get(Position.class).x;
        }
        return sum;
    }

    @Override
    public void close() {
        dominion.close();
    }

    private Entity spawnOne() {
        return dominion.createPreparedEntity(mover.withValue(new Position(), new Velocity()));
    }

    private static Dominion quietly() {
        System.setProperty("dominion.show-banner", "false");
        return Dominion.create();
    }
}
