package dev.covey.net.internal.server.log;

import dev.covey.ecs.App;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.platform.Log;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.ecs.save.LoadOptions;
import dev.covey.ecs.save.Saves;
import dev.covey.net.failover.WorldFailure;
import dev.covey.net.internal.schema.StoredEvents;
import dev.covey.net.internal.server.ServerStages;
import dev.covey.net.internal.server.player.PlayerLedger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that is the same on every node: the app's world, its players, and the place in the log. Only entries and snapshots change it. */
public final class LoggedWorld {
    private static final Log LOG = Log.named("dev.covey.net");

    private final ServerStages stages;
    private final App app;
    private final PlayerLedger.LinkEnder ender;
    private final GameDescription build;
    private final long buildHash;
    private final StoredValues values;
    private final byte[] firstTable;
    private final LogPosition position;
    private final RecentSteps recent;
    private PlayerLedger players;
    private List<Object> undelivered = new ArrayList<>();
    private boolean founded;
    private @Nullable GameClock clock;
    private @Nullable Stop stop;
    private Activity activity = Activity.NONE;

    LoggedWorld(ServerStages stages, PlayerLedger.LinkEnder ender) {
        this.stages = stages;
        this.ender = ender;
        app = stages.app();
        build = BuildDescription.of(app, stages.schema(), stages.settings());
        buildHash = BuildDescription.hashOf(build);
        values = new StoredValues(app.pluginAccess().knownTypes());
        position = new LogPosition(buildHash);
        // Each node has drawn a salt of its own, so the table counts only once the first leader has logged its.
        firstTable = PlayerLedger.tableOf(app.pluginAccess());
        players = emptyLedger();
        players.attachTable(app.pluginAccess());
        app.forgetFuture();
        recent = new RecentSteps(app);
    }

    public GameDescription build() {
        return build.sharedWith(build);
    }

    public @Nullable WorldFailure failure() {
        return stop == null ? null : stop.failure;
    }

    public byte @Nullable [] replay() {
        return stop == null ? null : stop.replay;
    }

    public long digest() {
        ByteWriter state = NodeSnapshot.header(logPart(), playersPart());
        state.writeLong(app.digest());
        return state.digest();
    }

    public byte[] snapshot() {
        return NodeSnapshot.encode(logPart(), playersPart(), app.pluginAccess().snapshotWithoutInbox());
    }

    public void load(byte[] bytes, LoadOptions options) {
        NodeSnapshot snapshot = NodeSnapshot.decode(bytes);
        ByteReader log = new ByteReader(snapshot.log);
        ByteReader ledger = new ByteReader(snapshot.players);
        PlayerLedger loaded = emptyLedger();
        loaded.read(ledger, StoredEvents.read(stages.schema(), log));
        ledger.requireEnd();
        activity = Activity.REPLACING;
        try {
            Saves.load(app, snapshot.save(), options);
        } finally {
            activity = Activity.NONE;
        }
        app.forgetFuture();
        players = loaded;
        players.attachTable(app.pluginAccess());
        position.read(log);
        founded = log.readBoolean();
        clock = log.readBoolean() ? GameClock.read(log) : null;
        undelivered = new ArrayList<>(values.read(log).messages());
        TickInput failed = log.readBoolean() ? values.read(log) : null;
        log.requireEnd();
        stop = null;
        recent.startOver();
        stages.router().drain((type, message) -> {});
        if (failed != null && step(failed)) {
            stages.publish(players);
        }
    }

    PlayerLedger players() {
        return players;
    }

    StoredValues values() {
        return values;
    }

    LogPosition position() {
        return position;
    }

    LogEntry opening(long term) {
        return LogEntry.opening(term, position.rank() + 1, buildHash);
    }

    boolean isFounded() {
        return founded;
    }

    byte[] firstTable() {
        return firstTable;
    }

    void found(byte[] table) {
        founded = true;
        players.found(table);
    }

    @Nullable
    GameClock clock() {
        return clock;
    }

    void clock(GameClock logged) {
        clock = logged;
    }

    boolean isPaused() {
        return clock != null && clock.paused();
    }

    /** Returns a list to go on with, of the messages that wait for a step. */
    List<Object> takeUndelivered() {
        List<Object> taken = undelivered;
        undelivered = new ArrayList<>();
        return taken;
    }

    void keepUndelivered(List<Object> messages) {
        undelivered = messages;
    }

    /** Carries out a step's commands, and returns its input. */
    TickInput prepare(byte[] commands, @Nullable Term proposer) {
        recent.count(commands.length);
        TickInput input = new StepReader(stages, this, proposer, commands).read();
        players.attachTable(app.pluginAccess());
        return input;
    }

    /** Runs a step, and returns false if that has stopped the world. */
    boolean step(TickInput input) {
        stages.beforeStep();
        activity = Activity.STEPPING;
        try {
            app.tick(input);
        } catch (RuntimeException e) {
            if (activity == Activity.STEPPING) {
                halt(input, e);
                return false;
            }
            // The step is complete, and this node must stay level with the others.
            LOG.warning("A listener failed after tick " + app.tickCount() + ".", e);
        } finally {
            activity = Activity.NONE;
        }
        recent.add(input);
        return true;
    }

    void afterStep(TickInput input) {
        if (activity == Activity.STEPPING) {
            activity = Activity.NONE;
            players.afterStep(input);
            players.attachTable(app.pluginAccess());
        }
    }

    void requireOwnChange(String what) {
        if (activity == Activity.NONE) {
            throw new WorldAccessException(
                    "Cannot " + what + ": this server runs under a log, whose entries alone change it."
                            + " Send a message, or start every node from a snapshot with LoggedServer.load.");
        }
    }

    // A failure that the input does not explain has not happened on the other nodes, so it ends this node and not the
    // world.
    private void halt(TickInput input, RuntimeException thrown) {
        if (thrown.getCause() instanceof OutOfMemoryError) {
            throw thrown;
        }
        activity = Activity.REPLACING;
        byte[] replay = recent.reproduce(input);
        if (replay == null) {
            throw new CoveyException(
                    "A step failed on this node, but not when it was run again, so it depends on more than its input. Restart this node. "
                            + thrown.getMessage(),
                    thrown);
        }
        players.attachTableAgain(app.pluginAccess());
        stop = new Stop(input, new WorldFailure(app.tickCount(), String.valueOf(thrown.getMessage())), replay);
        LOG.warning("The world has stopped after tick " + app.tickCount() + ".", thrown);
    }

    private PlayerLedger emptyLedger() {
        return new PlayerLedger(stages.schema(), stages.settings(), stages.lost(), ender);
    }

    private byte[] logPart() {
        ByteWriter out = new ByteWriter();
        StoredEvents.write(stages.schema(), out);
        position.write(out);
        out.writeBoolean(founded);
        out.writeBoolean(clock != null);
        if (clock != null) {
            clock.write(out);
        }
        values.write(new TickInput(undelivered, List.of(), false), out);
        out.writeBoolean(stop != null);
        if (stop != null) {
            values.write(stop.input, out);
        }
        return out.toByteArray();
    }

    private byte[] playersPart() {
        ByteWriter out = new ByteWriter();
        players.write(out);
        return out.toByteArray();
    }

    private enum Activity {
        NONE,
        /** A committed step runs, and is not complete. */
        STEPPING,
        /** A snapshot is loaded, or a failure reproduced. */
        REPLACING
    }

    private static final class Stop {
        final TickInput input;
        final WorldFailure failure;
        final byte[] replay;

        Stop(TickInput input, WorldFailure failure, byte[] replay) {
            this.input = input;
            this.failure = failure;
            this.replay = replay;
        }
    }
}
