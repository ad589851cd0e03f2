package dev.covey.bench.particles;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.ArrayList;
import java.util.List;

final class DominionParticles implements Particles {
    private final Dominion dominion;
    private final Composition.Of3<Position, Velocity, Life> particle;
    private final List<Entity> dead = new ArrayList<>();
    private int missing;
    private int emitted;

    DominionParticles(int count) {
        System.setProperty("dominion.show-banner", "false");
        dominion = Dominion.create();
        particle = dominion.composition().of(Position.class, Velocity.class, Life.class);
        missing = count;
    }

    @Override
    public void tick() {
        for (var row : dominion.findCompositionsWith(Position.class, Velocity.class)) {
            row.comp1().x += row.comp2().x * DELTA;
            row.comp1().y += row.comp2().y * DELTA;
            row.comp1().z += row.comp2().z * DELTA;
        }
        for (var row : dominion.findEntitiesWith(Life.class)) {
            if (--row.comp().ticks == 0) {
                dead.add(row.entity());
            }
        }
        dead.forEach(dominion::deleteEntity);
        for (missing += dead.size(); missing > 0; missing--) {
            dominion.createPreparedEntity(
                    particle.withValue(new Position(), new Velocity(), new Life(Particles.lifetime(emitted++))));
        }
        dead.clear();
    }

    @Override
    public int emitted() {
        return emitted;
    }

    @Override
    public double sumOfX() {
        return dominion.findEntitiesWith(Position.class).stream()
                .mapToDouble(row -> row.comp().x)
                .sum();
    }

    @Override
    public void close() {
        dominion.close();
    }

    static final class Position {
        float x;
        float y;
        float z;
    }

    static final class Velocity {
        float x = 1;
        float y = 2;
        float z = 3;
    }

    static final class Life {
        int ticks;

        Life(int ticks) {
            this.ticks = ticks;
        }
    }
}
