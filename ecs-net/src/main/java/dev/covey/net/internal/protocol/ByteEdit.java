package dev.covey.net.internal.protocol;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How to make one value's bytes, the target, from those of an earlier value, the base: by copying ranges of the base, with new
 * bytes between them. It works on bytes, so it serves lists, sets, maps, strings and codecs alike, however they nest.
 *
 * <p>It holds only the ranges, and the new bytes are taken from the target when it is written. The ranges ascend in the target, and
 * together are no longer than the base. So a value cannot grow by more bytes than were sent.
 */
public final class ByteEdit {
    private static final int NEW_BYTES_ORDER = 2;
    private static final int LENGTH_ORDER = 5;

    // Three numbers for each copy: where it starts in the target, where in the base, and its length.
    private static final int STRIDE = 3;

    private final int[] copies;
    private final int baseLength;
    private final int targetLength;

    private ByteEdit(int[] copies, int baseLength, int targetLength) {
        this.copies = copies;
        this.baseLength = baseLength;
        this.targetLength = targetLength;
    }

    public static ByteEdit between(byte[] base, byte[] target) {
        return new ByteMatcher(base, target).match();
    }

    /** Returns whether it copies nothing, so that the base is of no use. */
    public boolean isEmpty() {
        return copies.length == 0;
    }

    /** Returns about how much memory it takes. */
    public int heapBytes() {
        return (copies.length + 16) * Integer.BYTES;
    }

    /** Returns the edit that has the effect of an earlier one and then this. */
    public ByteEdit after(ByteEdit earlier) {
        Builder both = new Builder();
        int[] former = earlier.copies;
        for (int i = 0; i < copies.length; i += STRIDE) {
            int from = copies[i + 1];
            int end = from + copies[i + 2];
            for (int j = earlier.firstEndingAfter(from); j < former.length && former[j] < end; j += STRIDE) {
                int start = Math.max(from, former[j]);
                int length = Math.min(end, former[j] + former[j + 2]) - start;
                both.copy(copies[i] + start - from, former[j + 1] + start - former[j], length);
            }
        }
        return both.build(earlier.baseLength, targetLength);
    }

    public void write(byte[] target, BitWriter out) {
        int at = 0;
        int expected = 0;
        for (int i = 0; i < copies.length; i += STRIDE) {
            writeNewBytes(target, at, copies[i], out);
            out.writeBit(true);
            out.writeSigned((long) copies[i + 1] - (expected + copies[i] - at));
            at = copies[i] + copies[i + 2];
            expected = copies[i + 1] + copies[i + 2];
            out.writeBit(expected == baseLength);
            if (expected != baseLength) {
                out.writeGolomb(copies[i + 2] - 1L, LENGTH_ORDER);
            }
        }
        writeNewBytes(target, at, targetLength, out);
        out.writeBit(false);
    }

    /**
     * Reads an edit, and returns what it makes of a base.
     *
     * @throws FormatException if it reaches outside the base, copies more than that holds, or makes more than {@code maxBytes}
     */
    public static byte[] apply(byte[] base, BitReader in, int maxBytes) {
        int start = in.position();
        byte[] target = new byte[BitReader.below(read(base, in, null), maxBytes + 1, "the size of an edited value")];
        in.rewind(start);
        read(base, in, target);
        return target;
    }

    /** Reads past an edit whose base is not kept. */
    public static void skip(BitReader in) {
        readNewBytes(in, null, 0);
        while (in.readBit()) {
            in.readSigned();
            if (!in.readBit()) {
                in.readGolomb(LENGTH_ORDER);
            }
            readNewBytes(in, null, 0);
        }
    }

    // Returns the target's length. With no target it only checks, so that nothing is allocated for a bad edit.
    private static int read(byte[] base, BitReader in, byte @Nullable [] target) {
        int at = readNewBytes(in, target, 0);
        long expected = at;
        int uncopied = base.length;
        while (in.readBit()) {
            int from = BitReader.below(expected + in.readSigned(), base.length, "the start of a copy");
            int rest = base.length - from;
            int length = in.readBit()
                    ? rest
                    : 1 + BitReader.below(in.readGolomb(LENGTH_ORDER), rest, "the length of a copy");
            uncopied -= length;
            if (uncopied < 0) {
                throw new FormatException("an edit copies more than its base holds: limit=" + base.length + " bytes");
            }
            if (target != null) {
                System.arraycopy(base, from, target, at, length);
            }
            int added = readNewBytes(in, target, at + length);
            at += length + added;
            expected = (long) from + length + added;
        }
        return at;
    }

    private static void writeNewBytes(byte[] target, int from, int to, BitWriter out) {
        out.writeGolomb((long) to - from, NEW_BYTES_ORDER);
        for (int i = from; i < to; i++) {
            out.write(target[i], Byte.SIZE);
        }
    }

    private static int readNewBytes(BitReader in, byte @Nullable [] target, int at) {
        int count =
                BitReader.below(in.readGolomb(NEW_BYTES_ORDER), in.remaining() / Byte.SIZE + 1, "a count of new bytes");
        for (int i = 0; i < count; i++) {
            byte next = (byte) in.read(Byte.SIZE);
            if (target != null) {
                target[at + i] = next;
            }
        }
        return count;
    }

    private int firstEndingAfter(int position) {
        int low = 0;
        int high = copies.length / STRIDE;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (copies[STRIDE * middle] + copies[STRIDE * middle + 2] > position) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return STRIDE * low;
    }

    /** Collects copies in the order of the target. */
    static final class Builder {
        // A shorter copy takes more bits than the bytes that it stands for.
        private static final int MIN_COPY = 3;

        private int[] copies = new int[4 * STRIDE];
        private int size;

        /** Adds a copy. It takes the place of earlier ones as far as it overlaps them in the target. */
        void copy(int at, int from, int length) {
            while (size > 0 && copies[size - STRIDE] >= at) {
                size -= STRIDE;
            }
            if (size > 0) {
                int last = size - STRIDE;
                copies[last + 2] = Math.min(copies[last + 2], at - copies[last]);
                if (copies[last] + copies[last + 2] == at && copies[last + 1] + copies[last + 2] == from) {
                    copies[last + 2] += length;
                    return;
                }
            }
            copies = size < copies.length ? copies : Arrays.copyOf(copies, 2 * size);
            copies[size++] = at;
            copies[size++] = from;
            copies[size++] = length;
        }

        ByteEdit build(int baseLength, int targetLength) {
            int kept = 0;
            long excess = -baseLength;
            for (int i = 0; i < size; i += STRIDE) {
                excess += copies[i + 2];
            }
            // Where a new item borrows from its like, those short copies go, and the long ones stay whole.
            for (int i = 0; i < size && excess > 0; i += STRIDE) {
                if (copies[i + 2] <= excess) {
                    excess -= copies[i + 2];
                    copies[i + 2] = 0;
                }
            }
            int uncopied = baseLength;
            for (int i = 0; i < size; i += STRIDE) {
                int length = Math.min(copies[i + 2], uncopied);
                if (length >= MIN_COPY) {
                    copies[kept++] = copies[i];
                    copies[kept++] = copies[i + 1];
                    copies[kept++] = length;
                    uncopied -= length;
                }
            }
            return new ByteEdit(Arrays.copyOf(copies, kept), baseLength, targetLength);
        }
    }
}
