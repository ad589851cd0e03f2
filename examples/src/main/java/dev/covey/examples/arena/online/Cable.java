package dev.covey.examples.arena.online;

import dev.covey.net.ImpairedTransport;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A client's way to its server, which the player can break to see a connection drop and resume. */
public final class Cable implements ClientTransport {
    // Well within the host's grace period.
    private static final long OUTAGE_NANOS = Duration.ofSeconds(2).toNanos();

    private final ImpairedTransport path;
    private List<Cable> followers = List.of();
    private @Nullable Link link;
    private boolean pulled;
    private long pulledAt;

    public Cable(ImpairedTransport path) {
        this.path = path;
    }

    /** Returns cables to the servers of a cluster. What is done to the first is done to all. */
    public static List<Cable> bundle(List<ImpairedTransport> paths) {
        List<Cable> cables = paths.stream().map(Cable::new).toList();
        cables.get(0).followers = cables.subList(1, cables.size());
        return cables;
    }

    public ImpairedTransport path() {
        return path;
    }

    /** Ends the link with no goodbye, and lets nothing through for two seconds. */
    public void pull() {
        path.quality(path.quality().partitioned(true));
        followers.forEach(Cable::pull);
        pulled = true;
        pulledAt = nanoTime();
        if (link != null) {
            link.close();
        }
    }

    @Override
    public Link open() {
        link = path.open();
        return link;
    }

    @Override
    public long nanoTime() {
        return path.nanoTime();
    }

    @Override
    public void flush() {
        if (pulled && nanoTime() - pulledAt >= OUTAGE_NANOS) {
            pulled = false;
            path.quality(path.quality().partitioned(false));
        }
        followers.forEach(follower -> follower.path.quality(path.quality()));
        path.flush();
    }

    @Override
    public void close() {
        path.close();
    }
}
