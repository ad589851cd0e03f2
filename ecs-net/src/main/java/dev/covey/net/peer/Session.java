package dev.covey.net.peer;

import dev.covey.ecs.TickInput;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.peer.PeerPlugin.Status;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One visit to a match, from the first dial on. It leads the peer through its {@linkplain Status states}. */
final class Session {
    private static final int MAX_MESSAGES_PER_TICK = 4;

    final DesyncTracer tracer;
    final Departures departures;

    private final PeerContext context;
    private final Role role;
    private final int me;
    private final Mesh mesh;
    private final FrameExchange exchange;
    private final LocalInput local;
    private final Pace pace;
    private final Sponsor sponsor;
    private final MatchEntry entry;
    private Status status;
    private long setupStartNanos;
    private @Nullable Rollback game;
    private @Nullable String failure;

    Session(PeerContext context, Role role) {
        this.context = context;
        this.role = role;
        me = context.me();
        mesh = new Mesh(context, this::refusal);
        entry = new MatchEntry(context, role, mesh);
        exchange = new FrameExchange(me);
        local = new LocalInput(context.frames(), me);
        pace = new Pace(context.options());
        sponsor = new Sponsor(context);
        tracer = new DesyncTracer(context.app(), me, context.options());
        departures = new Departures(mesh, me, context.options());
        setupStartNanos = context.transports().nanoTime();
        status = role.firstStatus();
        context.checkpoints().startFrom(context.app());
        game = role == Role.FOUNDER
                ? new Rollback(context, context.checkpoints().newest())
                : null;
    }

    Status status() {
        return status;
    }

    Optional<String> failure() {
        return Optional.ofNullable(failure != null ? failure : tracer.finding());
    }

    Optional<Transfer> transfer() {
        return entry.transfer();
    }

    PeerStats stats() {
        List<PeerStats.Neighbor> neighbors =
                mesh.greeted().stream().map(Remote::figures).toList();
        return game == null ? PeerStats.beforeFirstTick(neighbors) : PeerStats.of(game, pace, neighbors);
    }

    /** Talks to the others, and runs the ticks that are due. */
    void tick(Supplier<TickInput> inbox) {
        // What the game gave before it could know that it plays is not meant for the first tick.
        boolean wasPlaying = status == Status.PLAYING;
        receive();
        if (wasPlaying && status == Status.PLAYING) {
            play(game(), inbox);
        } else {
            local.skip(inbox.get());
            if (status == Status.WATCHING) {
                pace.watch(game());
            }
        }
        send();
    }

    /** Talks to the others, and runs no new tick. */
    void whilePaused() {
        receive();
        send();
    }

    void close() {
        mesh.abort("The peer has left the match.");
        dropGame();
    }

    private void receive() {
        long now = context.transports().nanoTime();
        boolean member = isMember();
        mesh.all().forEach(remote -> exchange.receive(remote, game, member, now));
        mesh.greet(now);
        mesh.greeted().forEach(remote -> remote.guarded(() -> readMessages(remote)));
        switch (status) {
            case WAITING -> awaitFounders(game().ledger, now);
            case JOINING -> awaitState(now);
            case WATCHING -> followSponsor(game(), now);
            case PLAYING -> followPlayers(game(), now);
            case DESYNCED -> tracer.investigate(game());
            case FAILED -> {}
        }
    }

    private void send() {
        mesh.sweep();
        Report.Stance stance = stance();
        mesh.all().forEach(remote -> exchange.send(remote, game, stance));
        context.transports().flush();
    }

    private void awaitFounders(Ledger ledger, long now) {
        mesh.dialBelow(ledger, role, now);
        List<Integer> missing = mesh.unreached(ledger);
        if (missing.isEmpty()) {
            status = Status.PLAYING;
        } else {
            checkSetup("The founders " + missing + " did not arrive", now);
        }
    }

    private void awaitState(long now) {
        entry.dial(now);
        Checkpoint loaded = entry.fetchState();
        if (loaded != null) {
            context.checkpoints().add(loaded);
            game = new Rollback(context, loaded);
            status = Status.WATCHING;
        } else {
            checkSetup("No player sent the match's state", now);
        }
    }

    private void followSponsor(Rollback game, long now) {
        entry.dial(now);
        game.settle();
        if (!tracer.check(List.of(entry.sponsor()), game)) {
            status = Status.DESYNCED;
        } else if (game.ledger.isOpen(me) && game.ledger.track(me).since() > game.startTick()) {
            status = Status.PLAYING;
            mesh.stopDialingAbove();
        } else if (!entry.sponsor().isLive()) {
            dropGame();
            setupStartNanos = now;
            status = Status.JOINING;
        } else if (role == Role.JOINER) {
            checkSetup("The players " + mesh.unreached(game.ledger) + " could not be reached", now);
        }
    }

    private void followPlayers(Rollback game, long now) {
        game.settle();
        departures.update(game.ledger, now);
        mesh.dialBelow(game.ledger, Role.JOINER, now);
        if (!tracer.check(mesh.playing(game.ledger), game)) {
            status = Status.DESYNCED;
        }
    }

    private void play(Rollback game, Supplier<TickInput> inbox) {
        Ledger ledger = game.ledger;
        local.contribute(ledger, game.tick() + context.options().inputDelay, inbox, sponsor.admissions(ledger));
        game.settle();
        pace.play(game, mesh.playing(ledger));
        sponsor.update(ledger);
    }

    private void readMessages(Remote from) {
        for (int i = 0; i < MAX_MESSAGES_PER_TICK && game != null; i++) {
            byte[] message = from.connection.incoming(Connection.MESSAGES).poll(MessageKind.MAX_BYTES);
            if (message == null) {
                return;
            }
            ByteReader in = new ByteReader(message);
            MessageKind kind = MessageKind.read(in);
            if (kind == MessageKind.ALARM) {
                tracer.hear(from, in, isMember() && game.ledger.isOpen(from.player));
            } else if (kind == MessageKind.REQUEST && !from.dialed) {
                sponsor.request(from, in, game);
            } else {
                throw new FormatException("a " + kind + " was not due");
            }
        }
    }

    private @Nullable String refusal(Role theirs, int caller) {
        if (status != Status.WAITING && status != Status.PLAYING) {
            return "Player " + me + " is not playing.";
        } else if (theirs == Role.FOUNDER) {
            return status == Status.WAITING && game().ledger.isOpen(caller)
                    ? null
                    : "The match is under way. Enter it as a joiner.";
        } else if (status == Status.WAITING) {
            return "The match has not started.";
        }
        return caller != Players.NOBODY && game().ledger.track(caller).standing() == Track.Standing.CUT
                ? "Player " + caller + " is still leaving."
                : null;
    }

    private void checkSetup(String problem, long now) {
        long limit = context.options().setupNanos;
        failure = now - setupStartNanos > limit
                ? problem + " within " + limit / 1_000_000 + " ms." + mesh.troubles()
                : mesh.incompatibility();
        if (failure != null) {
            mesh.abort(failure);
            status = Status.FAILED;
        }
    }

    private boolean isMember() {
        return status == Status.WAITING
                || status == Status.PLAYING
                || (status == Status.DESYNCED && game().ledger.isOpen(me));
    }

    private Report.Stance stance() {
        if (isMember()) {
            return Report.Stance.PLAYING;
        }
        return status == Status.WATCHING && entry.isReadyToPlay(game()) ? Report.Stance.READY : Report.Stance.WATCHING;
    }

    private Rollback game() {
        return Objects.requireNonNull(game);
    }

    private void dropGame() {
        if (game != null) {
            game.close();
            game = null;
        }
    }
}
