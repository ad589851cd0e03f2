package dev.covey.net.internal.server;

import dev.covey.net.internal.protocol.Records;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Every {@link Source} by its key, and those whose make-up has been touched in this frame. */
final class Sources {
    final Tracks tracks = new Tracks();

    /** The entities that their owners look from. */
    final Set<Source> viewpoints = new LinkedHashSet<>();

    // The resources come first, and then the entities by index.
    private final int resourceCount;
    private final List<Source> touched = new ArrayList<>();
    private @Nullable Source[] sources = {};

    // Each source's two tracks again, so that a pass over all entities need not visit the sources.
    private int[] trackPairs = {};

    Sources(int typeCount) {
        resourceCount = typeCount;
    }

    /** Returns the source of a key that a feed holds. */
    Source get(long key) {
        return Objects.requireNonNull(sources[placeOf(key)]);
    }

    int sharedTrack(long key) {
        return trackPairs[2 * placeOf(key)];
    }

    int ownedTrack(long key) {
        return trackPairs[2 * placeOf(key) + 1];
    }

    /** Returns a key's source, which is created if its slot has none or another's, and notes it as touched. */
    Source touch(long key) {
        int place = placeOf(key);
        if (place >= sources.length) {
            sources = Arrays.copyOf(sources, place + 1 + place / 2);
            trackPairs = Arrays.copyOf(trackPairs, 2 * sources.length);
        }
        Source source = sources[place];
        if (source == null || source.key != key) {
            source = new Source(key);
            sources[place] = source;
        }
        if (!source.touched) {
            source.touched = true;
            touched.add(source);
        }
        return source;
    }

    /** Takes note of what a touched source has become. */
    void settle(Source source) {
        int place = placeOf(source.key);
        source.touched = false;
        if (sources[place] == source) {
            sources[place] = source.feeds.isEmpty() ? null : source;
            trackPairs[2 * place] = source.shared;
            trackPairs[2 * place + 1] = source.owned;
        }
    }

    List<Source> touched() {
        return touched;
    }

    void forEach(Consumer<Source> action) {
        Arrays.stream(sources).filter(Objects::nonNull).forEach(action);
    }

    /** Returns a number that is above every entity's index. */
    int indexSpace() {
        return sources.length;
    }

    private int placeOf(long key) {
        return Records.indexOf(key) + (Records.isResource(key) ? -Records.FIRST_RESOURCE_INDEX : resourceCount);
    }
}
