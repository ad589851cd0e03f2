package dev.covey.net.internal.wire;

import dev.covey.ecs.error.FormatException;

/** Reads what a {@link BitWriter} wrote, from bytes that nobody vouches for. Every fault is a {@link FormatException}. */
public final class BitReader {
    static final int LENGTH_ORDER = 4;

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
        long value = 0;
        for (int done = 0; done < width; ) {
            int taken = Math.min(Byte.SIZE - (position & 7), width - done);
            value |= (long) (((bytes[position >>> 3] & 0xFF) >>> (position & 7)) & ((1 << taken) - 1)) << done;
            position += taken;
            done += taken;
        }
        return value;
    }

    /** Reads the low 16 bits of a counter, and returns the number nearest to a known one that has them. */
    public long readNear(long known) {
        return known + (short) (read(Short.SIZE) - known);
    }

    public long readGolomb(int order) {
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

    private void require(int width) {
        if (width > end - position) {
            throw new FormatException("it is cut short: needed=" + width + " remaining=" + remaining() + " bits");
        }
    }
}
