package dev.covey.net.internal.wire;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.platform.Intrinsics;

/** Reads what a {@link BitWriter} wrote, from bytes that nobody vouches for. Every fault is a {@link FormatException}. */
public final class BitReader {
    static final int LENGTH_ORDER = 4;

    // What one load gives, wherever in a byte it starts.
    private static final int CHUNK = 56;

    private byte[] bytes = {};
    private int position;
    private int end;

    public static BitReader of(byte[] bytes) {
        return new BitReader().wrap(bytes, bytes.length);
    }

    /** Starts over on the first bytes of an array, which is not copied. */
    public BitReader wrap(byte[] source, int length) {
        bytes = source;
        position = 0;
        end = Math.multiplyExact(length, Byte.SIZE);
        return this;
    }

    public int position() {
        return position;
    }

    /** Goes back to an earlier {@link #position}. */
    public void rewind(int earlier) {
        position = earlier;
    }

    /** Returns the number of bits not yet read. */
    public int remaining() {
        return end - position;
    }

    public boolean readBit() {
        require(1);
        return ((bytes[position >>> 3] >> (position++ & 7)) & 1) != 0;
    }

    public long read(int width) {
        require(width);
        if (width > CHUNK) {
            return read(Integer.SIZE) | (read(width - Integer.SIZE) << Integer.SIZE);
        }
        long value = peek() & ((1L << width) - 1);
        position += width;
        return value;
    }

    /** Reads the low 16 bits of a counter, and returns the number nearest to a known one that has them. */
    public long readNear(long known) {
        return known + (short) (read(Short.SIZE) - known);
    }

    public long readGolomb(int order) {
        return readGolomb(order, 0);
    }

    /** With a {@code flag} of 1, reads a bit and then, if that is set, a number less 1. With 0 it reads just the number. */
    public long readGolomb(int order, int flag) {
        // Whether the bit is set is a coin toss, so masks take the place of branches.
        long bits = peek();
        long coded = -((bits | (flag ^ 1)) & 1);
        bits >>>= flag;
        int width = Long.numberOfTrailingZeros(bits) & (int) coded;
        int rest = width - (-width >>> (Integer.SIZE - 1));
        int length = flag + ((width + 1 + rest + order) & (int) coded);
        if (length > CHUNK || length > end - position) {
            return flag == 1 && !readBit() ? 0 : readLongGolomb(order) + flag;
        }
        position += length;
        bits >>>= width + 1;
        long high = ((1L << width) >>> 1) | (bits & ((1L << rest) - 1));
        return (((high << order) | ((bits >>> rest) & ((1L << order) - 1))) + flag) & coded;
    }

    private long readLongGolomb(int order) {
        int width = 0;
        while (!readBit()) {
            if (++width + order > Long.SIZE) {
                throw new FormatException("a number is longer than 64 bits");
            }
        }
        long high = width == 0 ? 0 : (1L << (width - 1)) | read(width - 1);
        return (high << order) | read(order);
    }

    public long readUnsigned() {
        return readGolomb(0);
    }

    public long readSigned() {
        long zigzag = readUnsigned();
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    /** Reads an unsigned number that must be below {@code bound}. An error calls it {@code what}. */
    public int readBelow(int bound, String what) {
        return below(readUnsigned(), bound, what);
    }

    /** Returns a number from the wire if it is below a bound. */
    public static int below(long value, int bound, String what) {
        if (value < 0 || value >= bound) {
            throw new FormatException(
                    what + " is out of range: value=" + Long.toUnsignedString(value) + " limit=" + (bound - 1L));
        }
        return (int) value;
    }

    /** Reads what {@link BitWriter#writeBytes} wrote. The length is checked against what remains before allocating. */
    public byte[] readBytes() {
        byte[] result = new byte[below(readGolomb(LENGTH_ORDER), remaining() / Byte.SIZE + 1, "a length")];
        for (int i = 0; i < result.length; i++) {
            result[i] = (byte) read(Byte.SIZE);
        }
        return result;
    }

    // The next bits. Those beyond the end are anything.
    private long peek() {
        int at = position >>> 3;
        return (at <= bytes.length - Long.BYTES ? Intrinsics.getLongLe(bytes, at) : lastBytes(at)) >>> (position & 7);
    }

    private long lastBytes(int from) {
        long word = 0;
        for (int at = bytes.length - 1; at >= from; at--) {
            word = (word << Byte.SIZE) | (bytes[at] & 0xFF);
        }
        return word;
    }

    private void require(int width) {
        if (width > end - position) {
            throw new FormatException("it is cut short: needed=" + width + " remaining=" + remaining() + " bits");
        }
    }
}
