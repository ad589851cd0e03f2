package dev.covey.examples.boids.view;

import com.badlogic.gdx.graphics.Color;
import dev.covey.ecs.App;
import dev.covey.ecs.VirtualTime;
import dev.covey.examples.boids.Sky;
import dev.covey.examples.window.Canvas;
import java.util.HexFormat;
import java.util.Locale;

/** The figures along the top, and the keys and the timeline along the bottom. */
final class Hud {
    private static final Color SHADE = Color.valueOf("05071ad8");
    private static final Color DIM = Color.valueOf("8e97c4");
    private static final Color GOOD = Color.valueOf("5ff0d0");
    private static final int BAR = 34;
    private static final int TIMELINE = 250;

    private final Canvas canvas;

    Hud(Canvas canvas) {
        this.canvas = canvas;
    }

    void draw(App app, int threads, long oldestTick, Course course) {
        long tick = app.tickCount();
        int birds = app.world().resource(Sky.class).birds();
        canvas.rectangle(0, 0, Canvas.WIDTH, BAR, SHADE);
        pair("birds", String.format(Locale.ROOT, "%,d", birds), 16, 9);
        pair("threads", Integer.toString(threads), 185, 9);
        pair("tick", Long.toString(tick), 330, 9);
        pair("digest", HexFormat.of().toHexDigits(app.digest()), 480, 9);
        String verdict = course.toString();
        canvas.text(
                verdict,
                Canvas.WIDTH - 16 - canvas.textWidth(verdict, 2),
                9,
                2,
                course.isKept() ? GOOD : Color.SCARLET);

        int top = Canvas.HEIGHT - BAR;
        canvas.rectangle(0, top, Canvas.WIDTH, BAR, SHADE);
        boolean paused = app.world().resource(VirtualTime.class).paused();
        float x = pair(paused ? "resume" : "pause", "Space", 16, top + 9);
        x = pair("rewind", "hold Left", x, top + 9);
        x = pair("step", "Right", x, top + 9);
        x = pair("threads", "1-9", x, top + 9);
        pair("quit", "Esc", x, top + 9);

        float left = Canvas.WIDTH - 24 - TIMELINE;
        float past = TIMELINE * (tick - oldestTick) / (float) Math.max(1, course.furthest(tick) - oldestTick);
        canvas.rectangle(left, top + 15, TIMELINE, 4, DIM);
        canvas.rectangle(left, top + 15, past, 4, GOOD);
        canvas.circle(left + past, top + 17, 7, Color.WHITE);
    }

    private float pair(String label, String value, float x, float y) {
        return canvas.text(value, canvas.text(label + " ", x, y, 2, DIM), y, 2, Color.WHITE) + 32;
    }
}
