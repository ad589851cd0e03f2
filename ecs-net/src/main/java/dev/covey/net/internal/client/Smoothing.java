package dev.covey.net.internal.client;

import dev.covey.ecs.Entity;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lets what is drawn of a corrected entity glide from where it was to where it is. The simulation never sees this. */
final class Smoothing {
    private final Schema schema;
    private final long smoothingNanos;
    private final Map<Key, Glide> glides = new HashMap<>();
    private double ticks = 1;
    private long beat;

    Smoothing(Schema schema, long smoothingNanos) {
        this.schema = schema;
        this.smoothingNanos = smoothingNanos;
    }

    void advance(long tickNanos) {
        beat++;
        ticks = (double) smoothingNanos / tickNanos;
        glides.values().removeIf(glide -> beat - glide.beat() >= ticks);
    }

    void noteCorrection(Map<Entity, List<Object>> before, Map<Entity, List<Object>> after) {
        after.forEach((entity, values) -> values.forEach(value -> {
            StateType type = schema.state(value.getClass());
            for (Object wrong : before.getOrDefault(entity, List.of())) {
                if (type != null && ticks > 0 && wrong.getClass() == value.getClass() && !wrong.equals(value)) {
                    glides.put(new Key(entity, type), new Glide(value, apply(entity, type, wrong, 0), beat));
                }
            }
        }));
    }

    /** Adds what is left of the entity's error to a value. */
    Object apply(Entity entity, StateType type, Object value, double overstep) {
        Glide glide = glides.isEmpty() ? null : glides.get(new Key(entity, type));
        return glide == null
                ? value
                : type.quantized()
                        .shift(
                                value,
                                glide.right(),
                                glide.shown(),
                                Math.max(0, 1 - (beat - glide.beat() + overstep) / ticks));
    }

    private record Key(Entity entity, StateType type) {}

    private record Glide(Object right, Object shown, long beat) {}
}
