package dev.covey.bench.particles;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;

final class CoveyParticles implements Particles {
    private final App app = new App()
            .threads(1)
            .addSystems(
                    Schedules.FIXED_UPDATE,
                    Systems.chain(
                            CoveyParticlesSystems.move(), CoveyParticlesSystems.age(), CoveyParticlesSystems.emit()));

    CoveyParticles(int count) {
        app.insertResource(new Emitter(count, 0));
    }

    @GameSystem
    static void move(CoveyParticles_PositionMut position, Velocity velocity) {
        position.x(position.x() + velocity.x() * DELTA);
        position.y(position.y() + velocity.y() * DELTA);
        position.z(position.z() + velocity.z() * DELTA);
    }

    @GameSystem
    static void age(Entity self, CoveyParticles_LifeMut life, Commands commands) {
        life.ticks(life.ticks() - 1);
        if (life.ticks() == 0) {
            commands.despawn(self);
        }
    }

    @GameSystem
    static void emit(Query<Particle> particles, CoveyParticles_EmitterMut emitter, Commands commands) {
        for (int alive = particles.count(); alive < emitter.wanted(); alive++) {
            commands.spawn(
                    new Position(0, 0, 0), new Velocity(1, 2, 3), new Life(Particles.lifetime(emitter.emitted())));
            emitter.emitted(emitter.emitted() + 1);
        }
    }

    @Override
    public void tick() {
        app.tick();
    }

    @Override
    public int emitted() {
        return app.world().resource(Emitter.class).emitted();
    }

    @Override
    public double sumOfX() {
        return app.world()
                .query(Particle.class)
                .sum(particle -> particle.position().x());
    }

    @Override
    public void close() {
        app.close();
    }

    @Component
    record Position(float x, float y, float z) {}

    @Component
    record Velocity(float x, float y, float z) {}

    @Component
    record Life(int ticks) {}

    @Resource
    record Emitter(int wanted, int emitted) {}

    @QueryData
    interface Particle {
        Position position();
    }
}
