package dev.covey.net.internal.client.decode;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A key's newest samples, for as long as they arrive in order and differ from one {@link #origin} only in their numbers. Each is a
 * row in a ring, and becomes a {@link Sample} only if somebody asks for it. So an entity that moves makes no garbage.
 *
 * <p>The row after the newest is free. A record is read into it, and counts once its datagram has been read to the end.
 */
abstract class RecentChanges {
    static final int NONE = -1;

    // A row is its revision, its previousHeldUntil, and its words.
    private static final int HEADER = 2;
    private static final int FIRST_CAPACITY = 2;

    // These are fields of the history itself, because each object on the way to a row costs a cache miss.
    Sample origin;
    ServerLayout layout;
    long newestRevision;
    long[] rows = {};
    int count;
    private int stride;
    private int capacity;
    private int first;
    private long stagedRevision;
    private @Nullable Sample[] made = {};

    RecentChanges(Sample sample) {
        origin = sample;
        layout = sample.serverLayout;
        startFrom(sample);
    }

    /** Forgets all rows. Those to come will follow this sample. */
    final void startFrom(Sample sample) {
        origin = sample;
        layout = sample.serverLayout;
        newestRevision = sample.revision;
        stagedRevision = NONE;
        stride = HEADER + sample.words.length;
        capacity = Integer.highestOneBit(rows.length / stride);
        first = 0;
        count = 0;
        Arrays.fill(made, null);
    }

    final long revisionAt(int index) {
        return rows[start(index)];
    }

    /** Returns whether a row is of a revision. Here and in the next two, the oldest row is 0, and {@link #NONE} is the origin. */
    final boolean isOf(int index, long revision) {
        return (index == NONE ? origin.revision : revisionAt(index)) == revision;
    }

    final long[] wordsOf(int index) {
        return index == NONE ? origin.words : rows;
    }

    /** Returns where a row's words start in {@link #wordsOf}. */
    final int wordsAt(int index) {
        return index == NONE ? 0 : start(index) + HEADER;
    }

    /** Returns the newest row that is not after a revision, or {@link #NONE}. */
    final int rowAtOrBefore(long revision) {
        // There is at most one row for a revision, so the wanted one is no older than this.
        int index = (int) Math.max(NONE, count - 1 - Math.max(0, newestRevision - revision));
        if (index == NONE || revisionAt(index) != revision) {
            while (index + 1 < count && revisionAt(index + 1) <= revision) {
                index++;
            }
        }
        return index;
    }

    final Sample sampleAt(int index) {
        made = made.length >= capacity ? made : new Sample[capacity];
        int place = (first + index) & (capacity - 1);
        Sample sample = made[place];
        if (sample == null || sample.revision != revisionAt(index)) {
            int at = wordsAt(index);
            sample = origin.with(revisionAt(index), rows[at - 1], Arrays.copyOfRange(rows, at, at + stride - HEADER));
            made[place] = sample;
        }
        return sample;
    }

    final boolean isFull() {
        return count == capacity;
    }

    final void dropOldest() {
        first++;
        count--;
    }

    final void grow() {
        int larger = Math.max(FIRST_CAPACITY, 2 * capacity);
        long[] grown = new long[larger * stride];
        for (int index = 0; index < count; index++) {
            System.arraycopy(rows, start(index), grown, index * stride, stride);
        }
        rows = grown;
        capacity = larger;
        first = 0;
    }

    /** Starts the free row, and returns where its words go. */
    final int stage(long revision, long previousHeldUntil) {
        int at = start(count);
        rows[at] = revision;
        rows[at + 1] = previousHeldUntil;
        stagedRevision = revision;
        return at + HEADER;
    }

    /** Makes the staged row the newest. Returns false if another record of the same datagram has come between. */
    final boolean commit(long revision) {
        if (stagedRevision != revision) {
            return false;
        }
        stagedRevision = NONE;
        newestRevision = revision;
        count++;
        return true;
    }

    private int start(int index) {
        return ((first + index) & (capacity - 1)) * stride;
    }
}
