package dev.covey.net.internal.server;

import dev.covey.ecs.Entity;
import dev.covey.ecs.PluginAccess;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A feed for each type that the server watches. Those of the replicated types come first, and have their ids. */
final class Feeds {
    private final PluginAccess access;
    private final Schema schema;
    private final List<Feed> feeds = new ArrayList<>();
    private final Map<Feed, Feed.RowAction> readers = new LinkedHashMap<>();

    Feeds(PluginAccess access, Schema schema) {
        this.access = access;
        this.schema = schema;
        for (StateType type : schema.states()) {
            feeds.add(new Feed(type.id(), access.watch(type.javaClass()), Records.resourceKey(type)));
        }
    }

    /** Returns the feed of a replicated type, or adds one for another component. */
    Feed watch(Class<?> javaClass) {
        StateType replicated = schema.state(javaClass);
        if (replicated != null) {
            return feeds.get(replicated.id());
        }
        Feed added = new Feed(feeds.size(), access.watch(javaClass), Entity.NONE.toBits());
        feeds.add(added);
        return added;
    }

    /** Does what {@link #watch(Class)} does, and gives a reader each row that arrives or changes. */
    Feed watch(Class<?> javaClass, Feed.RowAction reader) {
        Feed feed = watch(javaClass);
        readers.put(feed, reader);
        return feed;
    }

    /** Touches each source that has gained or lost a type, and runs the readers. */
    void update(Sources sources) {
        // All departures come first, so that a slot's former occupant is done with before the next arrives.
        for (Feed feed : feeds) {
            feed.departures(key -> sources.touch(key).feeds.clear(feed.id));
        }
        for (Feed feed : feeds) {
            Feed.RowAction reader = readers.get(feed);
            feed.arrivals((key, block, row) -> {
                sources.touch(key).feeds.set(feed.id);
                if (reader != null) {
                    reader.accept(key, block, row);
                }
            });
        }
        readers.forEach(Feed::changes);
    }

    /** Ends the frame. Only what happens from now on counts as a change. */
    void pass() {
        feeds.forEach(feed -> feed.watch().markSeen());
    }
}
