package dev.covey.net.peer;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A joiner's or spectator's way into a running match: whom it dials, and the player whom it follows. */
final class MatchEntry {
    private final PeerContext context;
    private final Role role;
    private final Mesh mesh;
    private int nextToDial;
    private @Nullable Newcomer newcomer;

    MatchEntry(PeerContext context, Role role, Mesh mesh) {
        this.context = context;
        this.role = role;
        this.mesh = mesh;
    }

    /** A joiner needs every player, and cannot know who they are. A spectator needs any one. */
    void dial(long now) {
        int players = context.options().players;
        if (role == Role.JOINER) {
            IntStream.range(0, players)
                    .filter(player -> player != context.me())
                    .forEach(player -> mesh.dial(player, role, now));
        } else if (mesh.all().stream().noneMatch(Remote::isLive) && mesh.dial(nextToDial, role, now)) {
            nextToDial = (nextToDial + 1) % players;
        }
    }

    /** Asks a player for the state, and another if that one goes. Returns the checkpoint once the app has loaded it. */
    @Nullable
    Checkpoint fetchState() {
        if (newcomer == null || !newcomer.sponsor.isLive()) {
            newcomer = mesh.greeted().stream()
                    .findFirst()
                    .map(player -> new Newcomer(player, context))
                    .orElse(null);
        }
        return newcomer == null ? null : newcomer.update();
    }

    /** Returns the player who sent the state, and sends the frames after it. */
    Remote sponsor() {
        return Objects.requireNonNull(newcomer).sponsor;
    }

    /** Returns whether this is a joiner that has caught up and reaches every player. */
    boolean isReadyToPlay(Rollback game) {
        Report followed = sponsor().report;
        return role == Role.JOINER
                && followed != null
                && Pace.hasCaughtUp(game, followed)
                && mesh.unreached(game.ledger).isEmpty();
    }

    Optional<Transfer> transfer() {
        return Optional.ofNullable(newcomer).map(Newcomer::transfer);
    }
}
