package dev.covey.examples.boids;

import dev.covey.ecs.Resource;

/** The space in which all fly. It grows with the flock, which is therefore always as dense. */
@Resource(mutable = false)
public record Sky(int birds, float width, float height) {
    public static final int MAX_BIRDS = 500_000;
    private static final float AREA_PER_BIRD = 100;

    public Sky {
        if (birds < 1 || birds > MAX_BIRDS || !(width > 0 && height > 0)) {
            throw new IllegalArgumentException(
                    "birds=" + birds + " width=" + width + " height=" + height + " is no sky");
        }
    }

    public static Sky of(int birds) {
        float unit = (float) Math.sqrt(Math.max(birds, 2000) * AREA_PER_BIRD / (16 * 9));
        return new Sky(birds, 16 * unit, 9 * unit);
    }
}
