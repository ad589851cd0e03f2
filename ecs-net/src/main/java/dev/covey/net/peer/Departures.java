package dev.covey.net.peer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the peers that remain agree on who has gone, and after which tick.
 *
 * <p>A peer that gives up on a player takes no more frames from it, and says so; whoever hears that does the same. They pass
 * on what they hold of its frames. Once all report the same last frame, none can ever get a later one, so the player
 * leaves in the next tick. No frame is taken back, and no peer leads, so more may fail meanwhile.
 */
final class Departures {
    private final Mesh mesh;
    private final int me;
    private final long timeoutNanos;
    private final Map<Integer, String> reasons = new HashMap<>();
    private long lastConfirmed = -1;
    private boolean anyCut;
    private long progressNanos;

    Departures(Mesh mesh, int me, PeerOptions options) {
        this.mesh = mesh;
        this.me = me;
        timeoutNanos = options.timeoutNanos;
    }

    Optional<String> reason(int player) {
        return Optional.ofNullable(reasons.get(player));
    }

    void update(Ledger ledger, long now) {
        cutLost(ledger, now);
        cutAccused(ledger);
        // A cut restarts the wait, as agreeing on it may be held up by another player who has yet to time out.
        if (ledger.confirmed() != lastConfirmed || anyCut) {
            anyCut = false;
            lastConfirmed = ledger.confirmed();
            progressNanos = now;
        } else if (now - progressNanos > 2 * timeoutNanos) {
            progressNanos = now;
            cutHoldouts(ledger);
        }
        for (int player = 0; player < ledger.players(); player++) {
            Track track = ledger.track(player);
            // Confirming its last frame first means knowing of every newcomer who could have heard from it.
            if (track.standing() == Track.Standing.CUT
                    && ledger.confirmed() >= track.newest()
                    && dissenters(ledger, player).isEmpty()) {
                ledger.offer(player, track.newest() + 1, ledger.frames.left(player));
            }
        }
    }

    private void cutLost(Ledger ledger, long now) {
        for (Remote lost : mesh.all()) {
            String reason = lost.connection.closeReason();
            // Until its first report, a caller may still hang up because the call is the other side's to make.
            boolean established = lost.report != null || (lost.greeted && lost.misbehaved);
            if (reason != null && established && ledger.isOpen(lost.player) && mesh.of(lost.player) == null) {
                cut(ledger, lost.player, reason);
                // A peer that has gone deaf must lose all at once, or it would accuse one of them to the rest.
                for (Remote other : mesh.greeted()) {
                    if (now - Math.max(lost.heardNanos, other.heardNanos) > timeoutNanos / 2) {
                        cut(ledger, other.player, reason);
                    }
                }
            }
        }
    }

    private void cutAccused(Ledger ledger) {
        for (Remote witness : mesh.greeted()) {
            Report report = witness.playing();
            if (report == null) {
                continue;
            }
            // A witness that has been given up on, even by its own report, accuses nobody else.
            for (int player = 0; player < ledger.players() && ledger.isOpen(witness.player); player++) {
                Report.Holding theirs = report.tracks().get(player);
                if (theirs.standing() != Track.Standing.OPEN
                        && theirs.since() == ledger.track(player).since()) {
                    cut(ledger, player, "Player " + witness.player + " has lost touch with player " + player + ".");
                }
            }
        }
    }

    private void cutHoldouts(Ledger ledger) {
        long complete = ledger.complete();
        for (int player = 0; player < ledger.players(); player++) {
            Track track = ledger.track(player);
            if (!track.hasEnded() && track.newest() == complete) {
                for (int holdout : track.isOpen() ? List.of(player) : dissenters(ledger, player)) {
                    cut(
                            ledger,
                            holdout,
                            "Player " + holdout + " held up the match for " + 2 * timeoutNanos / 1_000_000 + " ms.");
                }
            }
        }
    }

    private void cut(Ledger ledger, int player, String reason) {
        if (player != me && ledger.isOpen(player)) {
            ledger.track(player).cut();
            anyCut = true;
            reasons.put(player, reason);
            Remote remote = mesh.of(player);
            if (remote != null) {
                remote.connection.close(reason);
            }
        }
    }

    /** Returns the players who have yet to confirm a cut player's last frame. */
    private List<Integer> dissenters(Ledger ledger, int gone) {
        return IntStream.range(0, ledger.players())
                .filter(player -> player != me && ledger.isOpen(player) && !agrees(mesh.of(player), ledger, gone))
                .boxed()
                .toList();
    }

    private static boolean agrees(@Nullable Remote remote, Ledger ledger, int gone) {
        Report report = remote == null ? null : remote.playing();
        if (report == null || !report.tracks().get(gone).equals(Report.Holding.of(ledger.track(gone)))) {
            return false;
        }
        // It must listen to nobody whom this peer does not ask.
        return IntStream.range(0, ledger.players()).allMatch(player -> {
            Report.Holding theirs = report.tracks().get(player);
            return theirs.since() == ledger.track(player).since()
                    && (ledger.isOpen(player) || theirs.standing() != Track.Standing.OPEN);
        });
    }
}
