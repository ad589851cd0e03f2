package dev.covey.ecs.codec;

import dev.covey.ecs.error.FormatException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Reads what a {@link ByteWriter} wrote, from bytes that nobody vouches for. Every count is checked against the bytes
 * that remain, and every fault is a {@link FormatException}.
 */
public final class ByteReader {
    private final ByteBuffer buffer;

    /** Creates a reader over the bytes, which it does not copy. */
    public ByteReader(byte[] bytes) {
        this(ByteBuffer.wrap(bytes));
    }

    /** Creates a reader over a buffer's remaining bytes, which it does not copy. */
    public ByteReader(ByteBuffer bytes) {
        buffer = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Reads a byte that must be 0 or 1. */
    public boolean readBoolean() {
        return readBelow(2, "a boolean") == 1;
    }

    /** Reads 1 byte. */
    public byte readByte() {
        return require(1).get();
    }

    /** Reads 4 bytes. */
    public int readInt() {
        return require(Integer.BYTES).getInt();
    }

    /** Reads 8 bytes. */
    public long readLong() {
        return require(Long.BYTES).getLong();
    }

    /** Reads 4 bytes. */
    public float readFloat() {
        return Float.intBitsToFloat(readInt());
    }

    /** Reads 8 bytes. */
    public double readDouble() {
        return Double.longBitsToDouble(readLong());
    }

    /** Reads what {@link ByteWriter#writeUnsigned} wrote. */
    public long readUnsigned() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            byte next = readByte();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw new FormatException("a number is longer than 10 bytes");
    }

    /** Reads what {@link ByteWriter#writeSigned} wrote. */
    public long readSigned() {
        long zigzag = readUnsigned();
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    /** Reads an unsigned number that must be below {@code bound}. An error calls the number {@code what}. */
    public int readBelow(int bound, String what) {
        long value = readUnsigned();
        if (value < 0 || value >= bound) {
            throw new FormatException(
                    what + " is out of range: value=" + Long.toUnsignedString(value) + " limit=" + (bound - 1L));
        }
        return (int) value;
    }

    /** Reads a count of things that take a byte or more each, so that it is safe to allocate for them. */
    public int readCount(String what) {
        long count = readUnsigned();
        if (count < 0 || count > remaining()) {
            throw new FormatException("it claims " + Long.toUnsignedString(count) + " " + what + ", but only "
                    + remaining() + " bytes remain");
        }
        return (int) count;
    }

    /** Reads what {@link ByteWriter#writeString} wrote. */
    public String readString() {
        char[] units = new char[readCount("characters")];
        for (int i = 0; i < units.length; i++) {
            units[i] = (char) readBelow(Character.MAX_VALUE + 1, "a character");
        }
        return new String(units);
    }

    /** Reads what {@link ByteWriter#writeBytes} wrote. */
    public byte[] readBytes() {
        byte[] bytes = new byte[readCount("bytes")];
        buffer.get(bytes);
        return bytes;
    }

    /** Skips {@code length} bytes and returns a window on them to read in bulk. */
    public ByteBuffer take(long length) {
        return BufferWindows.next(require(length), (int) length);
    }

    /** Returns the number of bytes not yet read. */
    public int remaining() {
        return buffer.remaining();
    }

    /** Throws unless every byte has been read. */
    public void requireEnd() {
        if (remaining() > 0) {
            throw new FormatException(remaining() + " bytes are left over after its end");
        }
    }

    private ByteBuffer require(long length) {
        if (length < 0 || length > buffer.remaining()) {
            throw new FormatException("it is cut short: needed=" + length + " remaining=" + remaining() + " bytes");
        }
        return buffer;
    }
}
