package dev.covey.net.internal.peer.turn;

import dev.covey.ecs.TickInput;

/** What one player adds to one tick. It holds only what changed, so the guess for a missing one is {@link #EMPTY}. */
public final class Turn {
    static final Turn EMPTY = new Turn(Kind.EMPTY, TickInput.NONE, 0, new byte[0]);

    public final Kind kind;
    final TickInput input;

    /** A bit for each player whom this one lets in. */
    final int admitted;

    /** The contents of a {@link Kind#PLAYED} turn, kept so that they can be passed on. */
    final byte[] bytes;

    public Turn(Kind kind, TickInput input, int admitted, byte[] bytes) {
        this.kind = kind;
        this.input = input;
        this.admitted = admitted;
        this.bytes = bytes;
    }

    public enum Kind {
        EMPTY,
        PLAYED,
        /** The player's last, which the others add once they agree on its tick. */
        LEFT,
        /** The player's first. It never travels, as each peer works out its tick. */
        JOINED
    }
}
