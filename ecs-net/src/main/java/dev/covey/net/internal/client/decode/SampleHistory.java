package dev.covey.net.internal.client.decode;

import dev.covey.net.internal.protocol.Records;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The recent samples of one key, oldest first and at most one for a revision. They are the baselines of later records,
 * what prediction is checked against, and what interpolation draws on.
 *
 * <p>The client cannot know which of its acknowledgements have arrived, so it keeps every sample that the server might
 * still name. The newest are {@link RecentChanges} where they can be, and the list has those before them.
 */
public final class SampleHistory extends RecentChanges {
    // Kept behind the latest baseline, for its trend and for datagrams that were overtaken.
    private static final int SLACK_REVISIONS = 16;

    long key;
    private final List<Sample> samples = new ArrayList<>(2);

    /** The revision in which the key last came into view. Earlier samples serve only to read late records. */
    long enteredRevision;

    // Whether the list is empty, which is asked for each record.
    private boolean onlyRows;

    SampleHistory(long key, Sample first) {
        super(first);
        this.key = key;
        samples.add(first);
    }

    /** Becomes the history of another key, and keeps its memory. */
    void reuse(long otherKey, Sample sample) {
        key = otherKey;
        enteredRevision = 0;
        onlyRows = false;
        samples.clear();
        samples.add(sample);
        startFrom(sample);
    }

    /** Returns the sample from which all later ones differ only in their numbers. */
    public Sample origin() {
        return origin;
    }

    public long newestRevision() {
        return newestRevision;
    }

    /** Returns the array that has the newest words, from {@link #newestWordsAt} on. It holds until the next datagram is read. */
    public long[] newestWords() {
        return wordsOf(count - 1);
    }

    public int newestWordsAt() {
        return wordsAt(count - 1);
    }

    public Sample newest() {
        return count == 0 ? origin : sampleAt(count - 1);
    }

    @Nullable
    Sample exactly(long revision) {
        Sample found = atOrBefore(revision);
        return found != null && found.revision == revision ? found : null;
    }

    public @Nullable Sample atOrBefore(long revision) {
        int row = rowAtOrBefore(revision);
        if (row != NONE) {
            return sampleAt(row);
        }
        int after = firstAfter(revision);
        return after == 0 ? null : samples.get(after - 1);
    }

    public @Nullable Sample after(long revision) {
        int after = firstAfter(revision);
        if (after < samples.size()) {
            return samples.get(after);
        }
        int row = rowAtOrBefore(revision) + 1;
        return row == count ? null : sampleAt(row);
    }

    /** Makes sure that there is a free row for a record, which is relative to a revision, or to none if that is negative. */
    void makeRoom(long revision, long baseline) {
        if (!isFull()) {
            return;
        }
        long needed = oldestNeeded(revision, baseline);
        // The rows' number mostly tells that the second is old enough, which saves fetching it.
        if (count > Records.HELD_SAMPLES
                || (count > 2 && (newestRevision - (count - 2) < needed || revisionAt(1) < needed))) {
            dropOldest();
            if (!onlyRows) {
                samples.clear();
                onlyRows = true;
            }
        } else {
            grow();
        }
    }

    private static long oldestNeeded(long revision, long baseline) {
        return Math.min(baseline, revision - Records.BASELINE_REVISIONS) - SLACK_REVISIONS;
    }

    /** Adds a sample, whose record was relative to a revision, or to none if that is negative. */
    void add(Sample sample, long baseline) {
        for (int row = 0; row < count; row++) {
            samples.add(sampleAt(row));
        }
        count = 0;
        onlyRows = false;
        if (exactly(sample.revision) == null) {
            Sample successor = after(sample.revision);
            if (successor != null) {
                // A revision that was complete before this sample came late says nothing about the time before it.
                sample.previousHeldUntil = Math.min(sample.previousHeldUntil, successor.previousHeldUntil);
            }
            samples.add(firstAfter(sample.revision), sample);
        }
        long needed = oldestNeeded(sample.revision, baseline);
        while (samples.size() > Records.HELD_SAMPLES || (samples.size() > 2 && samples.get(1).revision < needed)) {
            samples.remove(0);
        }
        startFrom(samples.get(samples.size() - 1));
    }

    private int firstAfter(long revision) {
        int index = samples.size();
        while (index > 0 && samples.get(index - 1).revision > revision) {
            index--;
        }
        return index;
    }

    public long enteredRevision() {
        return enteredRevision;
    }
}
