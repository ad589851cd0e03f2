package dev.covey.ecs.replay;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;

/** What a frame of a replay holds. It is the frame's first byte, so the order is part of the format. */
enum Entry {
    /** The notes and the schedules. */
    HEADER,
    /** A type, numbered in the order of these entries. */
    TYPE,
    /** A whole state: the start, a point to seek to, or the end. */
    KEYFRAME,
    /** One step's input, and sometimes the digest after it. */
    STEP,
    /** The recording was closed. */
    END,
    /** The whole state that a restore or a load left. It counts as a step, and is laid out as a keyframe. */
    RESTORE;

    static Entry read(ByteReader in) {
        return values()[in.readBelow(values().length, "an entry's kind")];
    }

    boolean holdsState() {
        return this == KEYFRAME || this == RESTORE;
    }

    ByteWriter begin() {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(ordinal());
        return out;
    }
}
