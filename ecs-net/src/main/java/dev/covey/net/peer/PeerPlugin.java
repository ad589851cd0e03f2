package dev.covey.net.peer;

import dev.covey.ecs.App;
import dev.covey.ecs.Dictation;
import dev.covey.ecs.Figures;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.TickDriver;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.replay.Desync;
import dev.covey.net.ClientConnected;
import dev.covey.net.ClientDisconnected;
import dev.covey.net.internal.base.Ranges;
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
 */
public final class PeerPlugin implements Plugin {
    private final PeerOptions options;
    private final int me;
    private final Transports transports;
    private final Checkpoints checkpoints;
    private final Background background;
    private final List<ConfirmationListener> listeners = new CopyOnWriteArrayList<>();
    private Role role;
    private boolean built;
    private @Nullable Session session;

    private PeerPlugin(PeerOptions options, Role role, int me, Transports transports) {
        this.options = options;
        this.role = role;
        this.me = me;
        this.transports = transports;
        checkpoints = new Checkpoints(options);
        background = new Background(options.executor);
    }

    /**
     * Returns a player who starts the match with the other founders. All must have the same state after startup.
     *
     * @param listener where the others reach this player
     * @param others makes the transport that reaches a given player. It is asked at most once for each.
     */
    public static PeerPlugin founder(
            PeerOptions options, int player, ServerTransport listener, IntFunction<ClientTransport> others) {
        Ranges.within("player", player, 0, options.founders - 1);
        Objects.requireNonNull(listener, "listener");
        return new PeerPlugin(options, Role.FOUNDER, player, new Transports(listener, others));
    }

    /**
     * Returns a player who takes a free number in a running match. If the app starts as the match did, or has loaded a
     * {@link #checkpoint} that the others still hold, it needs only a patch.
     */
    public static PeerPlugin joiner(
            PeerOptions options, int player, ServerTransport listener, IntFunction<ClientTransport> others) {
        Ranges.within("player", player, 0, options.players - 1);
        Objects.requireNonNull(listener, "listener");
        return new PeerPlugin(options, Role.JOINER, player, new Transports(listener, others));
    }

    /** Returns a spectator, who follows the first player that has room for it, and another if that one leaves. */
    public static PeerPlugin spectator(PeerOptions options, IntFunction<ClientTransport> players) {
        return new PeerPlugin(options, Role.SPECTATOR, Players.NOBODY, new Transports(null, players));
    }

    @Override
    public void build(App app) {
        if (built) {
            throw new ConfigurationException("This PeerPlugin belongs to another app. Make one for each.");
        }
        built = true;
        PeerContext context =
                new PeerContext(app, me, options, transports, new Frames(options), checkpoints, background, listeners);
        app.pluginAccess().driveTicks(new TickDriver() {
            @Override
            public void tick(Supplier<TickInput> inbox) {
                sessionWith(context).tick(inbox);
            }

            @Override
            public void whilePaused() {
                sessionWith(context).whilePaused();
            }
        });
        app.diagnostics().dictate(Dictation.live("This app is in a peer-to-peer match, whose players must all agree."));
        app.diagnostics().publish("Peers", this::figures);
    }

    /** Adds a listener for the ticks that become final, as a recording or an effect that cannot be undone needs. */
    public PeerPlugin onConfirmed(ConfirmationListener listener) {
        listeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /** Returns what this peer is doing. */
    public Status status() {
        return session().map(Session::status).orElse(role.firstStatus());
    }

    /** Returns why the peer has failed or desynced, in words for a player or a log. */
    public Optional<String> failure() {
        return session().flatMap(Session::failure);
    }

    /** Returns the tick, system, entity and field of a desync, once the other peer's evidence has arrived. */
    public Optional<Desync> desync() {
        return session().flatMap(current -> current.tracer.desync());
    }

    /** Returns why this peer last gave up on a player. Other peers may have seen another reason. */
    public Optional<String> departureReason(int player) {
        return session().flatMap(current -> current.departures.reason(player));
    }

    /** Returns how this peer last got the state of a running match. */
    public Optional<Transfer> transfer() {
        return session().flatMap(Session::transfer);
    }

    /** Returns the latest state that the other peers keep too. Save it, and a restarted game can rejoin by patch. */
    public Optional<Snapshot> checkpoint() {
        return checkpoints.isEmpty()
                ? Optional.empty()
                : Optional.of(checkpoints.newest().state());
    }

    /** Returns the counts so far. */
    public PeerStats stats() {
        return session().map(Session::stats).orElseGet(() -> PeerStats.beforeFirstTick(List.of()));
    }

    /** Leaves the match, if it is still in it, and enters it anew. Call it after losing the others, or after a failure. */
    public void rejoin() {
        leave();
        role = role == Role.SPECTATOR ? role : Role.JOINER;
    }

    @Override
    public void close() {
        leave();
        background.close();
        transports.close();
    }

    private void leave() {
        session().ifPresent(Session::close);
        session = null;
    }

    private Optional<Session> session() {
        return Optional.ofNullable(session);
    }

    // It starts with the first tick, as the handshake covers systems that are added after the plugin.
    private Session sessionWith(PeerContext context) {
        if (session == null) {
            session = new Session(context, role);
        }
        return session;
    }

    private Figures figures() {
        return new Figures(
                "Peer",
                List.of("Round trip, ms", "Loss, %", "Sent, bytes", "Received, bytes"),
                stats().neighbors().stream()
                        .map(neighbor -> Figures.row(
                                Players.nameOf(neighbor.player()),
                                neighbor.roundTrip().toNanos() / 1e6,
                                100 * neighbor.loss(),
                                (double) neighbor.bytesSent(),
                                (double) neighbor.bytesReceived()))
                        .toList());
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
        /** The peer's state differs from another's, so its ticks have stopped. */
        DESYNCED,
        /** The peer could not enter the match. {@link PeerPlugin#failure} says why. */
        FAILED
    }
}
