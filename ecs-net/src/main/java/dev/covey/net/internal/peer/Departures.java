package dev.covey.net.internal.peer;

import dev.covey.net.internal.peer.mesh.Mesh;
import dev.covey.net.internal.peer.mesh.PeerReport;
import dev.covey.net.internal.peer.mesh.RemotePeer;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.turn.TurnLedger;
import dev.covey.net.internal.peer.turn.TurnLog;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the peers that remain agree on who has gone, and after which tick.
 *
 * <p>A peer that gives up on a player takes no more turns from it, and says so; whoever hears that does the same. They pass
 * on what they hold of its turns. Once all report the same last turn, none can ever get a later one, so the player
 * leaves in the next tick. No turn is taken back, and no peer leads, so more may fail meanwhile.
 */
final class Departures {
    private final Mesh mesh;
    private final int me;
    private final long timeoutNanos;
    private final long maxPauseNanos;
    private final Map<Integer, String> reasons = new HashMap<>();
    private long lastConfirmed = -1;
    private boolean anyCut;
    private long progressNanos;
    private long updateNanos;

    /** How much of the time since the last progress others have kept the match paused. */
    private long pausedNanos;

    Departures(Mesh mesh, int me, PeerSettings settings) {
        this.mesh = mesh;
        this.me = me;
        timeoutNanos = settings.timeoutNanos();
        maxPauseNanos = settings.maxPauseNanos();
    }

    Optional<String> reason(int player) {
        return Optional.ofNullable(reasons.get(player));
    }

    void update(TurnLedger ledger, long now, boolean pausedHere) {
        cutLost(ledger, now);
        cutAccused(ledger);
        List<Integer> pausing = mesh.pausing(ledger);
        pausedNanos += pausing.isEmpty() ? 0 : now - updateNanos;
        updateNanos = now;
        // A cut restarts the wait, as agreeing on it may be held up by another player who has yet to time out.
        if (ledger.confirmed() != lastConfirmed || anyCut || pausedHere) {
            anyCut = false;
            lastConfirmed = ledger.confirmed();
            restartWait(now);
        } else if (pausedNanos > maxPauseNanos) {
            for (int player : pausing) {
                cut(
                        ledger,
                        player,
                        "Player " + player + " paused for too long: limit=" + maxPauseNanos / 1_000_000 + " ms.");
            }
        } else if (now - progressNanos - pausedNanos > 2 * timeoutNanos) {
            restartWait(now);
            cutHoldouts(ledger);
        }
        for (int player = 0; player < ledger.players(); player++) {
            TurnLog log = ledger.log(player);
            // Confirming its last turn first means knowing of every newcomer who could have heard from it.
            if (log.standing() == TurnLog.Standing.CUT
                    && ledger.confirmed() >= log.newest()
                    && dissenters(ledger, player).isEmpty()) {
                ledger.offer(player, log.newest() + 1, ledger.turns.left(player));
            }
        }
    }

    private void restartWait(long now) {
        progressNanos = now;
        pausedNanos = 0;
    }

    private void cutLost(TurnLedger ledger, long now) {
        for (RemotePeer lost : mesh.all()) {
            String reason = lost.connection.closeReason();

            if (reason != null
                    && lost.isEstablished()
                    && ledger.isOpen(lost.player())
                    && mesh.of(lost.player()) == null) {
                cut(ledger, lost.player(), reason);
                // A peer that has gone deaf must lose all at once, or it would accuse one of them to the rest.
                for (RemotePeer other : mesh.greeted()) {
                    if (now - Math.max(lost.heardNanos(), other.heardNanos()) > timeoutNanos / 2) {
                        cut(ledger, other.player(), reason);
                    }
                }
            }
        }
    }

    private void cutAccused(TurnLedger ledger) {
        for (RemotePeer witness : mesh.greeted()) {
            PeerReport report = witness.playing();
            if (report == null) {
                continue;
            }
            // A witness that has been given up on, even by its own report, accuses nobody else.
            for (int player = 0; player < ledger.players() && ledger.isOpen(witness.player()); player++) {
                PeerReport.Holding theirs = report.logs().get(player);
                if (theirs.standing() != TurnLog.Standing.OPEN
                        && theirs.since() == ledger.log(player).since()) {
                    cut(ledger, player, "Player " + witness.player() + " has lost touch with player " + player + ".");
                }
            }
        }
    }

    private void cutHoldouts(TurnLedger ledger) {
        long complete = ledger.complete();
        for (int player = 0; player < ledger.players(); player++) {
            TurnLog log = ledger.log(player);
            if (!log.hasEnded() && log.newest() == complete) {
                for (int holdout : log.isOpen() ? List.of(player) : dissenters(ledger, player)) {
                    cut(
                            ledger,
                            holdout,
                            "Player " + holdout + " held up the match for " + 2 * timeoutNanos / 1_000_000 + " ms.");
                }
            }
        }
    }

    private void cut(TurnLedger ledger, int player, String reason) {
        if (player != me && ledger.isOpen(player)) {
            ledger.log(player).cut();
            anyCut = true;
            reasons.put(player, reason);
            RemotePeer remote = mesh.of(player);
            if (remote != null) {
                remote.connection.close(reason);
            }
        }
    }

    /** Returns the players who have yet to confirm a cut player's last turn. */
    private List<Integer> dissenters(TurnLedger ledger, int gone) {
        return IntStream.range(0, ledger.players())
                .filter(player -> player != me && ledger.isOpen(player) && !agrees(mesh.of(player), ledger, gone))
                .boxed()
                .toList();
    }

    private static boolean agrees(@Nullable RemotePeer remote, TurnLedger ledger, int gone) {
        PeerReport report = remote == null ? null : remote.playing();
        if (report == null || !report.logs().get(gone).equals(PeerReport.Holding.of(ledger.log(gone)))) {
            return false;
        }
        // It must listen to nobody whom this peer does not ask.
        return IntStream.range(0, ledger.players()).allMatch(player -> {
            PeerReport.Holding theirs = report.logs().get(player);
            return theirs.since() == ledger.log(player).since()
                    && (ledger.isOpen(player) || theirs.standing() != TurnLog.Standing.OPEN);
        });
    }
}
