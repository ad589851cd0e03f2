package dev.covey.ecs.grid;

import dev.covey.ecs.internal.base.Growth;
import java.util.Arrays;

/** Entities with a position each, in parallel arrays. */
final class Points {
    long[] entities = new long[0];
    float[] x = new float[0];
    float[] y = new float[0];
    float[] z = new float[0];
    int size;

    void clear() {
        size = 0;
    }

    void add(long entity, float atX, float atY, float atZ) {
        resize(size + 1);
        set(size - 1, entity, atX, atY, atZ);
    }

    void set(int index, long entity, float atX, float atY, float atZ) {
        entities[index] = entity;
        x[index] = atX;
        y[index] = atY;
        z[index] = atZ;
    }

    void resize(int count) {
        if (count > entities.length) {
            int capacity = Growth.capacity(entities.length, count);
            entities = Arrays.copyOf(entities, capacity);
            x = Arrays.copyOf(x, capacity);
            y = Arrays.copyOf(y, capacity);
            z = Arrays.copyOf(z, capacity);
        }
        size = count;
    }
}
