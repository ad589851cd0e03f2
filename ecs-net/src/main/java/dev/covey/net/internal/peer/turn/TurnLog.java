package dev.covey.net.internal.peer.turn;

/** One player number's turns, without gaps. A turn that is in it is final, and is the same on every peer. */
public final class TurnLog {
    /** How many turns are kept, which bounds how far behind a spectator or a newcomer can be. */
    public static final int HISTORY = 4096;

    private final Turn[] turns = new Turn[HISTORY];
    private final long start;
    private long newest;
    private long since;
    private Standing standing = Standing.ENDED;

    /** Makes the log of a player who is absent after a tick. */
    TurnLog(long start) {
        this.start = start;
        newest = start;
    }

    /** Returns the tick of the newest turn. */
    public long newest() {
        return newest;
    }

    public long oldest() {
        return Math.max(start, newest - HISTORY) + 1;
    }

    /** Returns the tick at which the player last joined, which tells one stay from another. */
    public long since() {
        return since;
    }

    public Standing standing() {
        return standing;
    }

    public boolean isOpen() {
        return standing == Standing.OPEN;
    }

    public boolean hasEnded() {
        return standing == Standing.ENDED;
    }

    /** Returns a tick's turn, or the guess for it. */
    public Turn at(long tick) {
        return tick > newest ? Turn.EMPTY : turns[(int) (tick % HISTORY)];
    }

    void append(Turn turn) {
        turns[(int) (++newest % HISTORY)] = turn;
        if (turn.kind == Turn.Kind.LEFT) {
            standing = Standing.ENDED;
        }
    }

    /** Starts a stay, which may have begun before this log did. */
    void open(long tick, Turn joined) {
        standing = Standing.OPEN;
        since = tick;
        newest = Math.max(newest, tick - HISTORY);
        while (newest < tick) {
            append(newest + 1 == tick ? joined : Turn.EMPTY);
        }
    }

    /** Notes a stay that ended before this log began. */
    void endedSince(long tick) {
        since = tick;
    }

    public void cut() {
        standing = Standing.CUT;
    }

    public enum Standing {
        /** The player's own turns are taken. */
        OPEN,
        /** The player has been given up on. Only the turns that others already hold are taken. */
        CUT,
        /** The player is absent. */
        ENDED
    }
}
