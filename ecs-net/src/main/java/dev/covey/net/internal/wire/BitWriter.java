package dev.covey.net.internal.wire;

import dev.covey.ecs.platform.Intrinsics;
import java.util.Arrays;

/** A growing sequence of bits, low bits first. */
public final class BitWriter {
    // What one store can take beside the bits of the byte that it starts in.
    private static final int CHUNK = 56;

    private byte[] bytes;
    private int size;

    // The bits of the last byte, if it is not full.
    private long partial;

    public BitWriter(int capacityBytes) {
        bytes = new byte[capacityBytes + Long.BYTES];
    }

    /** Returns how many bits a number needs. */
    public static int widthOf(long unsigned) {
        return Long.SIZE - Long.numberOfLeadingZeros(unsigned);
    }

    /** Returns the number of bits written. */
    public int size() {
        return size;
    }

    public int sizeInBytes() {
        return (size + 7) >>> 3;
    }

    /** Returns the writer's own array, whose first {@link #sizeInBytes} hold the bits. */
    public byte[] array() {
        return bytes;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(bytes, sizeInBytes());
    }

    /** Forgets all but the first bits. */
    public void truncate(int bits) {
        size = bits;
        partial = bytes[bits >>> 3] & ((1 << (bits & 7)) - 1);
        bytes[bits >>> 3] = (byte) partial;
    }

    public void writeBit(boolean bit) {
        put(bit ? 1 : 0, 1);
    }

    /** Writes the low {@code width} bits, from 0 to 64. */
    public void write(long value, int width) {
        if (width > CHUNK) {
            put(value & 0xFFFF_FFFFL, Integer.SIZE);
            put((value >>> Integer.SIZE) & ((1L << (width - Integer.SIZE)) - 1), width - Integer.SIZE);
        } else {
            put(value & ((1L << width) - 1), width);
        }
    }

    /**
     * Writes a number that is likely to be near {@code 2^order} or below: the width of its high part in unary, that part
     * without its leading one, and its low {@code order} bits.
     */
    public void writeGolomb(long unsigned, int order) {
        long high = unsigned >>> order;
        int width = widthOf(high);
        int rest = Math.max(0, width - 1);
        if (width + 1 + rest + order <= CHUNK) {
            long tail = ((unsigned & ((1L << order) - 1)) << rest) | (high & ((1L << rest) - 1));
            put(((tail << 1) | 1) << width, width + 1 + rest + order);
        } else {
            write(0, width);
            writeBit(true);
            write(high, rest);
            write(unsigned, order);
        }
    }

    /** Writes a number in the fewer bits the smaller it is: 1 for 0, 2 for 1, 4 up to 3. */
    public void writeUnsigned(long value) {
        writeGolomb(value, 0);
    }

    public void writeSigned(long value) {
        writeUnsigned((value << 1) ^ (value >> 63));
    }

    /** Writes the length and then the bytes. */
    public void writeBytes(byte[] source, int from, int length) {
        writeGolomb(length, BitReader.LENGTH_ORDER);
        for (int i = 0; i < length; i++) {
            put(source[from + i] & 0xFF, Byte.SIZE);
        }
    }

    public void writeBytes(byte[] source) {
        writeBytes(source, 0, source.length);
    }

    public void append(BitWriter other) {
        int bits = other.size;
        int at = size >>> 3;
        if (at + (bits >>> 3) + 3 * Long.BYTES > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (at + (bits >>> 3)) + 3 * Long.BYTES);
        }
        byte[] source = other.bytes;
        int used = size & 7;
        long carried = partial;
        int whole = bits / Long.SIZE * Long.BYTES;
        for (int i = 0; i < whole; i += Long.BYTES) {
            long word = Intrinsics.getLongLe(source, i);
            Intrinsics.putLongLe(bytes, at + i, carried | (word << used));
            carried = (word >>> 1) >>> (Long.SIZE - 1 - used);
        }
        partial = carried;
        size += whole * Byte.SIZE;
        write(Intrinsics.getLongLe(source, whole), bits % Long.SIZE);
    }

    /** Writes pieces of up to 56 bits. Each has its width in its low 6 bits, and its own bits from the {@code shift}th on. */
    public void writePieces(long[] pieces, int count, int shift) {
        int most = (size >>> 3) + (count + 2) * Long.BYTES;
        if (most > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * most);
        }
        byte[] target = bytes;
        int position = size;
        long carried = partial;
        for (int i = 0; i < count; i++) {
            int width = (int) pieces[i] & (Long.SIZE - 1);
            int used = position & 7;
            long word = carried | ((pieces[i] >>> shift) << used);
            Intrinsics.putLongLe(target, position >>> 3, word);
            carried = word >>> ((used + width) & ~7);
            position += width;
        }
        size = position;
        partial = carried;
    }

    private void put(long bits, int width) {
        int at = size >>> 3;
        if (at + 2 * Long.BYTES > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * bytes.length + Long.BYTES);
        }
        int used = size & 7;
        long word = partial | (bits << used);
        Intrinsics.putLongLe(bytes, at, word);
        partial = word >>> ((used + width) & ~7);
        size += width;
    }
}
