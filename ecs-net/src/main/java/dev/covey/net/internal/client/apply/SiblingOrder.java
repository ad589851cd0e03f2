package dev.covey.net.internal.client.apply;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Relations;
import dev.covey.ecs.World;
import dev.covey.net.internal.client.decode.Sample;
import dev.covey.net.internal.protocol.RecordNotes;
import dev.covey.net.internal.schema.StateType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the sources of one replicated relationship in the server's order.
 *
 * <p>After {@link #sort}, each target's list begins with the sources whose link the server has confirmed, by rising {@linkplain
 * RecordNotes#rank rank}. Links that the client has predicted or made for itself follow.
 */
final class SiblingOrder {
    private final World world;
    private final StateType type;
    private final Long2ObjectHashMap<Place> places = new Long2ObjectHashMap<>();

    // Those that were linked, moved or ranked anew. All others are still in order among themselves.
    private Set<Entity> unsorted = new LinkedHashSet<>();
    private boolean sorting;

    SiblingOrder(App app, StateType type) {
        world = app.world();
        this.type = type;
        app.pluginAccess().watchOrder(type.handle(), source -> {
            if (!sorting) {
                unsorted.add(source);
            }
        });
    }

    /** Takes an entity's place from a sample. {@code last} is the one that it was last given, if that is known. */
    void note(Entity source, Sample sample, @Nullable Sample last) {
        if (!sample.has(type)) {
            forget(source);
            return;
        }
        long shift = sample.notes.shifts().of(type);
        if (last == null || shift != last.notes.shifts().of(type) || !sample.agreesWith(last, type)) {
            Place place = new Place(type.targetOf(sample.decode(type)), RecordNotes.rank(source.toBits(), shift));
            if (!place.equals(places.put(source.toBits(), place))) {
                unsorted.add(source);
            }
        }
    }

    void forget(Entity source) {
        places.remove(source.toBits());
    }

    void startOver() {
        places.clear();
    }

    void sort() {
        if (unsorted.isEmpty()) {
            return;
        }
        Relations<?> relations = world.relations(type.handle());
        List<Entity> linked = unsorted.stream()
                .filter(source -> relations.target(source).isPresent())
                .toList();
        sorting = true;
        try {
            linked.forEach(source -> world.reorder(source, type.type().javaClass(), Integer.MAX_VALUE));
            for (Entity source : linked) {
                Entity target = relations.target(source).orElseThrow();
                Place place = places.get(source.toBits());
                if (place != null && place.target().equals(target)) {
                    world.reorder(source, type.type().javaClass(), indexFor(place, relations.sources(target)));
                    unsorted.remove(source);
                }
            }
        } finally {
            sorting = false;
        }
        unsorted = new LinkedHashSet<>();
    }

    /** Returns how many of the sorted siblings go before a place. */
    private int indexFor(Place place, List<Entity> siblings) {
        int low = 0;
        int high = siblings.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            Entity sibling = siblings.get(middle);
            Place other = unsorted.contains(sibling) ? null : places.get(sibling.toBits());
            if (other != null && other.target().equals(place.target()) && other.rank() <= place.rank()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private record Place(Entity target, long rank) {}
}
