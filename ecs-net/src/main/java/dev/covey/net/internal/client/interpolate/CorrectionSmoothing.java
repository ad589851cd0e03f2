package dev.covey.net.internal.client.interpolate;

import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.transform.Transform2;
import dev.covey.ecs.transform.Transform3;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lets what is drawn of an entity that was corrected, or has changed hands, glide from where it was to where it is. The simulation never sees this. */
public final class CorrectionSmoothing {
    private final Schema schema;
    private final long smoothingNanos;
    private final Map<Key, Glide> glides = new HashMap<>();
    private double ticks = 1;
    private long beat;

    public CorrectionSmoothing(Schema schema, long smoothingNanos) {
        this.schema = schema;
        this.smoothingNanos = smoothingNanos;
    }

    public void advance(long tickNanos) {
        beat++;
        ticks = (double) smoothingNanos / tickNanos;
        if (!glides.isEmpty()) {
            glides.values().removeIf(glide -> beat - glide.beat() >= ticks);
        }
    }

    public void noteCorrection(Map<Entity, List<Object>> before, Map<Entity, List<Object>> after) {
        after.forEach((entity, values) -> glide(entity, before.getOrDefault(entity, List.of()), values));
    }

    /** Starts to glide from an entity's components as they were drawn to others. It snaps if one side has a teleport. */
    void glide(Entity entity, List<Object> before, List<Object> after) {
        Object mark = Teleports.markIn(after);
        if (!Objects.equals(mark, Teleports.markIn(before))) {
            glides.keySet().removeIf(key -> key.entity().equals(entity));
            return;
        }
        boolean sameParent = Objects.equals(Interpolator.parentIn(before), Interpolator.parentIn(after));
        for (Object value : after) {
            StateType type = schema.state(World.handleOfValue(value));
            // Transforms under two parents are in different coordinates, so their difference is no error.
            if (type != null && !sameParent && (value instanceof Transform2 || value instanceof Transform3)) {
                glides.remove(new Key(entity, type));
                continue;
            }
            for (Object wrong : before) {
                if (type != null && ticks > 0 && World.handleOfValue(wrong) == type.handle() && !wrong.equals(value)) {
                    glides.put(
                            new Key(entity, type), new Glide(value, apply(entity, type, wrong, mark, 0), mark, beat));
                }
            }
        }
    }

    boolean isIdle() {
        return glides.isEmpty();
    }

    /** Adds what is left of the entity's error to a value, unless that has a later teleport's mark. */
    Object apply(Entity entity, StateType type, Object value, @Nullable Object mark, double overstep) {
        Glide glide = glides.isEmpty() ? null : glides.get(new Key(entity, type));
        return glide == null || Teleports.isBetween(glide.mark(), mark)
                ? value
                : type.quantized()
                        .shift(
                                value,
                                glide.right(),
                                glide.shown(),
                                Math.max(0, 1 - (beat - glide.beat() + overstep) / ticks));
    }

    private record Key(Entity entity, StateType type) {}

    private record Glide(
            Object right, Object shown, @Nullable Object mark, long beat) {}
}
