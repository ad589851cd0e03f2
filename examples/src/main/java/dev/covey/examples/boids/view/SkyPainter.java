package dev.covey.examples.boids.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import dev.covey.ecs.App;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.VirtualTime;
import dev.covey.ecs.With;
import dev.covey.examples.boids.Bird;
import dev.covey.examples.boids.Hawk;
import dev.covey.examples.boids.Position;
import dev.covey.examples.boids.PositionRef;
import dev.covey.examples.boids.Sky;
import dev.covey.examples.boids.Velocity;
import dev.covey.examples.boids.VelocityRef;
import dev.covey.examples.window.Canvas;
import java.util.List;
import java.util.stream.Stream;

/** Draws the sky and all that flies in it. Its systems are instance methods, so they run on the window's thread. */
final class SkyPainter implements Plugin {
    private static final Color ZENITH = Color.valueOf("070b22");
    private static final Color HORIZON = Color.valueOf("2b1a45");
    private static final Color HAWK = Color.valueOf("fff3dc");
    private static final Color MENACE = Color.valueOf("ff5a2ab0");
    private static final List<Color> COMPASS = Stream.of("ffc96b", "ff7d96", "b48cff", "58b4ff", "5ff0d0", "ffc96b")
            .map(Color::valueOf)
            .toList();

    private final Canvas canvas;
    private final TextureRegion dusk;
    private final TextureRegion dart;
    private final TextureRegion raptor;
    private final Color tint = new Color();

    SkyPainter(Canvas canvas) {
        this.canvas = canvas;
        dusk = canvas.smooth()
                .paint(1, 256, (x, y) -> Color.rgba8888(ZENITH.cpy().lerp(HORIZON, y * y / 65536f)));
        dart = canvas.smooth().stencil(12, (x, y) -> isDart(x, Math.abs(y)) ? 1 : 0);
        raptor = canvas.smooth().stencil(64, (x, y) -> isRaptor(x, Math.abs(y)) ? 1 : 0);
    }

    @Override
    public void build(App app) {
        app.addSystems(
                Schedules.POST_UPDATE,
                SkyPainterSystems.sky(this),
                SkyPainterSystems.bird(this),
                SkyPainterSystems.hawk(this));
    }

    @GameSystem
    void sky() {
        canvas.image(dusk, 0, 0, Canvas.WIDTH, Canvas.HEIGHT, Color.WHITE);
    }

    // snippet: between
    @GameSystem
    @With(Bird.class)
    void bird(PositionRef at, VelocityRef velocity, Sky sky, VirtualTime time) {
        float zoom = Canvas.WIDTH / sky.width();
        float behind = 1 - time.overstepFraction(); // The latest tick moved the bird by exactly its velocity.
        float x = (at.x() - velocity.x() * behind) * zoom;
        float y = (at.y() - velocity.y() * behind) * zoom;
        canvas.turned(dart, x, y, velocity.x() * zoom * 1.25f, velocity.y() * zoom * 1.25f, colorOf(velocity));
    }
    // snippet: end

    @GameSystem
    @With(Hawk.class)
    void hawk(Position at, Velocity velocity, Sky sky, VirtualTime time) {
        float zoom = Canvas.WIDTH / sky.width();
        float behind = 1 - time.overstepFraction();
        float x = (at.x() - velocity.x() * behind) * zoom;
        float y = (at.y() - velocity.y() * behind) * zoom;
        float size = 20 / (float) Math.hypot(velocity.x(), velocity.y());
        canvas.glow(x, y, 52, MENACE);
        canvas.turned(raptor, x, y, velocity.x() * size, velocity.y() * size, HAWK);
    }

    /** Colours a bird by its heading, so that flocks stand apart. */
    private Color colorOf(VelocityRef velocity) {
        float turn = MathUtils.atan2(velocity.y(), velocity.x()) / MathUtils.PI2 + 0.5f;
        float place = MathUtils.clamp(turn, 0, 0.999f) * (COMPASS.size() - 1);
        return tint.set(COMPASS.get((int) place)).lerp(COMPASS.get((int) place + 1), place % 1);
    }

    private static boolean isDart(double ahead, double aside) {
        return aside < (1 - ahead) * 0.27 && ahead > -0.5 - aside;
    }

    private static boolean isRaptor(double ahead, double aside) {
        boolean body = Math.hypot(ahead - 0.1, aside * 4.5) < 0.55;
        boolean wing =
                ahead < 0.3 + 0.6 * aside - 1.15 * aside * aside && ahead > -0.14 + 0.35 * aside - 0.46 * aside * aside;
        boolean tail = ahead < -0.1 && Math.hypot(ahead + 0.1, aside) < 0.62 && aside < -0.3 * ahead;
        return body || wing || tail;
    }
}
