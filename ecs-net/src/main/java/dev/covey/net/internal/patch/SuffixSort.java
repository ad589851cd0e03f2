package dev.covey.net.internal.patch;

import dev.covey.net.patch.PatchException.Stage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Sorts suffixes in linear time by induced sorting (SA-IS, by Nong, Zhang and Chan). An instance is one level of the
 * recursion; all levels share the result's array.
 *
 * <p>A suffix is <i>rising</i> if it is smaller than the next one, and else <i>falling</i>. A <i>valley</i> is a rising
 * suffix after a falling one. The order of the valleys gives that of all suffixes, and is itself the suffix order of a text
 * at most half as long, which has a symbol for each stretch from one valley to the next.
 */
public final class SuffixSort {
    private static final int BYTE_VALUES = 256;
    private static final int COMPARISONS_PER_VALLEY = 32;

    private final byte @Nullable [] bytes;
    private final int[] order;
    private final int textStart;
    private final int length;
    private final int alphabet;

    /** The text is the bytes, or on deeper levels a part of the order's array. */
    private SuffixSort(byte @Nullable [] bytes, int[] order, int textStart, int length, int alphabet) {
        this.bytes = bytes;
        this.order = order;
        this.textStart = textStart;
        this.length = length;
        this.alphabet = alphabet;
    }

    /** Returns the start of each suffix, in ascending order of their unsigned bytes. */
    public static int[] sort(byte[] text, PatchBudget.Counter work) {
        work.reserve(text.length, Stage.SORT);
        int[] order = new int[text.length];
        if (text.length > 0) {
            new SuffixSort(text, order, 0, text.length, BYTE_VALUES).sort(work);
        }
        return order;
    }

    private void sort(PatchBudget.Counter work) {
        int valleys = sortStretches();
        if (!settleTies(valleys)) {
            sortByReducedText(valleys, work);
        }
        sortFromValleys(valleys);
    }

    /**
     * Finishes the valleys' order by insertion, which is quick where few stretches are equal, as in noise. It gives up once it
     * has compared more than a fixed number of symbols per valley, so the time stays linear. Only equal stretches have then
     * changed places.
     */
    private boolean settleTies(int valleys) {
        long credit = valleys / COMPARISONS_PER_VALLEY;
        for (int next = 1; next < valleys; next++) {
            credit += COMPARISONS_PER_VALLEY;
            for (int i = next; i > 0; i--) {
                int one = order[i - 1];
                int other = order[i];
                int most = length - Math.max(one, other);
                int shared = 0;
                while (shared < most && shared < credit && at(one + shared) == at(other + shared)) {
                    shared++;
                }
                credit -= shared + 1;
                if (credit < 0) {
                    return false;
                }
                if (shared == most ? one > other : at(one + shared) < at(other + shared)) {
                    break;
                }
                order[i - 1] = other;
                order[i] = one;
            }
        }
        return true;
    }

    private void sortByReducedText(int valleys, PatchBudget.Counter work) {
        int names = nameStretches(valleys);
        int reduced = length - valleys;
        if (names < valleys) {
            work.reserve(valleys, Stage.SORT);
            Arrays.fill(order, 0, valleys, 0);
            new SuffixSort(null, order, reduced, valleys, names).sort(work);
        } else {
            for (int i = 0; i < valleys; i++) {
                order[order[reduced + i]] = i;
            }
        }
        int slot = length;
        for (int valley = valleyBefore(length); valley > 0; valley = valleyBefore(valley)) {
            order[--slot] = valley;
        }
        for (int i = 0; i < valleys; i++) {
            order[i] = order[reduced + order[i]];
        }
    }

    /** Leaves the valleys at the front, ordered by their stretches, and zeros behind them. Returns their number. */
    private int sortStretches() {
        int[] buckets = bucketEdges(new int[alphabet], true);
        for (int valley = valleyBefore(length); valley > 0; valley = valleyBefore(valley)) {
            order[--buckets[at(valley)]] = valley;
        }
        induce(buckets, false);
        int valleys = 0;
        for (int i = 0; i < length; i++) {
            int suffix = order[i];
            order[i] = 0;
            if (suffix > 0) {
                order[valleys++] = suffix;
            }
        }
        return valleys;
    }

    /** Leaves the reduced text at the back, and returns the size of its alphabet. */
    private int nameStretches(int valleys) {
        // Valleys are at least two apart, so each has a slot at half its position: for its length, then its name.
        int next = length;
        for (int valley = valleyBefore(length); valley > 0; valley = valleyBefore(valley)) {
            order[valleys + valley / 2] = next - valley + 1;
            next = valley;
        }
        int names = 0;
        int previousSpan = 0;
        for (int i = 0; i < valleys; i++) {
            int span = order[valleys + order[i] / 2];
            if (span != previousSpan || !isSame(order[i - 1], order[i], span)) {
                names++;
            }
            order[valleys + order[i] / 2] = names;
            previousSpan = span;
        }
        int slot = length;
        for (int i = length - 1; i >= valleys; i--) {
            if (order[i] > 0) {
                order[--slot] = order[i] - 1;
            }
        }
        return names;
    }

    private void sortFromValleys(int valleys) {
        Arrays.fill(order, valleys, length, 0);
        int[] buckets = bucketEdges(new int[alphabet], true);
        for (int i = valleys - 1; i >= 0; i--) {
            int valley = order[i];
            order[i] = 0;
            order[--buckets[at(valley)]] = valley;
        }
        induce(buckets, true);
    }

    /**
     * Places each falling suffix from its successor, and then each rising one. A suffix whose predecessor rises is stored
     * inverted, which saves an array of directions. Unless all are kept, only the valleys remain.
     */
    private void induce(int[] buckets, boolean keepAll) {
        bucketEdges(buckets, false);
        placeFalling(length - 1, buckets);
        for (int i = 0; i < length; i++) {
            int suffix = order[i];
            if (suffix > 0) {
                order[i] = keepAll ? suffix : 0;
                placeFalling(suffix - 1, buckets);
            }
        }
        bucketEdges(buckets, true);
        for (int i = length - 1; i >= 0; i--) {
            int suffix = ~order[i];
            if (suffix > 0) {
                order[i] = keepAll ? suffix : 0;
                placeRising(suffix - 1, buckets);
            }
        }
    }

    private void placeFalling(int suffix, int[] starts) {
        int symbol = at(suffix);
        order[starts[symbol]++] = suffix > 0 && at(suffix - 1) < symbol ? ~suffix : suffix;
    }

    private void placeRising(int suffix, int[] ends) {
        int symbol = at(suffix);
        order[--ends[symbol]] = suffix > 0 && at(suffix - 1) <= symbol ? ~suffix : suffix;
    }

    // Counts anew each time, as a second array for a deep level's alphabet could cost two bytes per byte of the file.
    private int[] bucketEdges(int[] buckets, boolean ends) {
        Arrays.fill(buckets, 0);
        for (int i = 0; i < length; i++) {
            buckets[at(i)]++;
        }
        int sum = 0;
        for (int symbol = 0; symbol < alphabet; symbol++) {
            int count = buckets[symbol];
            buckets[symbol] = ends ? sum + count : sum;
            sum += count;
        }
        return buckets;
    }

    /** Returns the last valley before a valley or the text's end, or 0 if there is none. */
    private int valleyBefore(int position) {
        int i = position - 1;
        while (i > 0 && at(i - 1) >= at(i)) {
            i--;
        }
        while (i > 0 && at(i - 1) <= at(i)) {
            i--;
        }
        return i;
    }

    private boolean isSame(int one, int other, int span) {
        if (Math.max(one, other) + span > length) {
            return false; // The last stretch includes the text's end, so it is like no other.
        }
        for (int i = 0; i < span; i++) {
            if (at(one + i) != at(other + i)) {
                return false;
            }
        }
        return true;
    }

    private int at(int position) {
        return bytes != null ? bytes[position] & 0xff : order[textStart + position];
    }
}
