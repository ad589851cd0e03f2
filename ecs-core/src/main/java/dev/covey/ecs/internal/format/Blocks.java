package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.platform.ByteStreams;
import dev.covey.ecs.platform.Intrinsics;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the checksummed pieces of a file. A block is a length, that length's checksum, a body and the body's
 * checksum. The length has its own checksum so that damage is never mistaken for a cut: a cut ends a replay quietly,
 * and damage is reported.
 */
public final class Blocks {
    public static final int OVERHEAD_BYTES = 12;

    private static final int PIECE_BYTES = 65_536;

    private Blocks() {}

    public static void write(ByteWriter body, OutputStream out) throws IOException {
        byte[] length = bytesOf(body.size());
        out.write(length);
        out.write(bytesOf(checksum(length)));
        Checksum checksum = Intrinsics.newCrc32c();
        body.writeTo(new CheckedOutputStream(out, checksum));
        out.write(bytesOf((int) checksum.getValue()));
    }

    /** Returns the next block's body, or null if the stream ends before the block does. */
    public static byte @Nullable [] read(InputStream in, Limits limits) throws IOException {
        long length = readLength(in);
        if (length < 0) {
            return null;
        }
        requireWithin(limits, length);
        return readBody(in, (int) length, (int) length);
    }

    /** Starts on the next block. Returns the length of its body, or -1 if the stream ends first. */
    public static long readLength(InputStream in) throws IOException {
        byte[] head = ByteStreams.readUpTo(in, 2 * Integer.BYTES);
        if (head.length < 2 * Integer.BYTES) {
            return -1;
        }
        requireChecksum(checksum(Arrays.copyOf(head, Integer.BYTES)), intAt(head, Integer.BYTES));
        return Integer.toUnsignedLong(intAt(head, 0));
    }

    public static void requireWithin(Limits limits, long length) {
        Limits.require(length, limits.maxBytes(), "bytes", "maxBytes");
    }

    /** Checks the rest of a block. Returns the first {@code kept} bytes of its body, or null if the stream ends first. */
    public static byte @Nullable [] readBody(InputStream in, int length, int kept) throws IOException {
        byte[] body = readUpTo(in, kept);
        Checksum checksum = Intrinsics.newCrc32c();
        checksum.update(body, 0, body.length);
        if (kept < length) {
            byte[] piece = new byte[Math.min(PIECE_BYTES, length - kept)];
            for (int left = length - kept; left > 0; left -= piece.length) {
                checksum.update(piece, 0, ByteStreams.readInto(in, piece, 0, Math.min(piece.length, left)));
            }
        }
        byte[] tail = ByteStreams.readUpTo(in, Integer.BYTES);
        if (tail.length < Integer.BYTES) {
            return null;
        }
        requireChecksum((int) checksum.getValue(), intAt(tail, 0));
        return body;
    }

    // Memory is claimed for a great length only when the bytes are known to be there.
    private static byte[] readUpTo(InputStream in, int length) throws IOException {
        if (length > PIECE_BYTES && in.available() < length) {
            return ByteStreams.readUpTo(in, length);
        }
        byte[] bytes = new byte[length];
        ByteStreams.readInto(in, bytes, 0, length);
        return bytes;
    }

    private static void requireChecksum(int actual, int expected) {
        if (actual != expected) {
            throw new FormatException("it is damaged: a checksum does not match");
        }
    }

    private static int checksum(byte[] bytes) {
        Checksum checksum = Intrinsics.newCrc32c();
        checksum.update(bytes, 0, bytes.length);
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
