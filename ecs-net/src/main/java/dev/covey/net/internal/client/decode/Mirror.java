package dev.covey.net.internal.client.decode;

import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.delta.DeltaMirror;
import dev.covey.net.internal.client.apply.Applier;
import dev.covey.net.internal.protocol.Records;
import java.util.Arrays;
import java.util.function.LongConsumer;
import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** What the server has sent so far, by key and by handle. It is apart from the world, which an {@link Applier} updates. */
public final class Mirror {
    private static final int LOW_HANDLES = 1 << 16;

    public final DeltaMirror<SampleHistory> keys;
    // Handles are dense, but a server may name any, so only the low ones get an array.
    private @Nullable SampleHistory[] byLowHandle = {};
    private final Int2ObjectHashMap<SampleHistory> byHighHandle = new Int2ObjectHashMap<>();

    Mirror(LongConsumer onChange) {
        keys = new DeltaMirror<>(onChange);
    }

    /** Returns the samples of a handle's latest key, which may have left, so that late records can still be read. */
    @Nullable
    SampleHistory ofHandle(int handle) {
        if (handle < byLowHandle.length) {
            return byLowHandle[handle];
        }
        return handle < LOW_HANDLES ? null : byHighHandle.get(handle);
    }

    /** Applies the record that was read into a handle's free row. */
    void applyRow(int handle, long revision, boolean whole) {
        SampleHistory samples = ofHandle(handle);
        if (samples != null && samples.commit(revision)) {
            announce(samples, revision, whole);
        }
    }

    void apply(Entry entry, long revision) {
        Sample sample = entry.sample();
        if (sample == null) {
            keys.leave(entry.key(), revision);
            return;
        }
        SampleHistory samples = ofHandle(entry.handle());
        if (samples != null && samples.key == entry.key()) {
            samples.add(sample, entry.baseline());
        } else if (samples != null && samples.newestRevision >= revision) {
            samples = new SampleHistory(entry.key(), sample);
        } else if (samples != null && isUnused(samples)) {
            samples.reuse(entry.key(), sample);
        } else {
            samples = new SampleHistory(entry.key(), sample);
            put(entry.handle(), samples);
        }
        announce(samples, revision, entry.baseline() == DeltaBaseline.NONE);
    }

    private void announce(SampleHistory samples, long revision, boolean whole) {
        if (whole) {
            boolean absent = keys.get(samples.key) == null;
            if (keys.enter(samples.key, revision, samples) && absent) {
                samples.enteredRevision = revision;
            }
        } else {
            keys.update(samples.key, revision, samples);
        }
    }

    // Prediction keeps the history of a resource for good, and that of an entity only until its leaving has been
    // applied.
    private boolean isUnused(SampleHistory samples) {
        return !Records.isResource(samples.key) && keys.get(samples.key) != samples;
    }

    private void put(int handle, SampleHistory samples) {
        if (handle >= LOW_HANDLES) {
            byHighHandle.put(handle, samples);
            return;
        }
        if (handle >= byLowHandle.length) {
            byLowHandle = Arrays.copyOf(byLowHandle, Math.min(LOW_HANDLES, 2 * handle + 1));
        }
        byLowHandle[handle] = samples;
    }

    /**
     * A record that has been read and not yet applied.
     *
     * @param sample its values, or null if the key has left
     * @param baseline the revision that its numbers were relative to, if any
     */
    public record Entry(int handle, long key, @Nullable Sample sample, long baseline) {}
}
