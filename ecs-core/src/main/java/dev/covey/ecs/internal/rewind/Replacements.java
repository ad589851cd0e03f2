package dev.covey.ecs.internal.rewind;

import dev.covey.ecs.reflect.DataType;
import java.util.HashMap;
import java.util.Map;

/** The entities whose places others have taken, for as long as the journal can still name them. */
final class Replacements {
    private final Map<Long, Heir> heirs = new HashMap<>();

    /** Notes a replacement that was made before a tick. */
    void add(long former, long heir, long tick) {
        heirs.put(former, new Heir(heir, tick));
    }

    void forgetUpTo(long tick) {
        heirs.values().removeIf(heir -> heir.tick() <= tick);
    }

    /** Returns the entity that stands for one now, which is mostly itself. */
    long heirOf(long entity) {
        Heir heir = heirs.isEmpty() ? null : heirs.get(entity);
        return heir == null ? entity : heir.entity();
    }

    Object withHeirs(DataType<?> type, Object value) {
        return heirs.isEmpty() ? value : type.valueType().freeze(value, this::heirOf);
    }

    private record Heir(long entity, long tick) {}
}
