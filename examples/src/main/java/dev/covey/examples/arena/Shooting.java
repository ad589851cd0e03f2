package dev.covey.examples.arena;

import dev.covey.ecs.Bundle;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.math.PortableMath;
import dev.covey.net.Owner;
import dev.covey.net.Predicted;
import dev.covey.rng.RngComponent;
import org.jspecify.annotations.Nullable;

/** How shots start and fly. Clients run this too, and know at once which of their shots are critical. */
final class Shooting {
    static final float SHOT_SPEED = 22;
    static final int SHOT_TICKS = 36;

    private static final int RELOAD_TICKS = 18;
    private static final int RAPID_RELOAD_TICKS = 7;
    private static final double CRITICAL_CHANCE = 0.15;

    private Shooting() {}

    // snippet: shoot
    @GameSystem
    static void shoot(
            Entity self,
            GearMut gear,
            RngComponent luck,
            Intent intent,
            Fighter fighter,
            Position position,
            Vitals vitals,
            @Nullable Owner owner,
            FixedTime time,
            MessageWriter<Fired> fired,
            Commands commands) {
        long now = time.tick();
        if (!intent.controls().fire() || now < gear.shootsFrom() || now < vitals.restsUntil()) {
            return;
        }
        gear.shootsFrom(now + (now < gear.rapidUntil() ? RAPID_RELOAD_TICKS : RELOAD_TICKS));
        Shot shot = new Shot(fighter.team(), luck.chance(CRITICAL_CHANCE), now + SHOT_TICKS);
        Flying flying = Flying.of(shot, position, intent.controls().aimRadians());
        fired.send(new Fired(self, shot.critical()));
        if (owner == null) {
            commands.spawn(flying);
        } else {
            commands.spawn(flying, owner, new Predicted());
        }
    }
    // snippet: end

    @GameSystem
    static void fly(
            Entity self,
            PositionMut position,
            Velocity velocity,
            Shot shot,
            Pitch pitch,
            FixedTime time,
            Commands commands) {
        float x = position.x() + velocity.x() * time.deltaSeconds();
        float y = position.y() + velocity.y() * time.deltaSeconds();
        if (time.tick() < shot.expiresAt() && pitch.holds(x, y)) {
            position.set(new Position(x, y));
        } else {
            commands.despawn(self);
        }
    }

    @Bundle
    record Flying(Shot shot, Position position, Velocity velocity, Facing facing) {
        static Flying of(Shot shot, Position from, float radians) {
            Velocity velocity = new Velocity(
                    SHOT_SPEED * (float) PortableMath.cos((double) radians),
                    SHOT_SPEED * (float) PortableMath.sin((double) radians));
            return new Flying(shot, from, velocity, new Facing(radians));
        }
    }
}
