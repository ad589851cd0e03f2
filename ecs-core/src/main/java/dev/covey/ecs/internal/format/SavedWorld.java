package dev.covey.ecs.internal.format;

import dev.covey.ecs.internal.snapshot.WorldImage;
import java.util.Comparator;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A world as a file has it. Types that differ from the game's are foreign, and relationships are orders and not lists.
 *
 * @param siblingOrders for each relationship, the slots of its sources in list order
 * @param unmetRequirements those of the saved game that some entity did not meet, because a component was taken from it; null
 *     for format 1, which does not say
 */
public record SavedWorld(
        WorldImage image,
        SortedMap<String, int[]> siblingOrders,
        @Nullable SortedSet<Requirement> unmetRequirements) {
    /** Returns a world with nothing in it. */
    public static SavedWorld empty() {
        return new SavedWorld(new WorldImage(), new TreeMap<>(), new TreeSet<>());
    }

    /** Returns what a file of a running world's image holds. */
    public static SavedWorld of(WorldImage image) {
        SortedMap<String, int[]> orders = new TreeMap<>();
        image.relations.forEach((name, lists) -> {
            IntArrayList sources = new IntArrayList();
            lists.forEachSource(sources::addInt);
            orders.put(name, sources.toIntArray());
        });
        return new SavedWorld(image, orders, new RequiredComponents(image).unmet());
    }

    public int formatVersion() {
        return unmetRequirements == null ? 1 : FileKind.VERSION;
    }

    /** One component's need of another, by their stable names. */
    public record Requirement(String holder, String required) implements Comparable<Requirement> {
        private static final Comparator<Requirement> ORDER =
                Comparator.comparing(Requirement::holder).thenComparing(Requirement::required);

        @Override
        public int compareTo(Requirement other) {
            return ORDER.compare(this, other);
        }
    }
}
