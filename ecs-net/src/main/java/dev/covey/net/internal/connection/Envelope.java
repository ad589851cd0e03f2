package dev.covey.net.internal.connection;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.platform.Intrinsics;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.zip.Checksum;

/**
 * A datagram's outermost layer: its header, and a checksum that also covers the connection's number and the whole sequence
 * number, neither of which travels. So a datagram from another connection, or from long ago, fails it.
 */
final class Envelope {
    static final int KIND_BITS = 2;
    static final int DATA = 0;

    /** Data from the side that opened the link, until it has heard back. It adds the version and the connection's number. */
    static final int OPENING = 1;

    /** The end, with its reason. Every version of the protocol reads it. */
    static final int CLOSING = 2;

    static final int CHECKSUM_BYTES = Integer.BYTES;

    private static final int MAGIC = 0x79766F43;
    private static final long NO_SEQUENCE = -1;
    private static final int MAX_REASON_BYTES = 1000;

    private final Checksum crc = Intrinsics.newCrc32c();
    private final byte[] salt = new byte[2 * Long.BYTES];
    private final ByteBuffer saltView = ByteBuffer.wrap(salt).order(ByteOrder.LITTLE_ENDIAN);

    // The header that was last opened. An object for each would be garbage for each datagram.
    private int kind;
    private long protocol;
    private long connection;
    private long sequence;

    static void writeHeader(BitWriter out, int kind, long connection, long sequence) {
        out.write(kind, KIND_BITS);
        if (kind == OPENING) {
            out.write(MAGIC, Integer.SIZE);
            out.write(Connection.PROTOCOL, Short.SIZE);
            out.write(connection, Long.SIZE);
        }
        out.write(sequence, Short.SIZE);
    }

    /** Returns a whole closing datagram. */
    byte[] closing(long connection, boolean refused, String reason) {
        byte[] text = reason.getBytes(StandardCharsets.UTF_8);
        BitWriter out = new BitWriter(MAX_REASON_BYTES);
        out.write(CLOSING, KIND_BITS);
        out.writeBit(refused);
        out.writeBytes(text, 0, Math.min(text.length, MAX_REASON_BYTES));
        seal(out, connection, NO_SEQUENCE);
        return out.toByteArray();
    }

    /** Reads a datagram's header, and returns whether it is intact. The reader is left at what follows the header. */
    boolean open(byte[] datagram, int length, BitReader in, long knownConnection, long newestSequence) {
        int bodyBytes = Math.max(0, length - CHECKSUM_BYTES);
        try {
            kind = (int) in.wrap(datagram, bodyBytes).read(KIND_BITS);
            if (kind > CLOSING || (kind == OPENING && in.read(Integer.SIZE) != MAGIC)) {
                return false;
            }
            protocol = kind == OPENING ? in.read(Short.SIZE) : Connection.PROTOCOL;
            connection = kind == OPENING ? in.read(Long.SIZE) : knownConnection;
            sequence = kind == CLOSING ? NO_SEQUENCE : in.readNear(newestSequence);
        } catch (FormatException cutShort) {
            return false;
        }
        return isIntact(datagram, bodyBytes);
    }

    int kind() {
        return kind;
    }

    long protocol() {
        return protocol;
    }

    long connection() {
        return connection;
    }

    long sequence() {
        return sequence;
    }

    void seal(BitWriter out, long connection, long sequence) {
        out.write(0, -out.size() & 7);
        out.write(checksum(out.array(), out.sizeInBytes(), connection, sequence), Integer.SIZE);
    }

    /** Returns whether the checksum that follows the first {@code length} bytes is theirs. */
    private boolean isIntact(byte[] datagram, int length) {
        int expected = checksum(datagram, length, connection, sequence);
        for (int i = 0; i < CHECKSUM_BYTES; i++) {
            if (datagram[length + i] != (byte) (expected >>> (Byte.SIZE * i))) {
                return false;
            }
        }
        return true;
    }

    private int checksum(byte[] bytes, int length, long connection, long sequence) {
        saltView.putLong(0, connection).putLong(Long.BYTES, sequence);
        crc.reset();
        crc.update(salt, 0, salt.length);
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
