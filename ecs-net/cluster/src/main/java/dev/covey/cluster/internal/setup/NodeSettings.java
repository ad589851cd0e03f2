package dev.covey.cluster.internal.setup;

import dev.covey.ecs.App;
import dev.covey.ecs.error.Text;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A node's options, checked and fixed. */
public record NodeSettings(
        Path folder,
        Membership members,
        Secret secret,
        SortedMap<String, Supplier<App>> worlds,
        String build,
        InetSocketAddress monitor,
        Duration leaderTimeout,
        Duration snapshotInterval,
        boolean syncsToDisk,
        Consumer<String> listener) {
    /** Tells the operator of something, in one line. */
    public void log(String event) {
        listener.accept(Text.printable(event));
    }
}
