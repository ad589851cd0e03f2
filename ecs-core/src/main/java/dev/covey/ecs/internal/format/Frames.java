package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/** A frame is a length, that length's checksum, a body and the body's checksum. So damage is never mistaken for a cut. */
public final class Frames {
    public static final int OVERHEAD_BYTES = 12;

    // A file's stream copies each read through native memory of that size, and keeps it for the thread.
    private static final int PIECE_BYTES = 65_536;

    private Frames() {}

    public static void write(ByteWriter body, OutputStream out) throws IOException {
        byte[] length = bytesOf(body.size());
        out.write(length);
        out.write(bytesOf(checksum(length)));
        CRC32C checksum = new CRC32C();
        body.writeTo(new CheckedOutputStream(out, checksum));
        out.write(bytesOf((int) checksum.getValue()));
    }

    /** Returns the next frame's body, or null if the stream ends before the frame does. */
    public static byte @Nullable [] read(InputStream in, Limits limits) throws IOException {
        byte[] head = in.readNBytes(2 * Integer.BYTES);
        if (head.length < 2 * Integer.BYTES) {
            return null;
        }
        requireChecksum(Arrays.copyOf(head, Integer.BYTES), intAt(head, Integer.BYTES));
        Limits.require(Integer.toUnsignedLong(intAt(head, 0)), limits.maxBytes(), "bytes", "maxBytes");
        int length = intAt(head, 0);
        byte[] body;
        // Memory is claimed for the whole length only when the bytes are known to be there.
        if (in.available() >= length) {
            body = new byte[length];
            for (int left = length; left > 0; left -= PIECE_BYTES) {
                in.readNBytes(body, length - left, Math.min(PIECE_BYTES, left));
            }
        } else {
            body = in.readNBytes(length);
        }
        byte[] tail = in.readNBytes(Integer.BYTES);
        if (tail.length < Integer.BYTES) {
            return null;
        }
        requireChecksum(body, intAt(tail, 0));
        return body;
    }

    private static void requireChecksum(byte[] bytes, int expected) {
        if (checksum(bytes) != expected) {
            throw new FormatException("it is damaged: a checksum does not match");
        }
    }

    private static int checksum(byte[] bytes) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes);
        return (int) checksum.getValue();
    }

    private static byte[] bytesOf(int value) {
        return ByteBuffer.allocate(Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(value)
                .array();
    }

    private static int intAt(byte[] bytes, int offset) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(offset);
    }
}
