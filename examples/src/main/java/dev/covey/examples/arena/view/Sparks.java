package dev.covey.examples.arena.view;

import com.badlogic.gdx.math.MathUtils;
import dev.covey.ecs.Component;
import dev.covey.ecs.Transient;
import dev.covey.examples.arena.Vitals;
import dev.covey.examples.window.Canvas;

/** The burst that shows that a fighter was hit. */
@Component
@Transient
final class Sparks {
    private static final int TICKS = 20;
    private static final int RAYS = 9;

    private int health = Vitals.MAX_HEALTH;
    private long hitAt = -TICKS;

    void draw(Canvas canvas, float x, float y, int healthNow, long tick) {
        hitAt = healthNow < health ? tick : hitAt;
        health = healthNow;
        float age = (float) (tick - hitAt) / TICKS;
        if (age < 0 || age >= 1) {
            return;
        }
        canvas.glow(x, y, 60, Palette.faded(Palette.GOLD, 0.8f * (1 - age)));
        for (int ray = 0; ray < RAYS; ray++) {
            float angle = hitAt % 100 + ray * 2.4f;
            float near = 14 + age * (24 + ray % 3 * 14);
            float far = near + 14 * (1 - age);
            float dx = MathUtils.cos(angle);
            float dy = MathUtils.sin(angle);
            canvas.line(x + dx * near, y + dy * near, x + dx * far, y + dy * far, 2, Palette.GOLD);
        }
    }
}
