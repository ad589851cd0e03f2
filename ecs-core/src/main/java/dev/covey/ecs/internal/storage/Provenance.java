package dev.covey.ecs.internal.storage;

import dev.covey.ecs.reflect.ValueType;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where the values of a resource or local come from. A server goes by it to tell what may be a secret. */
public final class Provenance {
    private @Nullable Supplier<?> origin;
    private boolean replaced;

    Provenance() {}

    /** Returns the first value, or null if there was none or another has been inserted since. */
    public @Nullable Object origin() {
        return origin == null || replaced ? null : origin.get();
    }

    public boolean isReplaced() {
        return replaced;
    }

    public void startsFrom(Supplier<?> initial) {
        origin = initial;
    }

    /** Notes a value that does not come through a system's parameter. */
    public void noteInsertion(ValueType type, Object value) {
        if (origin == null) {
            Object first = type.freeze(value);
            origin = () -> type.freeze(first);
        } else if (!replaced) {
            replaced = type.compare(origin.get(), value) != 0;
        }
    }
}
