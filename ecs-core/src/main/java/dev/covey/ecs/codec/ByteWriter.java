package dev.covey.ecs.codec;

import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.internal.base.Hasher;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A growing buffer of little-endian bytes. Equal values always give equal bytes: every NaN is written alike. */
public final class ByteWriter {
    // A file's stream copies each write through native memory of that size, and keeps it for the thread.
    private static final int PIECE_BYTES = 65_536;
    private static final int MAX_BYTES = Integer.MAX_VALUE - 8;

    private ByteBuffer buffer;

    /** Creates an empty writer. */
    public ByteWriter() {
        this(64);
    }

    /** Creates an empty writer with room for {@code capacity} bytes before it has to grow. */
    public ByteWriter(int capacity) {
        buffer = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Writes 1 or 0. */
    public void writeBoolean(boolean value) {
        writeByte(value ? 1 : 0);
    }

    /** Writes the low 8 bits. */
    public void writeByte(int value) {
        reserve(1).put((byte) value);
    }

    /** Writes 4 bytes. */
    public void writeInt(int value) {
        reserve(Integer.BYTES).putInt(value);
    }

    /** Writes 8 bytes. */
    public void writeLong(long value) {
        reserve(Long.BYTES).putLong(value);
    }

    /** Writes 4 bytes. */
    public void writeFloat(float value) {
        writeInt(Float.floatToIntBits(value));
    }

    /** Writes 8 bytes. */
    public void writeDouble(double value) {
        writeLong(Double.doubleToLongBits(value));
    }

    /** Writes an unsigned number in 1 to 10 bytes, 7 bits each, low bits first. */
    public void writeUnsigned(long value) {
        ByteBuffer out = reserve(10);
        long rest = value;
        while ((rest & ~0x7FL) != 0) {
            out.put((byte) (rest | 0x80));
            rest >>>= 7;
        }
        out.put((byte) rest);
    }

    /** Writes a signed number in 1 to 10 bytes, the fewer the nearer it is to 0. */
    public void writeSigned(long value) {
        writeUnsigned((value << 1) ^ (value >> 63));
    }

    /** Writes the length and then each UTF-16 unit as an unsigned number, so that any string survives. */
    public void writeString(String value) {
        writeUnsigned(value.length());
        for (int i = 0; i < value.length(); i++) {
            writeUnsigned(value.charAt(i));
        }
    }

    /** Writes the length and then the bytes. */
    public void writeBytes(byte[] bytes) {
        writeUnsigned(bytes.length);
        reserve(bytes.length).put(bytes);
    }

    /** Appends {@code length} bytes and returns a window on them to fill in bulk, valid until the next write. */
    public ByteBuffer append(long length) {
        return BufferWindows.next(reserve(length), (int) length);
    }

    /** Returns the number of bytes written. */
    public int size() {
        return buffer.position();
    }

    /** Forgets what was written, and keeps the memory. */
    public void clear() {
        ((Buffer) buffer).clear(); // Android 8 has it only on Buffer.
    }

    /** Returns a copy of the bytes written. */
    public byte[] toByteArray() {
        return Arrays.copyOf(buffer.array(), size());
    }

    /** Returns a well-mixed hash of the bytes written. It detects accidents, not forgery. */
    public long digest() {
        return new Hasher().add(buffer.array(), size()).value();
    }

    /** Copies the bytes written to a stream. */
    public void writeTo(OutputStream out) throws IOException {
        for (int at = 0, length; at < size(); at += length) {
            length = Math.min(PIECE_BYTES, size() - at);
            out.write(buffer.array(), at, length);
        }
    }

    private ByteBuffer reserve(long length) {
        if (length > buffer.remaining()) {
            grow(size() + length);
        }
        return buffer;
    }

    private void grow(long needed) {
        if (needed > MAX_BYTES) {
            throw new LimitException("Too much to write at once: bytes=" + needed + " limit=" + MAX_BYTES
                    + ". No file or value can be larger. Leave out what can be rebuilt, by making it @Derived.");
        }
        int capacity = (int) Math.min(MAX_BYTES, Math.max(needed, buffer.capacity() * 2L));
        buffer = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(buffer.array(), 0, size());
    }
}
