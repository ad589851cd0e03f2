package dev.covey.net.internal.client;

import dev.covey.net.internal.protocol.Records;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The recent samples of one key, oldest first. They are the baselines of later records, and what interpolation draws on. */
final class Trail {
    private static final int MAX_SAMPLES = 96;

    // Kept behind the latest baseline, for its trend and for datagrams that were overtaken.
    private static final int SLACK_FRAMES = 16;

    final long key;
    private final List<Sample> samples = new ArrayList<>(2);

    /** The frame in which the key last came into view. Earlier samples serve only to read late records. */
    long enteredFrame;

    Trail(long key, Sample first) {
        this.key = key;
        samples.add(first);
    }

    Sample newest() {
        return samples.get(samples.size() - 1);
    }

    @Nullable
    Sample exactly(long frame) {
        Sample found = atOrBefore(frame);
        return found != null && found.frame == frame ? found : null;
    }

    @Nullable
    Sample atOrBefore(long frame) {
        int after = firstAfter(frame);
        return after == 0 ? null : samples.get(after - 1);
    }

    @Nullable
    Sample after(long frame) {
        int after = firstAfter(frame);
        return after == samples.size() ? null : samples.get(after);
    }

    /** Adds a sample, whose record was relative to a frame, or to none if that is negative. */
    void add(Sample sample, long baseline) {
        if (exactly(sample.frame) == null) {
            Sample successor = after(sample.frame);
            if (successor != null) {
                // A frame that was complete before this sample came late says nothing about the time before it.
                sample.previousHeldUntil = Math.min(sample.previousHeldUntil, successor.previousHeldUntil);
            }
            samples.add(firstAfter(sample.frame), sample);
        }
        long needed = Math.min(baseline, sample.frame - Records.BASELINE_FRAMES) - SLACK_FRAMES;
        while (samples.size() > MAX_SAMPLES || (samples.size() > 2 && samples.get(1).frame < needed)) {
            samples.remove(0);
        }
    }

    private int firstAfter(long frame) {
        int index = samples.size();
        while (index > 0 && samples.get(index - 1).frame > frame) {
            index--;
        }
        return index;
    }
}
