package dev.covey.net.internal.server.log;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.internal.wire.BitReader;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which committed entries count, alike on every node: the opening of a term that outranks the present one, and the present
 * term's entries in unbroken sequence. So no tick runs twice or out of turn, whatever the log has lost or repeated.
 */
final class LogPosition {
    // Above what 4,096 clients can send within their quotas.
    static final int MAX_STEP_BYTES = 512 << 20;

    private final long ownBuild;
    private ByteArrayOutputStream partial = new ByteArrayOutputStream(0);
    private long rank;
    private long term;
    private long build;
    private long nextSequence;

    LogPosition(long ownBuild) {
        this.ownBuild = ownBuild;
    }

    long rank() {
        return rank;
    }

    /** Returns whether an opening entry begins a term. */
    boolean open(LogEntry entry) {
        ByteReader in = new ByteReader(entry.body());
        long claimed = in.readUnsigned();
        long writer = in.readLong();
        in.requireEnd();
        if (claimed <= rank) {
            return false;
        }
        requireOwnBuild(writer);
        rank = claimed;
        term = entry.term();
        build = writer;
        nextSequence = 1;
        partial = new ByteArrayOutputStream(0);
        return true;
    }

    /** Returns whether an entry of the present term has come before its turn, so that one is missing. */
    boolean isEarly(LogEntry entry) {
        return entry.term() == term && entry.sequence() > nextSequence;
    }

    /** Takes an entry, and returns the commands of the step that it completes, or null. */
    byte @Nullable [] take(LogEntry entry) {
        if (entry.term() != term || entry.sequence() != nextSequence) {
            return null;
        }
        requireOwnBuild(build);
        nextSequence++;
        if (!entry.continues() && partial.size() == 0) {
            return entry.body();
        }
        BitReader.below((long) partial.size() + entry.body().length, MAX_STEP_BYTES + 1, "a step's size");
        partial.write(entry.body(), 0, entry.body().length);
        if (entry.continues()) {
            return null;
        }
        byte[] whole = partial.toByteArray();
        partial = new ByteArrayOutputStream(0);
        return whole;
    }

    void write(ByteWriter out) {
        out.writeUnsigned(rank);
        out.writeLong(term);
        out.writeLong(build);
        out.writeUnsigned(nextSequence);
        out.writeBytes(partial.toByteArray());
    }

    void read(ByteReader in) {
        rank = in.readUnsigned();
        term = in.readLong();
        build = in.readLong();
        nextSequence = in.readUnsigned();
        byte[] begun = in.readBytes();
        partial = new ByteArrayOutputStream(begun.length);
        partial.write(begun, 0, begun.length);
    }

    private void requireOwnBuild(long writer) {
        if (writer != ownBuild) {
            throw new ConfigurationException(
                    "Another build of the game wrote this log entry: build="
                            + Long.toHexString(writer) + " here=" + Long.toHexString(ownBuild)
                            + ". Run one build with the same options on every node. To upgrade, start from a snapshot at the log's end.");
        }
    }
}
