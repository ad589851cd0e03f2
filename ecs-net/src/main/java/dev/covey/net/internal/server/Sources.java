package dev.covey.net.internal.server;

import dev.covey.net.internal.protocol.Records;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every {@link Source} by its key, and those whose make-up has been touched in this frame. */
final class Sources {
    private final @Nullable Source[] resources;
    private final List<Source> touched = new ArrayList<>();
    private @Nullable Source[] entities = new Source[0];

    Sources(int typeCount) {
        resources = new Source[typeCount];
    }

    /** Returns the source of a key that a feed holds. */
    Source get(long key) {
        int index = Records.indexOf(key);
        return Objects.requireNonNull(
                Records.isResource(key) ? resources[index - Records.FIRST_RESOURCE_INDEX] : entities[index]);
    }

    /** Returns a key's source, which is created if its slot has none or another's, and notes it as touched. */
    Source touch(long key) {
        int index = Records.indexOf(key);
        if (!Records.isResource(key) && index >= entities.length) {
            entities = Arrays.copyOf(entities, index + 1 + index / 2);
        }
        Source source = tableOf(key)[slotOf(key)];
        if (source == null || source.key != key) {
            source = new Source(key);
            tableOf(key)[slotOf(key)] = source;
        }
        if (!source.touched) {
            source.touched = true;
            touched.add(source);
        }
        return source;
    }

    void remove(Source source) {
        if (tableOf(source.key)[slotOf(source.key)] == source) {
            tableOf(source.key)[slotOf(source.key)] = null;
        }
    }

    List<Source> touched() {
        return touched;
    }

    void forEach(Consumer<Source> action) {
        Stream.concat(Arrays.stream(resources), Arrays.stream(entities))
                .filter(Objects::nonNull)
                .forEach(action);
    }

    int indexSpace() {
        return entities.length;
    }

    private @Nullable Source[] tableOf(long key) {
        return Records.isResource(key) ? resources : entities;
    }

    private static int slotOf(long key) {
        return Records.indexOf(key) - (Records.isResource(key) ? Records.FIRST_RESOURCE_INDEX : 0);
    }
}
