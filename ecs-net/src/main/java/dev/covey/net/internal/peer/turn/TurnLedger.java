package dev.covey.net.internal.peer.turn;

import dev.covey.ecs.TickInput;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.player.PlayerNumbers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Every player's turns, and from them each tick's input and who plays in it.
 *
 * <p>A tick is <em>complete</em> when every player's turn for it is here, and <em>confirmed</em> when it has run with
 * those turns. Confirmation never passes completion. A missing turn is guessed to be empty, so one that arrives and is
 * not is a <em>surprise</em>, and the ticks from it on must run again.
 *
 * <p>Who plays follows from confirmed turns alone. That is why peers agree on joins with no leader and no vote.
 */
public final class TurnLedger {
    /**
     * How long after its admission a player joins. It is more than anybody can run or give input ahead, so the join is never
     * guessed wrong, and the newcomer has time to hear of it.
     */
    public static final int ADMISSION_TICKS = PeerSettings.MAX_WINDOW + PeerSettings.MAX_DELAY + 12;

    private static final int MAX_AHEAD = TurnLog.HISTORY / 8;

    public final TurnCodec turns;

    private final TurnLog[] logs;
    private long confirmed;
    private long earliestSurprise = Long.MAX_VALUE;

    public TurnLedger(TurnCodec turns, Roster roster) {
        this.turns = turns;
        confirmed = roster.tick();
        logs = new TurnLog[roster.stays().size()];
        for (int player = 0; player < logs.length; player++) {
            Roster.Stay stay = roster.stays().get(player);
            logs[player] = new TurnLog(confirmed);
            if (stay.lasts()) {
                logs[player].open(stay.since(), turns.joined(player));
            } else {
                logs[player].endedSince(stay.since());
            }
        }
    }

    public int players() {
        return logs.length;
    }

    public TurnLog log(int player) {
        return logs[player];
    }

    /** Returns whether somebody is a player who has not been given up on. */
    public boolean isOpen(int player) {
        return player != PlayerNumbers.NOBODY && logs[player].isOpen();
    }

    /** Takes a turn if it is the player's next, and is not so far ahead that it would push out one still needed. */
    public void offer(int player, long tick, Turn turn) {
        TurnLog log = logs[player];
        if (!log.hasEnded() && tick == log.newest() + 1 && tick <= confirmed + MAX_AHEAD) {
            log.append(turn);
            if (turn.kind != Turn.Kind.EMPTY) {
                earliestSurprise = Math.min(earliestSurprise, tick);
            }
        }
    }

    /** Returns the earliest tick whose input has turned out other than guessed since the last call. */
    public long takeSurprise() {
        long tick = earliestSurprise;
        earliestSurprise = Long.MAX_VALUE;
        return tick;
    }

    /** Returns the latest tick for which every turn is here. */
    public long complete() {
        long complete = confirmed + MAX_AHEAD;
        for (TurnLog log : logs) {
            complete = log.hasEnded() ? complete : Math.min(complete, log.newest());
        }
        return complete;
    }

    /** Returns a tick's input, as far as it is known. */
    public TickInput input(long tick) {
        List<Object> messages = new ArrayList<>();
        List<TickInput.PlayerInput> inputs = new ArrayList<>();
        for (TurnLog log : logs) {
            messages.addAll(log.at(tick).input.messages());
            inputs.addAll(log.at(tick).input.inputs());
        }
        return new TickInput(messages, inputs, false);
    }

    public long confirmed() {
        return confirmed;
    }

    /** Confirms the next tick. Its admissions depend on final turns alone, so every peer makes the same ones. */
    public void confirmNext() {
        confirmed++;
        int admitted = 0;
        for (TurnLog log : logs) {
            admitted |= log.at(confirmed).admitted;
        }
        for (int player = 0; player < logs.length; player++) {
            if ((admitted >> player & 1) != 0 && isAbsent(logs[player])) {
                logs[player].open(confirmed + ADMISSION_TICKS, turns.joined(player));
            }
        }
    }

    public Roster roster() {
        return new Roster(
                confirmed,
                Stream.of(logs)
                        .map(log -> new Roster.Stay(log.since(), !isAbsent(log)))
                        .toList());
    }

    private boolean isAbsent(TurnLog log) {
        return log.hasEnded() && log.newest() <= confirmed;
    }
}
