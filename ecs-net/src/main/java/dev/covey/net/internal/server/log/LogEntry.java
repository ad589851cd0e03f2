package dev.covey.net.internal.server.log;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.wire.BitReader;

/**
 * What goes into the log. A term is one node's unbroken run of serving. Its entry 0 opens it, and the later ones hold its steps.
 *
 * @param term a random number that names the term
 * @param continues whether the step's commands go on in the next entry
 */
@SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
public record LogEntry(long term, long sequence, boolean continues, byte[] body) {
    public static final int MAX_BYTES = 60 << 10;
    static final int MAX_BODY_BYTES = MAX_BYTES - 32;
    private static final int VERSION = 1;

    /**
     * Returns the entry that opens a term.
     *
     * @param rank one more than that of the latest term that the node knows of
     */
    static LogEntry opening(long term, long rank, long build) {
        ByteWriter body = new ByteWriter();
        body.writeUnsigned(rank);
        body.writeLong(build);
        return new LogEntry(term, 0, false, body.toByteArray());
    }

    static LogEntry decode(byte[] bytes) {
        BitReader.below(bytes.length, MAX_BYTES + 1, "a log entry's size");
        ByteReader in = new ByteReader(bytes);
        requireVersion("log entry", in.readUnsigned(), VERSION);
        LogEntry entry = new LogEntry(in.readLong(), in.readUnsigned(), in.readBoolean(), in.readBytes());
        in.requireEnd();
        return entry;
    }

    static void requireVersion(String what, long found, int known) {
        if (found != known) {
            throw new FormatException("This " + what + " is damaged, or from a later release of Covey: version=" + found
                    + " known=" + known + ".");
        }
    }

    boolean opensTerm() {
        return sequence == 0;
    }

    byte[] encode() {
        ByteWriter out = new ByteWriter(body.length + MAX_BYTES - MAX_BODY_BYTES);
        out.writeUnsigned(VERSION);
        out.writeLong(term);
        out.writeUnsigned(sequence);
        out.writeBoolean(continues);
        out.writeBytes(body);
        return out.toByteArray();
    }
}
