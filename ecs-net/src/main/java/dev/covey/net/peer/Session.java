package dev.covey.net.peer;

import dev.covey.ecs.App;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.peer.PeerPlugin.Status;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One visit to a match, from the first dial on. It leads the peer through its {@linkplain Status states}. */
final class Session {
    private static final int MAX_LETTERS_PER_TICK = 4;

    final Inquiry inquiry;
    final Departures departures;

    private final Equipment kit;
    private final Role role;
    private final int me;
    private final Mesh mesh;
    private final Gossip gossip;
    private final LocalInput local;
    private final Pace pace;
    private final Sponsor sponsor;
    private Status status;
    private long setupStartNanos;
    private int nextHost;
    private @Nullable Rollback game;
    private @Nullable Newcomer newcomer;
    private @Nullable String failure;

    Session(Equipment kit, Role role) {
        this.kit = kit;
        this.role = role;
        App app = kit.app();
        me = kit.addresses().me;
        mesh = new Mesh(kit.addresses(), kit.options(), new Terms(app, kit.options(), kit.frames()), this::refusal);
        gossip = new Gossip(me);
        local = new LocalInput(kit.frames(), me);
        pace = new Pace(kit.options());
        sponsor = new Sponsor(kit);
        inquiry = new Inquiry(app, me, kit.options());
        departures = new Departures(mesh, me, kit.options());
        setupStartNanos = kit.addresses().nanoTime();
        status = role.firstStatus();
        if (kit.checkpoints().isEmpty()) {
            long digest = app.digest();
            kit.checkpoints()
                    .add(new Checkpoint(
                            app.snapshot(), digest, digest, Roster.ofFounders(app.tickCount(), kit.options())));
        }
        game = role == Role.FOUNDER ? new Rollback(kit, kit.checkpoints().newest()) : null;
    }

    Status status() {
        return status;
    }

    Optional<String> failure() {
        return Optional.ofNullable(failure != null ? failure : inquiry.finding());
    }

    Optional<Transfer> transfer() {
        return Optional.ofNullable(newcomer).map(Newcomer::transfer);
    }

    PeerStats stats() {
        List<PeerStats.Neighbor> neighbors =
                mesh.greeted().stream().map(Remote::figures).toList();
        return game == null ? PeerStats.beforeFirstTick(neighbors) : PeerStats.of(game, pace, neighbors);
    }

    /** Does one tick's work. With no inbox, time stands still: it talks to the others, and runs no new tick. */
    void update(@Nullable Supplier<TickInput> inbox) {
        long now = kit.addresses().nanoTime();
        boolean playing = isMember();
        for (Remote remote : mesh.all()) {
            gossip.receive(remote, game, playing, now);
        }
        mesh.greet(now);
        mesh.greeted().forEach(remote -> remote.guarded(() -> readLetters(remote)));
        if (inbox != null && status != Status.PLAYING) {
            local.skip(inbox.get());
        }
        switch (status) {
            case WAITING -> gather(now);
            case JOINING -> join(now);
            case WATCHING -> watch(game(), inbox != null, now);
            case PLAYING -> play(game(), inbox, now);
            case DESYNCED -> inquiry.investigate(game());
            case FAILED -> {}
        }
        mesh.sweep();
        Report.Stance stance = stance();
        mesh.all().forEach(remote -> gossip.send(remote, game, stance));
        kit.addresses().flush();
    }

    void close() {
        mesh.abort("The peer has left the match.");
        dropGame();
    }

    private void gather(long now) {
        List<Integer> missing = unreached(game().ledger);
        missing.stream().filter(player -> player < me).forEach(player -> mesh.dial(player, role, now));
        if (missing.isEmpty()) {
            status = Status.PLAYING;
        } else {
            checkSetup("The founders " + missing + " did not arrive", now);
        }
    }

    private void join(long now) {
        dialAsGuest(now);
        if (newcomer == null || !newcomer.sponsor.isLive()) {
            newcomer = mesh.greeted().stream()
                    .findFirst()
                    .map(host -> new Newcomer(host, kit))
                    .orElse(null);
        }
        Checkpoint loaded = newcomer == null ? null : newcomer.update();
        if (loaded != null) {
            kit.checkpoints().add(loaded);
            game = new Rollback(kit, loaded);
            status = Status.WATCHING;
        } else {
            checkSetup("No player sent the match's state", now);
        }
    }

    private void watch(Rollback game, boolean timePasses, long now) {
        Remote host = Objects.requireNonNull(newcomer).sponsor;
        dialAsGuest(now);
        game.settle();
        if (timePasses) {
            pace.watch(game);
        }
        if (!inquiry.check(List.of(host), game)) {
            status = Status.DESYNCED;
        } else if (game.ledger.isOpen(me) && game.ledger.track(me).since() > game.startTick()) {
            status = Status.PLAYING;
            mesh.stopDialingAbove(me);
        } else if (!host.isLive()) {
            dropGame();
            setupStartNanos = now;
            status = Status.JOINING;
        } else if (role == Role.JOINER) {
            checkSetup("The players " + unreached(game.ledger) + " could not be reached", now);
        }
    }

    private void play(Rollback game, @Nullable Supplier<TickInput> inbox, long now) {
        Ledger ledger = game.ledger;
        game.settle();
        departures.update(ledger, now);
        unreached(ledger).stream().filter(player -> player < me).forEach(player -> mesh.dial(player, Role.JOINER, now));
        if (inbox != null) {
            local.contribute(ledger, game.tick() + kit.options().inputDelay, inbox, sponsor.admissions(ledger));
        }
        game.settle();
        List<Remote> players = mesh.greeted().stream()
                .filter(remote -> ledger.isOpen(remote.player) && remote.playing() != null)
                .toList();
        if (!inquiry.check(players, game)) {
            status = Status.DESYNCED;
        } else if (inbox != null) {
            pace.play(game, players);
            sponsor.update(ledger);
        }
    }

    private void readLetters(Remote from) {
        for (int i = 0; i < MAX_LETTERS_PER_TICK && game != null; i++) {
            byte[] letter = from.connection.incoming(Connection.MESSAGES).poll(Letter.MAX_BYTES);
            if (letter == null) {
                return;
            }
            ByteReader in = new ByteReader(letter);
            Letter kind = Letter.read(in);
            if (kind == Letter.ALARM) {
                inquiry.hear(from, in, isMember() && game.ledger.isOpen(from.player));
            } else if (kind == Letter.REQUEST && !from.dialed) {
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
        return caller != Addresses.NOBODY && game().ledger.track(caller).standing() == Track.Standing.CUT
                ? "Player " + caller + " is still leaving."
                : null;
    }

    /** A joiner needs every player, and cannot know who they are. A spectator needs any one. */
    private void dialAsGuest(long now) {
        int players = kit.options().players;
        if (role == Role.JOINER) {
            IntStream.range(0, players).filter(player -> player != me).forEach(player -> mesh.dial(player, role, now));
        } else if (mesh.all().stream().noneMatch(Remote::isLive) && mesh.dial(nextHost, role, now)) {
            nextHost = (nextHost + 1) % players;
        }
    }

    private List<Integer> unreached(Ledger ledger) {
        return IntStream.range(0, ledger.players())
                .filter(player -> player != me && ledger.isOpen(player) && mesh.of(player) == null)
                .boxed()
                .toList();
    }

    private void checkSetup(String problem, long now) {
        long limit = kit.options().setupNanos;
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
        Report followed = status == Status.WATCHING && role == Role.JOINER
                ? Objects.requireNonNull(newcomer).sponsor.report
                : null;
        return followed != null
                        && Pace.hasCaughtUp(game(), followed)
                        && unreached(game().ledger).isEmpty()
                ? Report.Stance.READY
                : Report.Stance.WATCHING;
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
