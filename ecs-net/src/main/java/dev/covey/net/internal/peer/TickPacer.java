package dev.covey.net.internal.peer;

import dev.covey.net.internal.peer.mesh.RemotePeer;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.rollback.Rollback;
import java.util.List;

/** Decides how many ticks run when one is asked for. */
final class TickPacer {
    // Leaving out one tick in ten at most is hard to see, and slow enough for the reports to show its effect.
    private static final int CALLS_BETWEEN_SKIPS = 10;
    private static final double TOLERATED_TICKS_AHEAD = 1.25;
    private static final int MAX_CATCH_UP = 8;
    private static final int WATCHERS_RESERVE = 4;

    private final int window;
    private int callsSinceSkip;
    private long stalled;
    private long skipped;

    TickPacer(PeerSettings settings) {
        window = settings.predictionWindow();
    }

    /** Runs a player's next tick, unless that would guess too far, or the player is ahead of another. */
    void play(Rollback game, List<RemotePeer> players) {
        callsSinceSkip = Math.min(CALLS_BETWEEN_SKIPS, callsSinceSkip + 1);
        if (game.tick() >= game.ledger.complete() + window) {
            stalled++;
        } else if (callsSinceSkip == CALLS_BETWEEN_SKIPS
                && players.stream().anyMatch(player -> player.ticksAhead() > TOLERATED_TICKS_AHEAD)) {
            callsSinceSkip = 0;
            skipped++;
            players.forEach(RemotePeer::noteSkippedTick);
        } else {
            game.advance();
        }
    }

    /** Runs final ticks alone: one, or more while it is far behind. A small reserve smooths over late datagrams. */
    void watch(Rollback game) {
        for (int i = 0;
                i < MAX_CATCH_UP && game.ledger.complete() - game.tick() > (i == 0 ? 0 : WATCHERS_RESERVE);
                i++) {
            game.advance();
        }
    }

    long stalled() {
        return stalled;
    }

    long skipped() {
        return skipped;
    }
}
