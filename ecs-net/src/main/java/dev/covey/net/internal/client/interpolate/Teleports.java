package dev.covey.net.internal.client.interpolate;

import dev.covey.ecs.World;
import dev.covey.net.Teleported;
import dev.covey.net.internal.client.decode.Sample;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds an entity's {@link Teleported} mark. Two moments with a teleport between them are not blended. */
final class Teleports {
    private final StateType type;

    Teleports(Schema schema) {
        type = Objects.requireNonNull(schema.state(World.handleOf(Teleported.class)));
    }

    static @Nullable Object markIn(List<Object> components) {
        for (Object component : components) {
            if (component instanceof Teleported) {
                return component;
            }
        }
        return null;
    }

    /** Returns whether a teleport lies between two marks. Taking the mark off is none. */
    static boolean isBetween(@Nullable Object earlier, @Nullable Object later) {
        return later != null && !later.equals(earlier);
    }

    @Nullable
    Object markIn(@Nullable Sample sample) {
        return sample != null && sample.has(type) ? sample.value(type) : null;
    }
}
