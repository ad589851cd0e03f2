package dev.covey.ecs.reflect;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes the {@code EnumSet} and {@code EnumMap} of an enum that is known only by its description. */
@SuppressWarnings("unchecked") // Both check each element against the enum's class.
final class EnumCollections {
    private EnumCollections() {}

    static <E extends Enum<E>> Set<E> setOf(EnumType type, List<Object> elements) {
        Set<E> set = EnumSet.noneOf(EnumCollections.<E>classOf(type));
        elements.forEach(each -> set.add((E) each));
        return set;
    }

    static <E extends Enum<E>> Map<E, Object> mapOf(EnumType type, Map<Object, Object> entries) {
        Map<E, Object> map = new EnumMap<>(EnumCollections.<E>classOf(type));
        entries.forEach((key, value) -> map.put((E) key, value));
        return map;
    }

    private static <E extends Enum<E>> Class<E> classOf(EnumType type) {
        return ((Enum<E>) type.constants().get(0)).getDeclaringClass();
    }
}
