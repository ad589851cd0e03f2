package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.HealthMut;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.Position;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Filters skip most rows of a large table unread. They must find what asking about every row finds, in that order. */
class FewMatchesTest {
    @Message
    record Visit(String system, Entity entity) {}

    @QueryData
    @With(Burning.class)
    interface Alight {
        Entity entity();
    }

    @GameSystem
    @With(Burning.class)
    static void burning(Entity self, MessageWriter<Visit> visits) {
        visits.send(new Visit("burning", self));
    }

    @GameSystem
    @Without(Burning.class)
    @With(Frozen.class)
    static void cold(Entity self, MessageWriter<Visit> visits) {
        visits.send(new Visit("cold", self));
    }

    @GameSystem
    @Changed(Health.class)
    static void hurt(Entity self, MessageWriter<Visit> visits) {
        visits.send(new Visit("hurt", self));
    }

    @GameSystem
    @Changed(Health.class)
    @With(Burning.class)
    static void hurtAndBurning(Entity self, MessageWriter<Visit> visits) {
        visits.send(new Visit("both", self));
    }

    @GameSystem
    @AnyOf(changed = Health.class, with = Burning.class)
    static void hurtOrBurning(Entity self, MessageWriter<Visit> visits) {
        visits.send(new Visit("either", self));
    }

    @GameSystem
    @With(Burning.class)
    static void scorch(HealthMut health, Burning burning) {
        if (burning.ticks() == 0) {
            health.points(health.points() - 1);
        }
    }

    static final class Visits {
        final List<Visit> all = new ArrayList<>();

        @GameSystem
        void collect(MessageReader<Visit> visits) {
            visits.forEach(all::add);
        }
    }

    @Property(tries = 24, seed = "16")
    void systemsVisitTheRowsThatMatch(@ForAll long seed, @ForAll boolean split) {
        Random random = new Random(seed);
        Visits visits = new Visits();
        try (App app = new App().threads(split ? 3 : 1).parallelThreshold(Duration.ZERO)) {
            app.addSystems(
                    Schedules.FIXED_UPDATE,
                    Systems.chain(
                            FewMatchesTestSystems.scorch(),
                            FewMatchesTestSystems.burning(),
                            FewMatchesTestSystems.cold(),
                            FewMatchesTestSystems.hurt(),
                            FewMatchesTestSystems.hurtAndBurning(),
                            FewMatchesTestSystems.hurtOrBurning(),
                            FewMatchesTest_VisitsSystems.collect(visits)));
            World world = app.world();
            Set<Entity> hurt = new HashSet<>(world.spawnBatch(1500 + random.nextInt(1500), new Health(0)));
            hurt.addAll(world.spawnBatch(random.nextInt(700), new Health(0), new Position(0, 0)));
            Predicate<Entity> burns = entity -> world.has(entity, Burning.class);
            for (int tick = 0; tick < 20; tick++) {
                disturb(world, random, hurt);
                world.entities().stream()
                        .filter(burns)
                        .filter(entity -> world.get(entity, Burning.class).ticks() == 0)
                        .forEach(hurt::add);
                List<Visit> expected = new ArrayList<>();
                expect(world, "burning", burns, expected);
                expect(world, "cold", burns.negate().and(entity -> world.has(entity, Frozen.class)), expected);
                expect(world, "hurt", hurt::contains, expected);
                expect(world, "both", burns.and(hurt::contains), expected);
                expect(world, "either", burns.or(hurt::contains), expected);
                app.tick();
                assertThat(visits.all).isEqualTo(expected);
                assertThat(world.query(Alight.class).entities())
                        .isEqualTo(world.entities().stream().filter(burns).toList());
                visits.all.clear();
                hurt.clear();
            }
        }
    }

    // Some ticks have no change of structure, and some have so many that a table's entities are no longer kept as
    // objects.
    private static void disturb(World world, Random random, Set<Entity> hurt) {
        List<Entity> entities = world.entities();
        int kinds = random.nextBoolean() ? 2 : 7;
        for (int i = List.of(0, 3, 40, 600).get(random.nextInt(4)); i > 0; i--) {
            Entity entity = entities.get(random.nextInt(entities.size()));
            int kind = random.nextInt(kinds);
            if (!world.isAlive(entity)) {
                continue;
            }
            switch (kind) {
                case 0 -> world.insert(entity, new Health(i));
                case 1 -> world.query(Patient.class).get(entity).health().points(i);
                case 2 -> world.insert(entity, new Burning(random.nextInt(4)));
                case 3 -> world.remove(entity, Burning.class);
                case 4 -> world.insert(entity, new Frozen());
                case 5 -> world.remove(entity, Frozen.class);
                default -> world.despawn(entity);
            }
            if (kind < 2) {
                hurt.add(entity);
            }
        }
    }

    private static void expect(World world, String system, Predicate<Entity> matches, List<Visit> expected) {
        world.entities().stream().filter(matches).forEach(entity -> expected.add(new Visit(system, entity)));
    }
}
