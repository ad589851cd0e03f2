package dev.covey.net.peer;

import dev.covey.ecs.App;
import dev.covey.ecs.ExternalControl;
import dev.covey.ecs.Figures;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.TickDriver;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.replay.Desync;
import dev.covey.net.ClientConnected;
import dev.covey.net.ClientDisconnected;
import dev.covey.net.internal.peer.DesyncTracer;
import dev.covey.net.internal.peer.PeerCounters;
import dev.covey.net.internal.peer.PeerSession;
import dev.covey.net.internal.peer.join.BackgroundWork;
import dev.covey.net.internal.peer.join.MatchEntry;
import dev.covey.net.internal.peer.join.StateReceiver;
import dev.covey.net.internal.peer.join.StateSender;
import dev.covey.net.internal.peer.mesh.MatchDescription;
import dev.covey.net.internal.peer.mesh.Mesh;
import dev.covey.net.internal.peer.mesh.PeerTransports;
import dev.covey.net.internal.peer.player.EntryRole;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.player.PlayerNumbers;
import dev.covey.net.internal.peer.rollback.Checkpoints;
import dev.covey.net.internal.peer.rollback.Rollback;
import dev.covey.net.internal.peer.turn.LocalInput;
import dev.covey.net.internal.peer.turn.TurnCodec;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.ServerTransport;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes an app one peer of a match in which only inputs travel. It guesses that the others' inputs hold, and when they did
 * not, it rewinds and runs the ticks again.
 *
 * <p>Give the local player's input to {@link App#input(Object)}, and read everybody's from {@link Inputs}. Systems learn who
 * plays from {@link ClientConnected} and {@link ClientDisconnected}, which reach every peer in the same tick. One call of
 * {@link App#tick()} may run no tick, or several. Closing the app leaves the match and closes the transports.
 *
 * <pre>{@code
 * PeerOptions options = PeerOptions.of(2, Rules.Pad.class); // Two players, and their @Input record.
 * app.addPlugins(PeerPlugin.founder(options, me, network.listen("p" + me), to -> network.connect("p" + to)));
 * }</pre>
 */
public final class PeerPlugin implements Plugin {
    private final PeerSettings settings;
    private final int me;
    private final PeerTransports transports;
    private final Checkpoints checkpoints;
    private final BackgroundWork background;
    private final List<ConfirmationListener> listeners = new CopyOnWriteArrayList<>();
    private EntryRole role;
    private boolean built;
    private @Nullable PeerSession session;

    private PeerPlugin(PeerOptions options, EntryRole role, int me, PeerTransports transports) {
        settings = options.settings();
        this.role = role;
        this.me = me;
        this.transports = transports;
        checkpoints = new Checkpoints(settings);
        background = new BackgroundWork(settings.executor());
    }

    /**
     * Returns a player who starts the match with the other founders. All must have the same state after startup.
     *
     * @param listener where the others reach this player
     * @param others makes the transport that reaches a given player. It is asked at most once for each.
     */
    public static PeerPlugin founder(
            PeerOptions options, int player, ServerTransport listener, IntFunction<ClientTransport> others) {
        Ranges.within("player", player, 0, options.settings().founders() - 1);
        Objects.requireNonNull(listener, "listener");
        return new PeerPlugin(options, EntryRole.FOUNDER, player, new PeerTransports(listener, others));
    }

    /**
     * Returns a player who takes a free number in a running match. If the app starts as the match did, or has loaded a
     * {@link #checkpoint} that the others still hold, it needs only a patch.
     */
    public static PeerPlugin joiner(
            PeerOptions options, int player, ServerTransport listener, IntFunction<ClientTransport> others) {
        Ranges.within("player", player, 0, options.settings().players() - 1);
        Objects.requireNonNull(listener, "listener");
        return new PeerPlugin(options, EntryRole.JOINER, player, new PeerTransports(listener, others));
    }

    /** Returns a spectator, who follows the first player that has room for it, and another if that one leaves. */
    public static PeerPlugin spectator(PeerOptions options, IntFunction<ClientTransport> players) {
        return new PeerPlugin(options, EntryRole.SPECTATOR, PlayerNumbers.NOBODY, new PeerTransports(null, players));
    }

    @Override
    public void build(App app) {
        if (built) {
            throw new ConfigurationException("This PeerPlugin belongs to another app. Make one for each.");
        }
        built = true;
        TurnCodec turns = new TurnCodec(settings);
        LocalInput local = new LocalInput(turns, me);
        app.pluginAccess().driveTicks(new TickDriver() {
            @Override
            public void tick(Supplier<TickInput> inbox) {
                sessionWith(app, turns, local).tick(inbox);
            }

            @Override
            public void whilePaused() {
                sessionWith(app, turns, local).whilePaused();
            }
        });
        app.diagnostics()
                .declareControl(
                        ExternalControl.live("This app is in a peer-to-peer match, whose players must all agree."));
        app.diagnostics().publish("Peers", this::figures);
    }

    /** Adds a listener for the ticks that become final, as a recording or an effect that cannot be undone needs. */
    public PeerPlugin onConfirmed(ConfirmationListener listener) {
        listeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /** Returns what this peer is doing. */
    public Status status() {
        return session().map(PeerSession::status).orElse(role.firstStatus());
    }

    /** Returns why the peer has failed or desynced, in words for a player or a log. */
    public Optional<String> failure() {
        return session().flatMap(PeerSession::failure);
    }

    /**
     * Returns why a handshake with this peer was last refused: the two differ in their game, password or release of Covey. A peer
     * that turns a stranger away does not fail, and tells of it here.
     */
    public Optional<String> lastRefusal() {
        return session().flatMap(PeerSession::lastRefusal);
    }

    /** Returns the players who keep the match {@linkplain Status#PAUSED paused}, this one included, in ascending order. */
    public List<Integer> pausedBy() {
        return session().map(PeerSession::pausedBy).orElse(List.of());
    }

    /** Returns the tick, system, entity and field of a desync, once the other peer's evidence has arrived. */
    public Optional<Desync> desync() {
        return session().flatMap(PeerSession::desync);
    }

    /** Returns why this peer last gave up on a player. Other peers may have seen another reason. */
    public Optional<String> departureReason(int player) {
        return session().flatMap(current -> current.departureReason(player));
    }

    /** Returns how this peer last got the state of a running match. */
    public Optional<Transfer> transfer() {
        return session().flatMap(PeerSession::transfer);
    }

    /** Returns the latest state that the other peers keep too. Save it, and a restarted game can rejoin by patch. */
    public Optional<Snapshot> checkpoint() {
        return checkpoints.isEmpty()
                ? Optional.empty()
                : Optional.of(checkpoints.newest().state());
    }

    /** Returns the counts so far. */
    public PeerStats stats() {
        return new PeerStats(session == null ? PeerCounters.beforeFirstTick(List.of()) : session.counters());
    }

    /** Leaves the match, if it is still in it, and enters it anew. Call it after losing the others, or after a failure. */
    public void rejoin() {
        leave();
        role = role == EntryRole.SPECTATOR ? role : EntryRole.JOINER;
    }

    @Override
    public void close() {
        leave();
        background.close();
        transports.close();
    }

    private void leave() {
        session().ifPresent(PeerSession::close);
        session = null;
    }

    private Optional<PeerSession> session() {
        return Optional.ofNullable(session);
    }

    // It starts with the first tick, as the handshake covers systems that are added after the plugin.
    private PeerSession sessionWith(App app, TurnCodec turns, LocalInput local) {
        if (session == null) {
            checkpoints.startFrom(app);
            Mesh mesh = new Mesh(me, transports, settings, new MatchDescription(app, settings, turns));
            MatchEntry entry = new MatchEntry(
                    me,
                    settings.players(),
                    role,
                    mesh,
                    sponsor -> new StateReceiver(sponsor, app, settings, checkpoints, background));
            session = new PeerSession(
                    me,
                    role,
                    settings,
                    mesh,
                    local,
                    entry,
                    new StateSender(settings, checkpoints, background),
                    new DesyncTracer(app, me, settings),
                    () -> new Rollback(app, settings, checkpoints, listeners, turns));
        }
        return session;
    }

    private Figures figures() {
        return new Figures(
                        "Peer",
                        List.of("Round trip, ms", "Loss, %", "Sent, bytes", "Received, bytes"),
                        stats().neighbors().stream()
                                .map(neighbor -> Figures.row(
                                        PlayerNumbers.nameOf(neighbor.player()),
                                        neighbor.roundTrip().toNanos() / 1e6,
                                        100 * neighbor.loss(),
                                        (double) neighbor.bytesSent(),
                                        (double) neighbor.bytesReceived()))
                                .toList())
                .withTotals(2, 3);
    }

    /** What a peer is doing. */
    public enum Status {
        /** A founder waits for the others. No ticks run. */
        WAITING,
        /** A newcomer looks for the match and gets its state. No ticks run. */
        JOINING,
        /** A spectator, or a newcomer who is not yet admitted, runs the ticks that a player has confirmed. */
        WATCHING,
        /** The peer plays. */
        PLAYING,
        /** This player or another has {@linkplain App#paused paused} its app, so no player runs ticks. */
        PAUSED,
        /**
         * All the other players have left or been lost. Ticks go on, and others can join. If it is this peer that was cut off,
         * {@link PeerPlugin#rejoin} brings it back to them.
         */
        ALONE,
        /** The peer's state differs from another's, so its ticks have stopped. */
        DESYNCED,
        /** The peer could not enter the match, or the game replaced its state. {@link PeerPlugin#failure} says why. */
        FAILED
    }
}
