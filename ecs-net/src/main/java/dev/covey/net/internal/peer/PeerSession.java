package dev.covey.net.internal.peer;

import dev.covey.ecs.TickInput;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.replay.Desync;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.peer.join.MatchEntry;
import dev.covey.net.internal.peer.join.StateSender;
import dev.covey.net.internal.peer.mesh.Mesh;
import dev.covey.net.internal.peer.mesh.MessageKind;
import dev.covey.net.internal.peer.mesh.PeerReport;
import dev.covey.net.internal.peer.mesh.RemotePeer;
import dev.covey.net.internal.peer.mesh.TurnExchange;
import dev.covey.net.internal.peer.player.EntryRole;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.player.PlayerNumbers;
import dev.covey.net.internal.peer.rollback.Rollback;
import dev.covey.net.internal.peer.turn.LocalInput;
import dev.covey.net.internal.peer.turn.TurnLedger;
import dev.covey.net.internal.peer.turn.TurnLog;
import dev.covey.net.peer.PeerPlugin.Status;
import dev.covey.net.peer.PeerStats;
import dev.covey.net.peer.Transfer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One visit to a match, from the first dial on. It leads the peer through its {@linkplain Status states}.
 *
 * <p>A founder goes from waiting to playing once it reaches all other founders. A newcomer is joining until it has
 * loaded a player's state, and then watching. A joiner goes on to playing when a confirmed turn has admitted it. A
 * desync or a failure ends the visit, and only a new session leaves those states. To the game, a peer that plays may
 * show as paused or alone.
 */
public final class PeerSession implements Mesh.AdmissionRule {
    private static final int MAX_MESSAGES_PER_TICK = 4;

    private final DesyncTracer tracer;
    private final Departures departures;

    private final PeerSettings settings;
    private final Supplier<Rollback> startGame;
    private final EntryRole role;
    private final int me;
    private final Mesh mesh;
    private final TurnExchange exchange;
    private final LocalInput local;
    private final TickPacer pace;
    private final StateSender sponsor;
    private final MatchEntry entry;
    private Status status;
    private boolean pausedHere;
    private boolean hadCompany;
    private long setupStartNanos;
    private @Nullable Rollback game;
    private @Nullable String failure;

    public PeerSession(
            int me,
            EntryRole role,
            PeerSettings settings,
            Mesh mesh,
            LocalInput local,
            MatchEntry entry,
            StateSender sponsor,
            DesyncTracer tracer,
            Supplier<Rollback> startGame) {
        this.me = me;
        this.role = role;
        this.settings = settings;
        this.mesh = mesh;
        this.local = local;
        this.entry = entry;
        this.sponsor = sponsor;
        this.tracer = tracer;
        this.startGame = startGame;
        exchange = new TurnExchange(me);
        pace = new TickPacer(settings);
        departures = new Departures(mesh, me, settings);
        local.beginVisit();
        setupStartNanos = mesh.nanoTime();
        status = role.firstStatus();
        game = role == EntryRole.FOUNDER ? startGame.get() : null;
    }

    public Status status() {
        if (status != Status.PLAYING) {
            return status;
        } else if (hadCompany && !hasCompany(game().ledger)) {
            return Status.ALONE;
        }
        return pausedBy().isEmpty() ? Status.PLAYING : Status.PAUSED;
    }

    public List<Integer> pausedBy() {
        if (status != Status.PLAYING) {
            return List.of();
        }
        return Stream.concat(mesh.pausing(game().ledger).stream(), pausedHere ? Stream.of(me) : Stream.empty())
                .sorted()
                .toList();
    }

    public Optional<String> lastRefusal() {
        return Optional.ofNullable(mesh.lastRefusal());
    }

    public Optional<String> failure() {
        return Optional.ofNullable(failure != null ? failure : tracer.finding());
    }

    public Optional<Desync> desync() {
        return tracer.desync();
    }

    public Optional<String> departureReason(int player) {
        return departures.reason(player);
    }

    public Optional<Transfer> transfer() {
        return entry.transfer();
    }

    public PeerCounters counters() {
        List<PeerStats.Neighbor> neighbors =
                mesh.greeted().stream().map(RemotePeer::figures).toList();
        return game == null
                ? PeerCounters.beforeFirstTick(neighbors)
                : new PeerCounters(
                        game.ledger.confirmed(),
                        game.rollbacks(),
                        game.rerunTicks(),
                        pace.stalled(),
                        pace.skipped(),
                        neighbors);
    }

    /** Talks to the others, and runs the ticks that are due. */
    public void tick(Supplier<TickInput> inbox) {
        pausedHere = false;
        leavingOnFailure(() -> advance(inbox));
    }

    /** Talks to the others, and runs no new tick. */
    public void whilePaused() {
        pausedHere = true;
        leavingOnFailure(() -> {
            receive(null);
            send();
        });
    }

    // The others will not wait for a retry, so this peer leaves, with a world that it can go on drawing.
    private void leavingOnFailure(Runnable work) {
        try {
            work.run();
        } catch (SystemFailedException e) {
            if (game != null) {
                fail(e.system() + " threw, so this peer has left the match. Call rejoin() to get the match's state.");
                Rollback failed = game;
                game = null;
                try {
                    failed.undoFailedTick();
                } finally {
                    failed.close();
                }
            }
            throw e;
        }
    }

    private void advance(Supplier<TickInput> inbox) {
        // What the game gave before it could know that it plays is not meant for the first tick.
        boolean wasPlaying = status == Status.PLAYING;
        receive(inbox);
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

    public void close() {
        mesh.abort("The peer has left the match.");
        dropGame();
    }

    /** Takes what has arrived. While the game is paused, the inbox is out of reach. */
    private void receive(@Nullable Supplier<TickInput> inbox) {
        if (game != null && game.isReplaced() && status != Status.DESYNCED) {
            fail(
                    "The game restored a snapshot or loaded a save in the middle of the match. Call rejoin() to get the match's state.");
            dropGame();
        }
        long now = mesh.nanoTime();
        boolean member = isMember();
        mesh.all().forEach(remote -> exchange.receive(remote, game, member, now));
        mesh.greet(now, this);
        mesh.greeted().forEach(remote -> remote.guarded(() -> readMessages(remote)));
        switch (status) {
            case WAITING -> awaitFounders(game().ledger, now);
            case JOINING -> awaitState(inbox, now);
            case WATCHING -> followSponsor(game(), now);
            case PLAYING, PAUSED, ALONE -> followPlayers(game(), now);
            case DESYNCED -> tracer.investigate(game());
            case FAILED -> {}
        }
    }

    private void send() {
        mesh.sweep();
        PeerReport.Stance stance = stance();
        mesh.all().forEach(remote -> exchange.send(remote, game, stance));
        mesh.flush();
        if (game != null) {
            game.throwListenerFailure();
        }
    }

    private void awaitFounders(TurnLedger ledger, long now) {
        mesh.dialBelow(ledger, role, now);
        List<Integer> missing = mesh.unreached(ledger);
        if (missing.isEmpty()) {
            status = Status.PLAYING;
        } else {
            checkSetup("The founders " + missing + " did not arrive", now);
        }
    }

    // Loading the state empties the inbox, so what the player holds down is taken out first. A pause puts both off.
    private void awaitState(@Nullable Supplier<TickInput> inbox, long now) {
        entry.dial(now);
        if (inbox == null) {
            setupStartNanos = now;
            checkSetup("No player sent the match's state", now);
            return;
        }
        local.skip(inbox.get());
        if (entry.fetchState(inbox)) {
            game = startGame.get();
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
        } else if (game.ledger.isOpen(me) && game.ledger.log(me).since() > game.startTick()) {
            status = Status.PLAYING;
            mesh.stopDialingAbove();
        } else if (!entry.sponsor().isLive()) {
            dropGame();
            setupStartNanos = now;
            status = Status.JOINING;
        } else if (role == EntryRole.JOINER) {
            checkSetup("The players " + mesh.unreached(game.ledger) + " could not be reached", now);
        }
    }

    private void followPlayers(Rollback game, long now) {
        game.settle();
        hadCompany |= hasCompany(game.ledger);
        departures.update(game.ledger, now, pausedHere);
        mesh.dialBelow(game.ledger, EntryRole.JOINER, now);
        if (!tracer.check(mesh.playing(game.ledger), game)) {
            status = Status.DESYNCED;
        }
    }

    private void play(Rollback game, Supplier<TickInput> inbox) {
        TurnLedger ledger = game.ledger;
        local.contribute(ledger, game.tick() + settings.inputDelay(), inbox, sponsor.admissions(ledger));
        game.settle();
        if (mesh.pausing(ledger).isEmpty()) {
            pace.play(game, mesh.playing(ledger));
        }
        sponsor.update(ledger);
    }

    private void readMessages(RemotePeer from) {
        for (int i = 0; i < MAX_MESSAGES_PER_TICK && game != null; i++) {
            byte[] message = from.connection.incoming(Connection.MESSAGES).poll(MessageKind.MAX_BYTES);
            if (message == null) {
                return;
            }
            ByteReader in = new ByteReader(message);
            MessageKind kind = MessageKind.read(in);
            if (kind == MessageKind.ALARM) {
                tracer.hear(from, in, isMember() && game.ledger.isOpen(from.player()));
            } else if (kind == MessageKind.REQUEST && !from.dialed) {
                sponsor.request(from, in, game);
            } else {
                throw new FormatException("a " + kind + " was not due");
            }
        }
    }

    private boolean hasCompany(TurnLedger ledger) {
        return IntStream.range(0, ledger.players()).anyMatch(player -> player != me && ledger.isOpen(player));
    }

    @Override
    public boolean isOutsider() {
        return role != EntryRole.FOUNDER && status != Status.PLAYING;
    }

    @Override
    public @Nullable String refusal(EntryRole theirs, int caller) {
        if (status != Status.WAITING && status != Status.PLAYING) {
            return "Player " + me + " is not playing.";
        } else if (theirs == EntryRole.FOUNDER) {
            return status == Status.WAITING && game().ledger.isOpen(caller)
                    ? null
                    : "The match is under way. Enter it as a joiner.";
        } else if (status == Status.WAITING) {
            return "The match has not started.";
        } else if (!game().ledger.isOpen(caller) && !pausedBy().isEmpty()) {
            return "The match is paused.";
        }
        return caller != PlayerNumbers.NOBODY && game().ledger.log(caller).standing() == TurnLog.Standing.CUT
                ? "Player " + caller + " is still leaving."
                : null;
    }

    private void checkSetup(String problem, long now) {
        long limit = settings.setupNanos();
        String reason = now - setupStartNanos > limit
                ? problem + " within " + limit / 1_000_000 + " ms." + mesh.troubles()
                : mesh.incompatibility();
        if (reason != null) {
            fail(reason);
        }
    }

    private void fail(String reason) {
        failure = reason;
        mesh.abort(reason);
        status = Status.FAILED;
    }

    private boolean isMember() {
        return status == Status.WAITING
                || status == Status.PLAYING
                || (status == Status.DESYNCED && game().ledger.isOpen(me));
    }

    private PeerReport.Stance stance() {
        if (isMember()) {
            return pausedHere ? PeerReport.Stance.PAUSED : PeerReport.Stance.PLAYING;
        }
        return status == Status.WATCHING && entry.isReadyToPlay(game())
                ? PeerReport.Stance.READY
                : PeerReport.Stance.WATCHING;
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
