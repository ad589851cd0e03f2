package dev.covey.examples.boids;

import dev.covey.ecs.grid.Neighbors;
import dev.covey.ecs.grid.SpatialGrid2;

/** Reynolds's rules, and a hawk's. It works out one new velocity at a time, and the benchmark's peer uses it too. */
public final class Steering {
    public static final int HAWKS = 5;
    public static final float SIGHT = 10;
    public static final float CRUISE = 3;
    private static final float SEPARATION = 0.5f;
    private static final float ALIGNMENT = 0.35f;
    private static final float COHESION = 0.03f;
    private static final float RECOVERY = 0.15f;
    private static final float HAWK_SIGHT = 80;
    private static final float HAWK_SPEED = 5.5f;
    private static final float HAWK_AGILITY = 0.2f;
    private static final float PANIC = 1.6f;
    private static final float MARGIN = 90;
    private static final float HOMING = 0.004f;

    private final Neighbors seen = new Neighbors();
    private float x;
    private float y;

    /** Turns a bird with those that it sees, towards their middle, and away from the closest. */
    public Steering flock(SpatialGrid2 birds, float atX, float atY, float velocityX, float velocityY) {
        birds.within(atX, atY, SIGHT, seen);
        float sumX = 0;
        float sumY = 0;
        float awayX = 0;
        float awayY = 0;
        for (int i = 0; i < seen.size(); i++) {
            float dx = seen.x(i) - atX;
            float dy = seen.y(i) - atY;
            float crowding = 1 / (dx * dx + dy * dy + 1);
            sumX += seen.velocityX(i) * ALIGNMENT + dx * COHESION;
            sumY += seen.velocityY(i) * ALIGNMENT + dy * COHESION;
            awayX -= dx * crowding;
            awayY -= dy * crowding;
        }
        float share = 1f / seen.size(); // A bird sees at least itself.
        return pace(
                velocityX * (1 - ALIGNMENT) + sumX * share + awayX * SEPARATION,
                velocityY * (1 - ALIGNMENT) + sumY * share + awayY * SEPARATION,
                CRUISE);
    }

    /** Turns a hawk towards the birds that it sees. */
    public Steering chase(SpatialGrid2 birds, float atX, float atY, float velocityX, float velocityY) {
        birds.within(atX, atY, HAWK_SIGHT, seen);
        float towardsX = 0;
        float towardsY = 0;
        for (int i = 0; i < seen.size(); i++) {
            towardsX += seen.x(i) - atX;
            towardsY += seen.y(i) - atY;
        }
        float pull = HAWK_AGILITY / length(towardsX, towardsY);
        return pace(velocityX + towardsX * pull, velocityY + towardsY * pull, HAWK_SPEED);
    }

    /** Returns how much of its offset from a hawk a bird adds to its velocity. */
    public static float fear(float distanceSquared) {
        return PANIC * (1 / ((float) Math.sqrt(distanceSquared) + 1) - 1 / (HAWK_SIGHT + 1));
    }

    /** Returns the push back from the sky's edges, along one axis. */
    public static float homeward(float at, float extent) {
        return at < MARGIN ? (MARGIN - at) * HOMING : at > extent - MARGIN ? (extent - MARGIN - at) * HOMING : 0;
    }

    public float x() {
        return x;
    }

    public float y() {
        return y;
    }

    /** Returns the birds that the latest turn took into account. */
    public Neighbors seen() {
        return seen;
    }

    private Steering pace(float velocityX, float velocityY, float wanted) {
        float scale = 1 - RECOVERY + RECOVERY * wanted / length(velocityX, velocityY);
        x = velocityX * scale;
        y = velocityY * scale;
        return this;
    }

    // Never 0, so that it can divide. Math.sqrt is exact, and so the same on every JVM.
    private static float length(float x, float y) {
        return (float) Math.sqrt(x * x + y * y + 1e-6f);
    }
}
