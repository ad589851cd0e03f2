package dev.covey.examples.netsim;

import dev.covey.ecs.App;
import dev.covey.ecs.Bundle;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.Without;
import dev.covey.ecs.math.PortableMath;
import dev.covey.net.Interest;
import dev.covey.net.Owner;
import dev.covey.net.Quantize;
import dev.covey.net.Replicated;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.Rng;
import dev.covey.rng.RngComponent;
import dev.covey.rng.RngPlugin;

/** Players among a crowd of enemies. All walk, and turn about once a second. Enemies are hurt, die and respawn. */
public final class Horde {
    public static final int TICK_RATE = 30;
    public static final int PLAYERS = 128;
    public static final int ENEMIES = 3000;
    public static final float SIDE = 400;
    public static final float SIGHT = 40;
    public static final float MARGIN = 1;

    private static final double TURN_CHANCE = 1.0 / TICK_RATE;
    private static final double HURT_CHANCE = 0.10 / TICK_RATE;
    private static final double DEATH_CHANCE = 0.02 / TICK_RATE;

    private Horde() {}

    @Component
    @Replicated
    @Quantize(min = 0, max = 1024, step = 0.01)
    public record Position(float x, float y) {}

    @Component
    @Replicated
    public record Heading(@Quantize.Angle(bits = 8) float radians) {}

    @Component
    @Replicated
    public record Creature(int health, Kind kind) {}

    public enum Kind {
        PLAYER,
        WALKER,
        RUNNER,
        SPITTER,
        BRUTE
    }

    @Component
    record Velocity(float x, float y) {}

    @Resource
    record Field(float side, int players, int enemies) {}

    /** Returns a square field with players, whom the clients from 0 on own, and enemies. */
    public static App create(long seed, float side, int players, int enemies) {
        return new App()
                .tickRate(TICK_RATE)
                .addPlugins(RngPlugin.seeded(seed))
                .insertResource(new Field(side, players, enemies))
                .addSystems(Schedules.STARTUP, HordeSystems.populate())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.group(HordeSystems.walk(), HordeSystems.suffer())
                                .runIf(Stopped.isAbsent()));
    }

    public static Interest interest() {
        return Interest.radius(Position.class, SIGHT).margin(MARGIN).around(Owner.class);
    }

    @GameSystem
    static void populate(Commands commands, GlobalRng rng, Field field) {
        for (int player = 0; player < field.players(); player++) {
            commands.spawn(Walker.of(Kind.PLAYER, field, rng), new Owner(player));
        }
        for (int i = 0; i < field.enemies(); i++) {
            commands.spawn(Walker.enemy(field, rng));
        }
    }

    @GameSystem
    static void walk(
            Horde_PositionMut position,
            Horde_HeadingMut heading,
            Horde_VelocityMut velocity,
            RngComponent rng,
            Field field,
            FixedTime time) {
        float x = position.x() + velocity.x() * time.deltaSeconds();
        float y = position.y() + velocity.y() * time.deltaSeconds();
        boolean inside = x >= 0 && y >= 0 && x <= field.side() && y <= field.side();
        if (inside) {
            position.set(new Position(x, y));
        }
        if (!inside || rng.chance(TURN_CHANCE)) {
            heading.radians(anyHeading(rng));
            velocity.set(along(heading.radians(), rng));
        }
    }

    @GameSystem
    @Without(Owner.class)
    static void suffer(Entity self, Horde_CreatureMut creature, RngComponent rng, Field field, Commands commands) {
        double fate = rng.nextDouble();
        if (fate < DEATH_CHANCE) {
            commands.despawn(self);
            commands.spawn(Walker.enemy(field, rng));
        } else if (fate < DEATH_CHANCE + HURT_CHANCE) {
            creature.health(Math.max(1, creature.health() - rng.intBetween(5, 25)));
        }
    }

    private static float anyHeading(Rng rng) {
        return (float) Math.PI * (2 * rng.nextFloat() - 1);
    }

    private static Velocity along(float radians, Rng rng) {
        float speed = 2 + 2 * rng.nextFloat();
        return new Velocity(
                speed * (float) PortableMath.cos((double) radians), speed * (float) PortableMath.sin((double) radians));
    }

    @Bundle
    record Walker(Position position, Heading heading, Velocity velocity, Creature creature, RngComponent rng) {
        static Walker enemy(Field field, Rng rng) {
            return of(Kind.values()[rng.intBetween(1, Kind.values().length - 1)], field, rng);
        }

        static Walker of(Kind kind, Field field, Rng rng) {
            float radians = anyHeading(rng);
            return new Walker(
                    new Position(field.side() * rng.nextFloat(), field.side() * rng.nextFloat()),
                    new Heading(radians),
                    along(radians, rng),
                    new Creature(100, kind),
                    RngComponent.from(rng));
        }
    }
}
