package dev.covey.net.internal.protocol;

import dev.covey.ecs.platform.Intrinsics;
import dev.covey.net.internal.wire.BitWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the ranges that a value's bytes share with those of the value before it. It runs in a tick, so it is greedy, and gives up a
 * few bytes of the best result for time in proportion to the bytes.
 *
 * <p>Most changes replace a few bytes, or add or remove one stretch. So it first tries the places that lie as far from the start, or
 * from the end, as those that matched last. Only if that fails does it index the base.
 */
final class ByteMatcher {
    // The shortest matches that pay for their description, in line with the last one and elsewhere.
    private static final int MIN_IN_LINE = 4;
    private static final int MIN_ELSEWHERE = Long.BYTES;

    // A match of this length is taken to be no accident.
    private static final int LONG_MATCH = 32;
    private static final int LOOK_AHEAD = 8;

    // A match may reach back over earlier ones, which in repetitive data were often accidents, by this and its own
    // length.
    private static final int MIN_TAKEOVER = 256;
    private static final int MISSES_PER_STEP = 32;
    private static final int SEARCHES_PER_STEP = 4;

    private final byte[] base;
    private final byte[] target;
    private final ByteEdit.Builder edit = new ByteEdit.Builder();
    private @Nullable Index index;
    private int end;
    // The look-ups in the index since the last long match, and where the next may be.
    private int searches;
    private int nextSearch;
    private int bestFrom;
    private int bestLength;

    ByteMatcher(byte[] base, byte[] target) {
        this.base = base;
        this.target = target;
    }

    ByteEdit match() {
        int tail = lengthBefore(target.length, base.length, Math.min(base.length, target.length));
        end = target.length - tail;
        int matchedTo = 0;
        int shift = 0;
        int misses = 0;
        for (int at = 0; at < end; ) {
            if (find(at, shift)) {
                int back = lengthBefore(at, bestFrom, at - matchedTo + bestLength + MIN_TAKEOVER);
                edit.copy(at - back, bestFrom - back, bestLength + back);
                if (bestLength + back >= LONG_MATCH) {
                    shift = bestFrom - at;
                    searches = 0;
                    nextSearch = 0;
                }
                at += bestLength;
                matchedTo = at;
                misses = 0;
            } else {
                at += 1 + misses++ / MISSES_PER_STEP;
            }
        }
        edit.copy(end, base.length - tail, tail);
        return edit.build(base.length, target.length);
    }

    private boolean find(int at, int shift) {
        bestLength = 0;
        consider(at, at + shift, MIN_IN_LINE);
        consider(at, at + base.length - target.length, MIN_ELSEWHERE);
        if (bestLength < LONG_MATCH
                && at >= nextSearch
                && end - at >= bestLength + MIN_ELSEWHERE
                && !resumesSoon(at + bestLength, shift)) {
            // Where everything has changed, ever fewer places are looked up.
            nextSearch = at + searches++ / SEARCHES_PER_STEP;
            if (index == null) {
                index = new Index(base);
            }
            index.offerNear(at, at + shift);
        }
        return bestLength > 0;
    }

    private boolean resumesSoon(int at, int shift) {
        for (int next = at + 1; next <= at + LOOK_AHEAD && next < end; next++) {
            if (lengthAt(next, next + shift, LONG_MATCH) >= Math.min(LONG_MATCH, end - next)) {
                return true;
            }
        }
        return false;
    }

    private void consider(int at, int from, int minimum) {
        int length = lengthAt(at, from, Integer.MAX_VALUE);
        if (length >= minimum && length > bestLength) {
            bestLength = length;
            bestFrom = from;
        }
    }

    private int lengthAt(int at, int from, int limit) {
        int most = from < 0 ? 0 : Math.min(limit, Math.min(end - at, base.length - from));
        if (most <= 0 || target[at] != base[from]) {
            return 0;
        }
        int same = Intrinsics.mismatch(target, at, at + most, base, from, from + most);
        return same < 0 ? most : same;
    }

    private int lengthBefore(int at, int from, int limit) {
        int most = Math.min(limit, Math.min(at, from));
        int same = 0;
        while (same < most && target[at - same - 1] == base[from - same - 1]) {
            same++;
        }
        return same;
    }

    /** Places in the base by the hash of the 8 bytes there, ascending for each hash. A large base has only some of its places. */
    private final class Index {
        private static final int MAX_PLACES = 1 << 17;
        private static final int CANDIDATES = 16;

        private final int hashBits;
        private final int[] starts;
        private final int[] places;

        Index(byte[] bytes) {
            int windows = Math.max(0, bytes.length - Long.BYTES + 1);
            int step = 1 + windows / MAX_PLACES;
            places = new int[(windows + step - 1) / step];
            hashBits = Math.max(1, BitWriter.widthOf(places.length));
            starts = new int[(1 << hashBits) + 1];
            for (int i = 0; i < places.length; i++) {
                starts[hash(bytes, i * step)]++;
            }
            for (int hash = 1; hash < starts.length; hash++) {
                starts[hash] += starts[hash - 1];
            }
            for (int i = places.length - 1; i >= 0; i--) {
                places[--starts[hash(bytes, i * step)]] = i * step;
            }
        }

        // Where many places look alike, the right one is seldom far from the expected.
        void offerNear(int at, int expected) {
            int hash = hash(target, at);
            int found = Arrays.binarySearch(places, starts[hash], starts[hash + 1], expected);
            int nearest = found < 0 ? -found - 1 : found;
            for (int i = 0; i < CANDIDATES; i++) {
                int candidate = nearest + (i % 2 == 0 ? i / 2 : -1 - i / 2);
                if (candidate >= starts[hash] && candidate < starts[hash + 1]) {
                    consider(at, places[candidate], MIN_ELSEWHERE);
                }
            }
        }

        private int hash(byte[] bytes, int at) {
            return (int) ((Intrinsics.getLongLe(bytes, at) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - hashBits));
        }
    }
}
