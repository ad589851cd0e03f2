package dev.covey.net.internal.peer.join;

import dev.covey.ecs.TickInput;
import dev.covey.net.internal.peer.mesh.Mesh;
import dev.covey.net.internal.peer.mesh.PeerReport;
import dev.covey.net.internal.peer.mesh.RemotePeer;
import dev.covey.net.internal.peer.player.EntryRole;
import dev.covey.net.internal.peer.rollback.Rollback;
import dev.covey.net.peer.Transfer;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A joiner's or spectator's way into a running match: whom it dials, and the player whom it follows. */
public final class MatchEntry {
    // A watcher stays a few ticks behind on purpose, so this near counts as caught up.
    private static final int CAUGHT_UP_TICKS = 8;

    private final int me;
    private final int players;
    private final EntryRole role;
    private final Mesh mesh;
    private final Function<RemotePeer, StateReceiver> askForState;
    private int nextToDial;
    private @Nullable StateReceiver newcomer;

    public MatchEntry(int me, int players, EntryRole role, Mesh mesh, Function<RemotePeer, StateReceiver> askForState) {
        this.me = me;
        this.players = players;
        this.role = role;
        this.mesh = mesh;
        this.askForState = askForState;
    }

    /** A joiner needs every player, and cannot know who they are. A spectator needs any one. */
    public void dial(long now) {

        if (role == EntryRole.JOINER) {
            IntStream.range(0, players).filter(player -> player != me).forEach(player -> mesh.dial(player, role, now));
        } else if (mesh.all().stream().noneMatch(RemotePeer::isLive) && mesh.dial(nextToDial, role, now)) {
            nextToDial = (nextToDial + 1) % players;
        }
    }

    /** Asks a player for the state, and another if that one goes. Returns true once the app has loaded it. */
    public boolean fetchState(Supplier<TickInput> inbox) {
        if (newcomer == null || !newcomer.sponsor.isLive()) {
            newcomer = mesh.greeted().stream().findFirst().map(askForState).orElse(null);
        }
        return newcomer != null && newcomer.update(inbox);
    }

    /** Returns the player who sent the state, and sends the turns after it. */
    public RemotePeer sponsor() {
        return Objects.requireNonNull(newcomer).sponsor;
    }

    /** Returns whether this is a joiner that has caught up and reaches every player. */
    public boolean isReadyToPlay(Rollback game) {
        PeerReport followed = sponsor().report();
        return role == EntryRole.JOINER
                && followed != null
                && followed.confirmed() - game.tick() <= CAUGHT_UP_TICKS
                && mesh.unreached(game.ledger).isEmpty();
    }

    public Optional<Transfer> transfer() {
        return Optional.ofNullable(newcomer).map(StateReceiver::transfer);
    }
}
