package dev.covey.ecs.internal.replay;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;

/** What a block of a replay holds. It is the block's first byte, so the order is part of the format. */
public enum EntryKind {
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
    RESTORE,
    /** The input of a step that threw, laid out as a step. Only a restore can follow it. Format 1 has none. */
    FAILURE;

    public static EntryKind read(ByteReader in) {
        return values()[in.readBelow(values().length, "an entry's kind")];
    }

    /** Returns whether a block that starts with this byte holds a whole state. */
    static boolean holdsState(int firstByte) {
        return firstByte == KEYFRAME.ordinal() || firstByte == RESTORE.ordinal();
    }

    ByteWriter begin() {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(ordinal());
        return out;
    }
}
