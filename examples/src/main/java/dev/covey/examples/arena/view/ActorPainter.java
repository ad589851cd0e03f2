package dev.covey.examples.arena.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Res;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;
import dev.covey.examples.arena.Ball;
import dev.covey.examples.arena.Facing;
import dev.covey.examples.arena.Fighter;
import dev.covey.examples.arena.Gear;
import dev.covey.examples.arena.Pickup;
import dev.covey.examples.arena.Position;
import dev.covey.examples.arena.Shot;
import dev.covey.examples.arena.Vitals;
import dev.covey.examples.window.Canvas;
import dev.covey.net.Interpolation;
import dev.covey.net.Owner;
import org.jspecify.annotations.Nullable;

/** Draws all that is on the pitch. Its systems are instance methods, so they run on the window's thread. */
final class ActorPainter implements Plugin {
    private static final Color BALL = Color.valueOf("f2f6ff");
    private static final Color PATCH = Color.valueOf("27345c");
    private static final float FIGHTER_SIZE = 0.86f * Camera.ZOOM;

    private final Canvas canvas;
    private final Camera camera;
    private final Sprites sprites;
    private final MuzzleFlashes flashes;

    ActorPainter(Canvas canvas, Camera camera, Sprites sprites, MuzzleFlashes flashes) {
        this.canvas = canvas;
        this.camera = camera;
        this.sprites = sprites;
        this.flashes = flashes;
    }

    @Override
    public void build(App app) {
        app.addSystems(Schedules.UPDATE, ActorPainterSystems.dress())
                .addSystems(
                        Schedules.POST_UPDATE,
                        ActorPainterSystems.pickup(this),
                        ActorPainterSystems.ball(this),
                        ActorPainterSystems.shot(this),
                        ActorPainterSystems.fighter(this));
    }

    @GameSystem
    @Without({Trail.class, Shot.class, Pickup.class})
    @With(Position.class)
    static void dress(Entity self, Commands commands) {
        commands.insert(self, new Trail(), new Sparks());
    }

    @GameSystem
    @SuppressWarnings("covey:determinism") // It only draws.
    void pickup(Pickup pickup, Position at, FixedTime time) {
        boolean heals = pickup.gift() == Pickup.Gift.HEALTH;
        Color color = heals ? Palette.GOOD : Palette.GOLD;
        float x = camera.x(at.x());
        float y = camera.y(at.y());
        float radius = Pickup.RADIUS * Camera.ZOOM + 1.5f * MathUtils.sin(time.tick() % 60 * MathUtils.PI2 / 60);
        canvas.glow(x, y, 3.5f * radius, Palette.faded(color, 0.45f));
        canvas.circle(x, y, radius + 2, color);
        canvas.circle(x, y, radius, Palette.NIGHT);
        canvas.turned(heals ? sprites.cross : sprites.bolt, x, y, radius * 0.7f, 0, color);
    }

    @GameSystem
    @With(Ball.class)
    void ball(Entity self, Position latest, Trail trail, Res<Interpolation> shown, FixedTime time) {
        Position at = shown.get().of(self, latest);
        float x = camera.x(at.x());
        float y = camera.y(at.y());
        float radius = Ball.RADIUS * Camera.ZOOM;
        float roll = (at.x() + at.y() / 2) / Ball.RADIUS / 2;
        trail.extend(at, time.tick());
        trail.draw(canvas, camera, radius, BALL);
        canvas.glow(x, y, 3.2f * radius, Palette.faded(BALL, 0.4f));
        canvas.circle(x, y, radius, BALL);
        canvas.turned(sprites.seams, x, y, radius * MathUtils.cos(roll), radius * MathUtils.sin(roll), PATCH);
    }

    @GameSystem
    void shot(Entity self, Shot shot, Position latest, Facing facing, Res<Interpolation> shown) {
        Position at = shown.get().of(self, latest);
        Color color = shot.critical() ? Palette.GOLD : Palette.of(shot.team());
        float x = camera.x(at.x());
        float y = camera.y(at.y());
        float length = shot.critical() ? 46 : 34;
        float dx = length * MathUtils.cos(facing.radians());
        float dy = length * MathUtils.sin(facing.radians());
        canvas.glow(x, y, length * 0.8f, Palette.faded(color, 0.7f));
        canvas.turned(sprites.streak, x - 0.88f * dx, y - 0.88f * dy, dx, dy, color);
        canvas.circle(x, y, 3, Color.WHITE);
    }

    @GameSystem
    void fighter(
            Entity self,
            Fighter fighter,
            Position latest,
            Facing facing,
            Vitals vitals,
            @Nullable Owner owner,
            @Nullable Gear gear,
            Trail trail,
            Sparks sparks,
            Res<Interpolation> shown,
            FixedTime time) {
        Position at = shown.get().of(self, latest);
        float aim = shown.get().of(self, facing).radians();
        Color color = time.tick() < vitals.restsUntil() ? Palette.DIM : Palette.of(fighter.team());
        float x = camera.x(at.x());
        float y = camera.y(at.y());
        float dx = FIGHTER_SIZE * MathUtils.cos(aim);
        float dy = FIGHTER_SIZE * MathUtils.sin(aim);
        trail.extend(at, time.tick());
        trail.draw(canvas, camera, Fighter.RADIUS * Camera.ZOOM, color);
        canvas.glow(x, y, 62, Palette.faded(color, 0.45f));
        canvas.turned(sprites.hull, x, y, dx, dy, color);
        canvas.circle(x, y, 10, Palette.mixed(color, Palette.NIGHT, 0.65f));
        canvas.turned(sprites.turret, x, y, dx, dy, Color.WHITE);
        for (MuzzleFlashes.Flash flash : flashes.of(self)) {
            float age = flashes.ageOf(flash);
            Color light = flash.shot().critical() ? Palette.GOLD : Color.WHITE;
            canvas.glow(
                    x + dx * (1 + age), y + dy * (1 + age), 22 + 20 * age, Palette.faded(light, (1 - age) * (1 - age)));
        }
        canvas.rectangle(x - 18, y + 31, 36, 4, Palette.NIGHT);
        canvas.rectangle(x - 18, y + 31, 36f * vitals.health() / Vitals.MAX_HEALTH, 4, color);
        sparks.draw(canvas, x, y, vitals.health(), time.tick());
        if (gear != null) { // Only its owner is sent a fighter's gear.
            float reloading = (float) Math.max(0, gear.dashesFrom() - time.tick()) / Gear.DASH_RELOAD_TICKS;
            canvas.ring(x, y, 28, 2, 1 - reloading, time.tick() < gear.rapidUntil() ? Palette.GOLD : Color.WHITE);
            canvas.centered("you", x, y - 52, 2, Color.WHITE);
        } else if (owner != null) {
            canvas.centered("P" + owner.client(), x, y - 46, 2, color);
        }
    }
}
