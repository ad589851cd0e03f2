package dev.covey.net.peer;

/** One player number's frames, without gaps. A frame that is in it is final, and is the same on every peer. */
final class Track {
    /** How many frames are kept, which bounds how far behind a spectator or a newcomer can be. */
    static final int HISTORY = 4096;

    private final Frame[] frames = new Frame[HISTORY];
    private final long start;
    private long newest;
    private long since;
    private Standing standing = Standing.ENDED;

    /** Makes the track of a player who is absent after a tick. */
    Track(long start) {
        this.start = start;
        newest = start;
    }

    /** Returns the tick of the newest frame. */
    long newest() {
        return newest;
    }

    long oldest() {
        return Math.max(start, newest - HISTORY) + 1;
    }

    /** Returns the tick at which the player last joined, which tells one stay from another. */
    long since() {
        return since;
    }

    Standing standing() {
        return standing;
    }

    boolean isOpen() {
        return standing == Standing.OPEN;
    }

    boolean hasEnded() {
        return standing == Standing.ENDED;
    }

    /** Returns a tick's frame, or the guess for it. */
    Frame at(long tick) {
        return tick > newest ? Frame.EMPTY : frames[(int) (tick % HISTORY)];
    }

    void append(Frame frame) {
        frames[(int) (++newest % HISTORY)] = frame;
        if (frame.kind == Frame.Kind.LEFT) {
            standing = Standing.ENDED;
        }
    }

    /** Starts a stay, which may have begun before this track did. */
    void open(long tick, Frame joined) {
        standing = Standing.OPEN;
        since = tick;
        newest = Math.max(newest, tick - HISTORY);
        while (newest < tick) {
            append(newest + 1 == tick ? joined : Frame.EMPTY);
        }
    }

    /** Notes a stay that ended before this track began. */
    void endedSince(long tick) {
        since = tick;
    }

    void cut() {
        standing = Standing.CUT;
    }

    enum Standing {
        /** The player's own frames are taken. */
        OPEN,
        /** The player has been given up on. Only the frames that others already hold are taken. */
        CUT,
        /** The player is absent. */
        ENDED
    }
}
