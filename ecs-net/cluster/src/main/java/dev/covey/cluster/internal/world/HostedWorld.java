package dev.covey.cluster.internal.world;

import dev.covey.cluster.internal.setup.NodeFolder;
import dev.covey.cluster.internal.setup.NodeSettings;
import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.net.failover.LoggedServer;
import dev.covey.net.failover.WorldFailure;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** One world of a node. It is open once it has the state that the whole cluster started it from. */
public final class HostedWorld {
    private final String name;
    private final App app;
    private final LoggedServer server;
    private final NodeSettings settings;
    private final NodeFolder folder;
    private final Set<String> failedInFrames = new HashSet<>();
    private boolean isOpen;
    private boolean isLeading;
    private boolean failureIsReported;

    HostedWorld(String name, App app, NodeSettings settings, NodeFolder folder) {
        this.name = name;
        this.app = app;
        this.settings = settings;
        this.folder = folder;
        server = LoggedServer.of(app);
        server.commitTimeout(settings.leaderTimeout());
    }

    public String name() {
        return name;
    }

    public boolean isOpen() {
        return isOpen;
    }

    public byte[] save() {
        return server.snapshot();
    }

    /** Starts to propose ticks, unless it is doing so. */
    public void lead(Consumer<byte[]> log) {
        if (!isLeading) {
            isLeading = true;
            server.lead(log);
        }
    }

    void follow() {
        if (isLeading) {
            isLeading = false;
            server.follow();
        }
    }

    void open(byte[] state) {
        server.load(state);
        isOpen = true;
        reportFailure();
    }

    void apply(byte[] entry) {
        server.apply(entry);
        reportFailure();
    }

    void update(long elapsedNanos) {
        try {
            server.update(elapsedNanos);
        } catch (SystemFailedException e) {
            // Presentation is no part of the state, so only this frame is lost. It may well throw in every one.
            if (failedInFrames.add(e.system())) {
                settings.log("A frame of the world " + name + " has failed: " + e.getMessage());
            }
        }
    }

    GameDescription description() {
        return server.build();
    }

    long digest() {
        return server.digest();
    }

    /** Returns a copy that shares its unchanged columns with the last one. */
    Snapshot state() {
        return app.pluginAccess().snapshotWithoutInbox();
    }

    WorldStatus status() {
        return new WorldStatus(
                name, app.tickCount(), server.isServing(), server.failure().map(WorldFailure::reason));
    }

    private void reportFailure() {
        if (failureIsReported || server.failure().isEmpty()) {
            return;
        }
        failureIsReported = true;
        WorldFailure failure = server.failure().orElseThrow();
        String replay = server.replay()
                .map(bytes -> " Its replay is " + folder.writeReplay(name, failure.tick(), bytes))
                .orElse("");
        settings.log("The world " + name + " has stopped in tick " + failure.tick() + ": " + failure.reason() + replay);
    }
}
