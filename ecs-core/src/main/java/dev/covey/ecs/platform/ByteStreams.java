package dev.covey.ecs.platform;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** What the JDK's byte streams have gained since Java 8. */
public final class ByteStreams {
    // A file's stream copies each read through native memory of that size, and keeps it for the thread.
    private static final int PIECE_BYTES = 65_536;
    private static final int FIRST_BYTES = 8192;
    private static final int MAX_ARRAY_BYTES = Integer.MAX_VALUE - 8;

    private ByteStreams() {}

    /** Reads to the stream's end, which the caller knows to be near. */
    public static byte[] readAll(InputStream in) throws IOException {
        return readUpTo(in, MAX_ARRAY_BYTES);
    }

    /** Reads {@code count} bytes, or fewer if the stream ends. Memory grows with the bytes that have come. */
    public static byte[] readUpTo(InputStream in, int count) throws IOException {
        byte[] bytes = new byte[Math.min(count, FIRST_BYTES)];
        int filled = readInto(in, bytes, 0, bytes.length);
        while (filled == bytes.length && filled < count) {
            bytes = Arrays.copyOf(bytes, (int) Math.min(count, 2L * filled));
            filled += readInto(in, bytes, filled, bytes.length - filled);
        }
        return filled == bytes.length ? bytes : Arrays.copyOf(bytes, filled);
    }

    /** Reads {@code count} bytes into an array, or fewer if the stream ends. Returns how many. */
    public static int readInto(InputStream in, byte[] bytes, int from, int count) throws IOException {
        int filled = 0;
        while (filled < count) {
            int read = in.read(bytes, from + filled, Math.min(PIECE_BYTES, count - filled));
            if (read < 0) {
                break;
            }
            filled += read;
        }
        return filled;
    }

    /** Skips exactly {@code count} bytes, or throws an {@code EOFException}. */
    public static void skip(InputStream in, long count) throws IOException {
        long left = count;
        while (left > 0) {
            long skipped = in.skip(left);
            if (skipped > 0) {
                left -= skipped;
            } else if (in.read() >= 0) { // A stream may skip nothing although it has more.
                left--;
            } else {
                throw new EOFException();
            }
        }
    }

    /** Returns a stream that forgets what is written to it. */
    public static OutputStream discarding() {
        return new OutputStream() {
            @Override
            public void write(int value) {}

            @Override
            public void write(byte[] bytes, int from, int length) {}
        };
    }
}
