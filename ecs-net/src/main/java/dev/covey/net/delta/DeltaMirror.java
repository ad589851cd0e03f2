package dev.covey.net.delta;

import dev.covey.ecs.slot.SlotKey;
import java.util.BitSet;
import java.util.function.LongConsumer;
import org.agrona.collections.Int2ObjectHashMap;
import org.agrona.collections.Long2LongHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A client's copy of its server's set of keys, each with a value. What arrives may be repeated or out of order: no key
 * goes back in time, and a slot's former occupant never touches its present one.
 *
 * @param <V> what is kept for each key
 */
public final class DeltaMirror<V> {
    /** How many frames behind the newest a packet can be, and still be applied. */
    public static final int MAX_LATENESS = 256;

    // Beyond this they are forgotten early. A key that a late packet then brings back is found by the digest.
    private static final int MAX_DEPARTURES = 1 << 20;

    private final Int2ObjectHashMap<Occupant<V>> slots = new Int2ObjectHashMap<>();

    // When each key last left, kept for as long as an older packet could bring it back.
    private final Long2LongHashMap departures = new Long2LongHashMap(DeltaBaseline.NONE);
    private final SetDigest digest = new SetDigest();
    private final BitSet arrivedFrames = new BitSet();
    private final LongConsumer onChange;
    private long newestFrame = DeltaBaseline.NONE;
    private long sweptFrame;
    private long lostFrames;
    private long staleReferences;
    private long divergences;

    /** Creates an empty mirror, which tells a listener of each key that enters, changes or leaves. */
    public DeltaMirror(LongConsumer onChange) {
        this.onChange = onChange;
    }

    /** Notes that a packet of a frame has arrived, and returns false if it is too old to be applied. */
    public boolean admit(long frame) {
        if (frame < 0 || frame <= newestFrame - MAX_LATENESS) {
            return false;
        }
        if (frame > newestFrame) {
            lostFrames += newestFrame == DeltaBaseline.NONE ? 0 : frame - newestFrame - 1;
            for (long skipped = Math.max(newestFrame + 1, frame - MAX_LATENESS); skipped < frame; skipped++) {
                arrivedFrames.set((int) (skipped % MAX_LATENESS), newestFrame == DeltaBaseline.NONE);
            }
            newestFrame = frame;
            forgetOldDepartures();
        } else if (!arrivedFrames.get((int) (frame % MAX_LATENESS))) {
            lostFrames--;
        }
        arrivedFrames.set((int) (frame % MAX_LATENESS));
        return true;
    }

    /** Adds or replaces a key, in place of its slot's former occupant. Returns false if something newer is known. */
    public boolean enter(long key, long frame, V value) {
        Occupant<V> present = slots.get(indexOf(key));
        if (present != null && present.key == key) {
            return update(key, frame, value);
        }
        if (departures.get(key) >= frame || (present != null && present.frame >= frame)) {
            staleReferences++;
            return false;
        }
        if (present != null) {
            remove(present.key, frame);
        }
        slots.put(indexOf(key), new Occupant<>(key, frame, value));
        digest.insert(key);
        onChange.accept(key);
        return true;
    }

    /** Replaces a key's value. Returns false if the key is not there, or something newer is known. */
    public boolean update(long key, long frame, V value) {
        Occupant<V> present = occupant(key);
        if (present == null) {
            staleReferences++;
            return false;
        }
        if (present.frame >= frame) {
            return false;
        }
        present.frame = frame;
        present.value = value;
        onChange.accept(key);
        return true;
    }

    /** Removes a key. Returns false if it is not there, or something newer is known. */
    public boolean leave(long key, long frame) {
        Occupant<V> present = occupant(key);
        if (present == null) {
            staleReferences += slots.containsKey(indexOf(key)) ? 1 : 0;
            noteDeparture(key, frame);
            return false;
        }
        if (present.frame >= frame) {
            return false;
        }
        remove(key, frame);
        return true;
    }

    /** Returns a key's value, or null if it is not there. */
    public @Nullable V get(long key) {
        Occupant<V> present = occupant(key);
        return present == null ? null : present.value;
    }

    /** Returns the keys, ascending. */
    public long[] keys() {
        return slots.values().stream().mapToLong(each -> each.key).sorted().toArray();
    }

    /** Returns the number of keys. */
    public int size() {
        return slots.size();
    }

    /**
     * Compares the keys with the server's {@link DeltaBaseline#digest}, once all of the newest frame has been applied. After
     * a mismatch, give the {@link #keys} to {@link DeltaBaseline#reconcile}.
     */
    public boolean verify(long serverDigest) {
        boolean same = serverDigest == digest.value();
        divergences += same ? 0 : 1;
        return same;
    }

    /** Returns the newest frame of which a packet has arrived, or {@link DeltaBaseline#NONE}. */
    public long newestFrame() {
        return newestFrame;
    }

    /** Returns the number of frames of which nothing has arrived, though a later one has. */
    public long lostFrames() {
        return lostFrames;
    }

    /** Returns how often something named a key that had left, or whose slot had another occupant. */
    public long staleReferences() {
        return staleReferences;
    }

    /** Returns how often {@link #verify} found a mismatch. */
    public long divergences() {
        return divergences;
    }

    // The generation check.
    private @Nullable Occupant<V> occupant(long key) {
        Occupant<V> present = slots.get(indexOf(key));
        return present != null && present.key == key ? present : null;
    }

    private void remove(long key, long frame) {
        slots.remove(indexOf(key));
        digest.remove(key);
        noteDeparture(key, frame);
        onChange.accept(key);
    }

    private void noteDeparture(long key, long frame) {
        if (departures.size() == MAX_DEPARTURES) {
            departures.clear();
        }
        if (frame > departures.get(key)) {
            departures.put(key, frame);
        }
    }

    private void forgetOldDepartures() {
        if (newestFrame - sweptFrame >= MAX_LATENESS) {
            sweptFrame = newestFrame;
            for (Long2LongHashMap.ValueIterator each = departures.values().iterator(); each.hasNext(); ) {
                if (each.nextValue() <= newestFrame - MAX_LATENESS) {
                    each.remove();
                }
            }
        }
    }

    private static int indexOf(long key) {
        return SlotKey.decode(key).index();
    }

    private static final class Occupant<V> {
        final long key;
        long frame;
        V value;

        Occupant(long key, long frame, V value) {
            this.key = key;
            this.frame = frame;
            this.value = value;
        }
    }
}
