package dev.covey.net.failover;

import dev.covey.ecs.App;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.ecs.save.LoadOptions;
import dev.covey.net.ServerPlugin;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.server.Server;
import dev.covey.net.internal.server.log.LogEntry;
import dev.covey.net.internal.server.log.LoggedMode;
import dev.covey.net.internal.server.log.NodeSnapshot;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Runs a game that has a {@link ServerPlugin} as one node of a replicated state machine. The host brings the log and the election. The
 * leader turns each tick's input into entries of bytes, and nothing is run, sent or acknowledged until the host hands them back as
 * committed. Every node applies those, and so holds the same world and the same players, who resume on whichever node leads.
 *
 * <p>The log may lose an entry, repeat one, or commit one of a deposed leader late. All that it must do is to give every node the same
 * entries in the same order. Presentation and listeners run on every node, but only what they send on the serving one enters the world.
 * Call all methods on the app's thread, between ticks.
 *
 * <pre>{@code
 * LoggedServer node = LoggedServer.of(app); // The game, with its ServerPlugin.
 * node.lead(log::add); // This node has won the election.
 * for (int frame = 0; frame < 60; frame++) {
 *     node.update(16_666_667); // The leader proposes the ticks that are due.
 *     log.forEach(node::apply); // Every node applies what has been committed.
 *     log.clear();
 * }
 * }</pre>
 */
public final class LoggedServer {
    /** The size of the largest entry. A tick with more input takes several. */
    public static final int MAX_ENTRY_BYTES = LogEntry.MAX_BYTES;

    private final LoggedMode mode;

    private LoggedServer(LoggedMode mode) {
        this.mode = mode;
    }

    /**
     * Runs an app's startup and makes it a follower. Every node's app must have had the same setup. From now on only entries change its
     * world: writes from outside, restores, loads and {@link App#tick(TickInput)} are refused.
     *
     * @throws ConfigurationException if the app has no {@link ServerPlugin}, has clients, or is logged already
     * @throws HiddenStateException if the game could not be replayed
     */
    public static LoggedServer of(App app) {
        if (!(app.pluginAccess().driver().orElse(null) instanceof Server server)) {
            throw new ConfigurationException(
                    "This app has no ServerPlugin, so it cannot run under a log. Add one first.");
        }
        app.startup();
        return new LoggedServer(server.changeMode(LoggedMode::new));
    }

    /** Names up to {@code limit} things in which two nodes' {@linkplain #snapshot snapshots} differ: fields of entities, and players. */
    public static List<String> differences(byte[] snapshot, byte[] other, int limit) {
        return NodeSnapshot.decode(snapshot).differences(NodeSnapshot.decode(other), Ranges.positive("limit", limit));
    }

    /** Sets how long a leader's entries may fail to commit before it drops its clients and begins anew. It is 1 second. */
    public LoggedServer commitTimeout(Duration timeout) {
        mode.commitTimeout(Connection.timeoutNanos("commitTimeout", timeout));
        return this;
    }

    /**
     * Makes this node the leader, which it may be before it has caught up. It serves once its first entry has come back.
     *
     * @param log gets each entry to append, in order, and may keep it; it must not block, and may call {@link #apply}
     */
    public void lead(Consumer<byte[]> log) {
        mode.lead(Objects.requireNonNull(log, "log"));
    }

    /** Makes this node a follower. It drops every link, and forgets what it has proposed. */
    public void follow() {
        mode.follow();
    }

    /** Returns whether this node leads, its entries commit, and its world has not stopped. */
    public boolean isServing() {
        return mode.isServing();
    }

    /** Returns how many ticks this node has proposed and not yet applied. At 120 it proposes no more. */
    public int inFlight() {
        return mode.inFlight();
    }

    /** Runs a frame, on any node. The leader proposes the ticks that are due, and a follower leaves the links that arrive unanswered. */
    public void update(long elapsedNanos) {
        mode.update(elapsedNanos);
    }

    /**
     * Applies the next committed entry, and returns whether it ran a step. The leader sends the result at once. A system that throws
     * is no exception here, but a {@link #failure}. After an exception this node cannot go on.
     *
     * @throws FormatException if the entry is damaged
     * @throws ConfigurationException if another {@linkplain #build build} wrote it
     */
    public boolean apply(byte[] entry) {
        return mode.apply(entry);
    }

    /**
     * Puts a message into the next tick that is proposed, or returns false if this node does not serve or 16 MiB wait already. The
     * message is lost if that tick never commits, so repeat one that matters until the world shows it.
     */
    public boolean submit(Object message) {
        return mode.submit(Objects.requireNonNull(message, "message"));
    }

    /** Tells a listener of each message of a type that a committed step was given or has sent, after that step and on every node. */
    public <M> void onSent(Class<M> type, Consumer<? super M> listener) {
        mode.onSent(type, Objects.requireNonNull(listener, "listener"));
    }

    /** Returns the world and its players as of the latest entry. Nodes that have applied the same entries return the same bytes. */
    public byte[] snapshot() {
        return mode.world().snapshot();
    }

    /**
     * Takes on a {@link #snapshot}, through the game's migrations, and becomes a follower. Go on with the entry after it. If the world
     * had stopped, the step that threw is tried again. After an exception this node cannot go on.
     */
    public void load(byte[] snapshot) {
        load(snapshot, LoadOptions.defaults());
    }

    /** Does what {@link #load(byte[])} does, with other limits. */
    public void load(byte[] snapshot, LoadOptions options) {
        mode.follow();
        mode.world().load(snapshot, options);
    }

    /** Returns a hash of the world and its players, to compare with another node's after the same entry. */
    public long digest() {
        return mode.world().digest();
    }

    /** Describes what all nodes must have in common: the game's version, systems, types and content, and the server's options. */
    public GameDescription build() {
        return mode.world().build();
    }

    /** Returns why the world has stopped, if a system has thrown. It stays as it was before that step, and ignores all later entries. */
    public Optional<WorldFailure> failure() {
        return Optional.ofNullable(mode.world().failure());
    }

    /** Returns the bytes of a replay file that ends with the {@link #failure}, and starts at most 600 steps before it. */
    public Optional<byte[]> replay() {
        return Optional.ofNullable(mode.world().replay()).map(byte[]::clone);
    }
}
