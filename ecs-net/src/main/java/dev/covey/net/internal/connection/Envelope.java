package dev.covey.net.internal.connection;

import dev.covey.net.internal.wire.BitWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;

/**
 * A datagram's outermost layer: its kind, and a checksum that also covers the connection's number and the whole sequence
 * number, neither of which travels. So a datagram from another connection, or from long ago, fails it.
 */
final class Envelope {
    static final int KIND_BITS = 2;
    static final int DATA = 0;

    /** Data from the side that opened the link, until it has heard back. It adds the version and the connection's number. */
    static final int OPENING = 1;

    /** The end, with its reason. Every version of the protocol reads it. */
    static final int CLOSING = 2;

    static final int MAGIC = 0x79766F43;
    static final int CHECKSUM_BYTES = Integer.BYTES;

    private final CRC32C crc = new CRC32C();
    private final byte[] salt = new byte[2 * Long.BYTES];
    private final ByteBuffer saltView = ByteBuffer.wrap(salt).order(ByteOrder.LITTLE_ENDIAN);

    void seal(BitWriter out, long connection, long sequence) {
        out.write(0, -out.size() & 7);
        out.write(checksum(out.array(), out.sizeInBytes(), connection, sequence), Integer.SIZE);
    }

    /** Returns whether the checksum that follows the first {@code length} bytes is theirs. */
    boolean isIntact(byte[] datagram, int length, long connection, long sequence) {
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
