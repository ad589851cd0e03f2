package dev.covey.ecs.reflect;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.InvalidDataException;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The checks on a sorted set or map. Its order must follow from its elements, because a comparator is code and no file holds it. */
final class NaturalOrder {
    private NaturalOrder() {}

    static void require(ValueType type, @Nullable Comparator<?> comparator) {
        if (comparator != null && !comparator.equals(Comparator.naturalOrder())) {
            throw new InvalidDataException("a " + type + " has a Comparator, which cannot be saved."
                    + " Put that order in the compareTo of a record, or use a LinkedHashSet or LinkedHashMap.");
        }
    }

    static void requireAllKept(ValueType type, int read, int kept) {
        if (kept < read) {
            throw new FormatException("a " + type + " has " + read + " keys, but compareTo tells only " + kept
                    + " apart. Merge them with convertField, or declare a Set or Map");
        }
    }
}
