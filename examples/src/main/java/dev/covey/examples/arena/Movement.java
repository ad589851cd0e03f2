package dev.covey.examples.arena;

import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.With;
import dev.covey.net.Owner;

/** How fighters get about. Clients run this too. */
final class Movement {
    private static final float SPEED = 7;
    private static final float DASH_SPEED = 26;
    private static final float GRIP = 0.14f;
    private static final float DIAGONAL = 0.70710677f;

    private Movement() {}

    @GameSystem
    static void obey(IntentMut intent, Owner owner, Inputs<Controls> players) {
        intent.set(new Intent(players.of(owner.client())));
    }

    @GameSystem
    static void aim(FacingMut facing, Intent intent) {
        facing.radians(intent.controls().aimRadians());
    }

    @GameSystem
    static void steer(VelocityMut velocity, GearMut gear, Intent intent, Vitals vitals, FixedTime time) {
        Controls controls = time.tick() < vitals.restsUntil() ? Controls.IDLE : intent.controls();
        float scale = controls.right() != 0 && controls.down() != 0 ? DIAGONAL : 1;
        float x = Integer.signum(controls.right()) * scale;
        float y = Integer.signum(controls.down()) * scale;
        if (controls.dash() && time.tick() >= gear.dashesFrom() && (x != 0 || y != 0)) {
            gear.dashesFrom(time.tick() + Gear.DASH_RELOAD_TICKS);
            velocity.set(new Velocity(x * DASH_SPEED, y * DASH_SPEED));
        } else {
            velocity.set(new Velocity(approach(velocity.x(), x * SPEED), approach(velocity.y(), y * SPEED)));
        }
    }

    @GameSystem
    @With(Fighter.class)
    static void move(PositionMut position, Velocity velocity, Pitch pitch, FixedTime time) {
        position.x(Pitch.within(position.x() + velocity.x() * time.deltaSeconds(), Fighter.RADIUS, Pitch.WIDTH));
        position.y(Pitch.within(position.y() + velocity.y() * time.deltaSeconds(), Fighter.RADIUS, pitch.height()));
    }

    // It arrives in the end, so that a fighter at rest stops changing and costs no bytes.
    private static float approach(float speed, float wanted) {
        return Math.abs(wanted - speed) < 0.05f ? wanted : speed + (wanted - speed) * GRIP;
    }
}
