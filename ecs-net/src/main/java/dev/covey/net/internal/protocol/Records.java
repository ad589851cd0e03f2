package dev.covey.net.internal.protocol;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.slot.SlotKey;
import dev.covey.net.internal.schema.RecordShape;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;

/** The codes and the arithmetic of state records. The manual's page on the wire format describes them in full. */
public final class Records {
    /** The most bits of a tag. */
    public static final int TAG_BITS = 3;

    public static final int END = 0;
    public static final int LEFT = 1;

    /** A record with its key, its layout and every number in full. */
    public static final int WHOLE = 2;

    /** Records of consecutive handles, each relative to the same revisions. */
    public static final int RUN = 3;

    /** How many revisions a value stays usable as a baseline once it has changed. */
    public static final int BASELINE_REVISIONS = 32;

    /** How many of one key's newest samples a client keeps, if the server may still name them. */
    public static final int HELD_SAMPLES = 96;

    /** The most revisions between the two baselines of a trend. More even out rounding, and fewer follow curves. */
    public static final int MAX_SPAN = 4;

    /** A complete revision whose number is a multiple of this carries the digest of the client's keys. */
    public static final int DIGEST_REVISIONS = 16;

    /** The most bytes of one entity's objects, and of all the objects that the edits in one datagram make. */
    public static final int MAX_BYTES = 16 << 20;

    /** The most bytes of a message in the bulk lane: a record's objects, and all else in it. */
    public static final int MAX_BULK_BYTES = MAX_BYTES + (1 << 20);

    /** The most records in one run. */
    public static final int MAX_RUN = 1 << 13;

    /** Resources take the keys from here on, which no server's entity has. */
    public static final int FIRST_RESOURCE_INDEX = 1 << 30;

    private static final int INDEX_ORDER = 10;
    private static final int RUN_ORDER = 3;
    private static final int SMALL_ORDER = 4;
    private static final int RATIO_BITS = 8;
    private static final long MAX_TIME = 1L << 48;

    private Records() {}

    public static int indexOf(long key) {
        return (int) (key >>> Short.SIZE);
    }

    public static long resourceKey(StateType type) {
        return new SlotKey(FIRST_RESOURCE_INDEX + type.id(), 0).encode();
    }

    public static boolean isResource(long key) {
        return indexOf(key) >= FIRST_RESOURCE_INDEX;
    }

    /** Writes a tag. Runs are the most common, and take one bit. */
    public static void writeTag(int tag, BitWriter out) {
        if (tag == RUN) {
            out.writeBit(true);
        } else {
            out.write(2L * tag, TAG_BITS);
        }
    }

    public static int readTag(BitReader in) {
        return in.readBit() ? RUN : BitReader.below(in.read(TAG_BITS - 1), RUN, "a record's tag");
    }

    public static void writeRunLength(int records, BitWriter out) {
        out.writeGolomb(records - 1L, RUN_ORDER);
    }

    public static int readRunLength(BitReader in) {
        return 1 + BitReader.below(in.readGolomb(RUN_ORDER), MAX_RUN, "the length of a run");
    }

    public static void writeKey(long key, BitWriter out) {
        out.writeGolomb(key >>> Short.SIZE, INDEX_ORDER);
        out.writeUnsigned(key & 0xFFFF);
    }

    public static long readKey(BitReader in) {
        int index = BitReader.below(in.readGolomb(INDEX_ORDER), Integer.MAX_VALUE, "an entity's index");
        return new SlotKey(index, in.readBelow(1 << Short.SIZE, "a generation")).encode();
    }

    /** Returns a revision or tick from the wire, if arithmetic on it cannot overflow. */
    public static long requireTime(long time) {
        if (time < 0 || time > MAX_TIME) {
            throw new FormatException("a tick is out of range: value=" + time + " limit=" + MAX_TIME);
        }
        return time;
    }

    public static void writeWord(RecordShape layout, int word, long value, BitWriter out) {
        if (layout.usuallySmall[word]) {
            out.writeGolomb(fold(value, layout.widths[word]), SMALL_ORDER);
        } else {
            out.write(value, layout.widths[word]);
        }
    }

    public static long readWord(RecordShape layout, int word, BitReader in) {
        int width = layout.widths[word];
        return layout.usuallySmall[word] ? unfold(in.readGolomb(SMALL_ORDER)) & (-1L >>> -width) : in.read(width);
    }

    /** Returns how far before a baseline of this age the second can lie. */
    public static int widestSpan(long age) {
        return age < BASELINE_REVISIONS ? (int) Math.min(age, MAX_SPAN) : 0;
    }

    /** Returns {@code age / span} in fixed point, or 0 if there is no second baseline. */
    public static int ratio(int age, int span) {
        return span == 0 ? 0 : (age << RATIO_BITS) / span;
    }

    /** Returns where a word would be if it went on as it did from the older baseline to the newer. */
    public static long extrapolate(long newer, long older, int ratio, int width) {
        long trend = ((newer - older) << -width) >> -width;
        return newer + ((trend * ratio + (1 << (RATIO_BITS - 1))) >> RATIO_BITS);
    }

    /** Maps a difference, which wraps at {@code width} bits, to 0, 1, 2, ... for 0, -1, 1, ... */
    public static long fold(long difference, int width) {
        long signed = (difference << -width) >> -width;
        return (signed << 1) ^ (signed >> 63);
    }

    public static long unfold(long folded) {
        return (folded >>> 1) ^ -(folded & 1);
    }
}
