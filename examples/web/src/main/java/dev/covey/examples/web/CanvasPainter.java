package dev.covey.examples.web;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Res;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.With;
import dev.covey.ecs.World;
import dev.covey.examples.arena.Ball;
import dev.covey.examples.arena.Facing;
import dev.covey.examples.arena.Fighter;
import dev.covey.examples.arena.Gear;
import dev.covey.examples.arena.Pickup;
import dev.covey.examples.arena.Pitch;
import dev.covey.examples.arena.Position;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.examples.arena.Shot;
import dev.covey.examples.arena.Team;
import dev.covey.examples.arena.Vitals;
import dev.covey.net.Interpolation;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Draws one lane's height of the pitch, in metres. It scrolls with the player's fighter if the pitch has more lanes. */
@SuppressWarnings("covey:determinism") // It only draws.
final class CanvasPainter implements Plugin {
    private static final float ZOOM = 31;
    static final float WIDTH = Pitch.WIDTH * ZOOM;
    static final float HEIGHT = Pitch.LANE_HEIGHT * ZOOM;

    private static final String FLOOR = "#0e1830";
    private static final String CHALK = "#34497e";
    private static final String WHITE = "#f2f6ff";
    private static final String DIM = "#8494b8";
    private static final String GOOD = "#66f2b3";
    private static final String GOLD = "#ffd35c";
    private static final double LINE_METRES = 0.07;

    private final CanvasRenderingContext2D pen;
    private final Supplier<Optional<Position>> focus;
    private float scrolledMetres;

    CanvasPainter(HTMLCanvasElement canvas, Supplier<Optional<Position>> focus) {
        this.pen = (CanvasRenderingContext2D) canvas.getContext("2d");
        this.focus = focus;
    }

    @Override
    public void build(App app) {
        app.addSystems(Schedules.UPDATE, CanvasPainterSystems.floor(this))
                .addSystems(
                        Schedules.POST_UPDATE,
                        CanvasPainterSystems.pickup(this),
                        CanvasPainterSystems.ball(this),
                        CanvasPainterSystems.shot(this),
                        CanvasPainterSystems.fighter(this));
    }

    float x(Position at) {
        return at.x() * ZOOM;
    }

    float y(Position at) {
        return (at.y() - scrolledMetres) * ZOOM;
    }

    @GameSystem
    void floor(World world) {
        Pitch pitch = world.resource(Pitch.class);
        float depth = world.resource(Scoreboard.class)
                .zoneDepth(world.resource(FixedTime.class).tick());
        scrolledMetres =
                pitch.lanes() == 1 ? 0 : focus.get().orElse(pitch.spot(0)).y() - Pitch.LANE_HEIGHT / 2f;
        pen.setTransform(ZOOM, 0, 0, ZOOM, 0, -scrolledMetres * ZOOM);
        pen.clearRect(0, scrolledMetres, Pitch.WIDTH, Pitch.LANE_HEIGHT);
        box(0, 0, Pitch.WIDTH, pitch.height(), FLOOR);
        box(0, 0, depth, pitch.height(), colorOf(Team.RED) + "30");
        box(Pitch.WIDTH - depth, 0, depth, pitch.height(), colorOf(Team.BLUE) + "30");
        box((Pitch.WIDTH - LINE_METRES) / 2, 0, LINE_METRES, pitch.height(), CHALK);
        for (int lane = 0; lane < pitch.lanes(); lane++) {
            arc(pitch.spot(lane), 3.5, 1, CHALK);
        }
    }

    @GameSystem
    void pickup(Pickup pickup, Position at) {
        String color = pickup.gift() == Pickup.Gift.HEALTH ? GOOD : GOLD;
        arc(at, Pickup.RADIUS, 1, color);
        disc(at, Pickup.RADIUS / 2, color);
    }

    @GameSystem
    @With(Ball.class)
    void ball(Entity self, Position latest, Res<Interpolation> shown) {
        disc(shown.get().of(self, latest), Ball.RADIUS, WHITE);
    }

    @GameSystem
    void shot(Entity self, Shot shot, Position latest, Facing facing, Res<Interpolation> shown) {
        ray(shown.get().of(self, latest), facing, -0.9, shot.critical() ? GOLD : colorOf(shot.team()));
    }

    @GameSystem
    void fighter(
            Entity self,
            Fighter fighter,
            Position latest,
            Facing facing,
            Vitals vitals,
            @Nullable Gear gear,
            Res<Interpolation> shown,
            FixedTime time) {
        Position at = shown.get().of(self, latest);
        String color = time.tick() < vitals.restsUntil() ? DIM : colorOf(fighter.team());
        disc(at, Fighter.RADIUS, color);
        ray(at, shown.get().of(self, facing), 0.8, WHITE);
        box(at.x() - 0.6, at.y() + 1.05, 1.2 * vitals.health() / Vitals.MAX_HEALTH, 0.13, color);
        if (gear != null) { // Only its owner is sent a fighter's gear.
            double reloading = (double) Math.max(0, gear.dashesFrom() - time.tick()) / Gear.DASH_RELOAD_TICKS;
            arc(at, 0.9, 1 - reloading, time.tick() < gear.rapidUntil() ? GOLD : WHITE);
        }
    }

    private void box(double x, double y, double width, double height, String color) {
        pen.setFillStyle(color);
        pen.fillRect(x, y, width, height);
    }

    private void disc(Position at, double radius, String color) {
        pen.setFillStyle(color);
        pen.beginPath();
        pen.arc(at.x(), at.y(), radius, 0, 2 * Math.PI);
        pen.fill();
    }

    private void arc(Position at, double radius, double part, String color) {
        pen.beginPath();
        pen.arc(at.x(), at.y(), radius, 0, 2 * Math.PI * part);
        stroke(LINE_METRES, color);
    }

    private void ray(Position from, Facing facing, double length, String color) {
        pen.beginPath();
        pen.moveTo(from.x(), from.y());
        pen.lineTo(from.x() + length * Math.cos(facing.radians()), from.y() + length * Math.sin(facing.radians()));
        stroke(2 * LINE_METRES, color);
    }

    private void stroke(double width, String color) {
        pen.setLineWidth(width);
        pen.setStrokeStyle(color);
        pen.stroke();
    }

    private static String colorOf(Team team) {
        return team == Team.RED ? "#ff5468" : "#42b0ff";
    }
}
