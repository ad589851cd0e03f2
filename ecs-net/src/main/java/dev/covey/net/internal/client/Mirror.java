package dev.covey.net.internal.client;

import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.delta.DeltaMirror;
import java.util.function.LongConsumer;
import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** What the server has sent so far, by key and by handle. It is apart from the world, which an {@link Applier} updates. */
final class Mirror {
    final DeltaMirror<Trail> keys;
    private final Int2ObjectHashMap<Trail> byHandle = new Int2ObjectHashMap<>();

    Mirror(LongConsumer onChange) {
        keys = new DeltaMirror<>(onChange);
    }

    /** Returns the trail of a handle's latest key, which may have left, so that late records can still be read. */
    @Nullable
    Trail ofHandle(int handle) {
        return byHandle.get(handle);
    }

    void apply(Entry entry, long frame) {
        Sample sample = entry.sample();
        if (sample == null) {
            keys.leave(entry.key(), frame);
            return;
        }
        Trail trail = byHandle.get(entry.handle());
        if (trail != null && trail.key == entry.key()) {
            trail.add(sample, entry.baseline());
        } else {
            boolean overtaken = trail != null && trail.newest().frame >= frame;
            trail = new Trail(entry.key(), sample);
            if (!overtaken) {
                byHandle.put(entry.handle(), trail);
            }
        }
        if (entry.baseline() == DeltaBaseline.NONE) {
            boolean absent = keys.get(entry.key()) == null;
            if (keys.enter(entry.key(), frame, trail) && absent) {
                trail.enteredFrame = frame;
            }
        } else {
            keys.update(entry.key(), frame, trail);
        }
    }

    /**
     * A record that has been read and not yet applied.
     *
     * @param sample its values, or null if the key has left
     * @param baseline the frame that its numbers were relative to, if any
     */
    record Entry(int handle, long key, @Nullable Sample sample, long baseline) {}
}
