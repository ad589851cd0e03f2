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
    /** How many revisions behind the newest a packet can be, and still be applied. */
    public static final int MAX_LATENESS = 256;

    // Beyond this they are forgotten early. A key that a late packet then brings back is found by the digest.
    private static final int MAX_DEPARTURES = 1 << 20;
    private static final int RECENT_KEYS = 1 << 12;

    private final Int2ObjectHashMap<Occupant<V>> slots = new Int2ObjectHashMap<>();

    // Occupants again, by the low bits of their slots, which spares most records a search.
    @SuppressWarnings("unchecked")
    private final @Nullable Occupant<V>[] recent = (Occupant<V>[]) new Occupant<?>[RECENT_KEYS];
    // When each key last left, kept for as long as an older packet could bring it back.
    private final Long2LongHashMap departures = new Long2LongHashMap(DeltaBaseline.NONE);
    private final SetDigest digest = new SetDigest();
    private final BitSet arrivedRevisions = new BitSet();
    private final LongConsumer onChange;
    private long newestRevision = DeltaBaseline.NONE;
    private long sweptRevision;
    private long lostRevisions;
    private long staleReferences;
    private long divergences;

    /** Creates an empty mirror, which tells a listener of each key that enters, changes or leaves. */
    public DeltaMirror(LongConsumer onChange) {
        this.onChange = onChange;
    }

    /** Notes that a packet of a revision has arrived, and returns false if it is too old to be applied. */
    public boolean admit(long revision) {
        if (revision < 0 || revision <= newestRevision - MAX_LATENESS) {
            return false;
        }
        if (revision > newestRevision) {
            lostRevisions += newestRevision == DeltaBaseline.NONE ? 0 : revision - newestRevision - 1;
            for (long skipped = Math.max(newestRevision + 1, revision - MAX_LATENESS); skipped < revision; skipped++) {
                arrivedRevisions.set((int) (skipped % MAX_LATENESS), newestRevision == DeltaBaseline.NONE);
            }
            newestRevision = revision;
            forgetOldDepartures();
        } else if (!arrivedRevisions.get((int) (revision % MAX_LATENESS))) {
            lostRevisions--;
        }
        arrivedRevisions.set((int) (revision % MAX_LATENESS));
        return true;
    }

    /** Adds or replaces a key, in place of its slot's former occupant. Returns false if something newer is known. */
    public boolean enter(long key, long revision, V value) {
        Occupant<V> present = slots.get(indexOf(key));
        if (present != null && present.key == key) {
            return update(key, revision, value);
        }
        if (departures.get(key) >= revision || (present != null && present.revision >= revision)) {
            staleReferences++;
            return false;
        }
        if (present != null) {
            remove(present.key, revision);
        }
        slots.put(indexOf(key), new Occupant<>(key, revision, value));
        digest.insert(key);
        onChange.accept(key);
        return true;
    }

    /** Replaces a key's value. Returns false if the key is not there, or something newer is known. */
    @SuppressWarnings("ReferenceEquality")
    public boolean update(long key, long revision, V value) {
        Occupant<V> present = occupant(key);
        if (present == null) {
            staleReferences++;
            return false;
        }
        if (present.revision >= revision) {
            return false;
        }
        present.revision = revision;
        if (present.value != value) { // Storing a reference costs a write barrier.
            present.value = value;
        }
        onChange.accept(key);
        return true;
    }

    /** Removes a key. Returns false if it is not there, or something newer is known. */
    public boolean leave(long key, long revision) {
        Occupant<V> present = occupant(key);
        if (present == null) {
            // A departure is repeated until it is acknowledged, so one that is known already is not stale.
            staleReferences += slots.containsKey(indexOf(key)) && !departures.containsKey(key) ? 1 : 0;
            noteDeparture(key, revision);
            return false;
        }
        if (present.revision >= revision) {
            return false;
        }
        remove(key, revision);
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
     * Compares the keys with the server's {@link DeltaBaseline#digest}, once all of the newest revision has been applied. After
     * a mismatch, give the {@link #keys} to {@link DeltaBaseline#reconcile}.
     */
    public boolean verify(long serverDigest) {
        boolean same = serverDigest == digest.value();
        divergences += same ? 0 : 1;
        return same;
    }

    /** Returns the newest revision of which a packet has arrived, or {@link DeltaBaseline#NONE}. */
    public long newestRevision() {
        return newestRevision;
    }

    /** Returns the number of revisions of which nothing has arrived, though a later one has. */
    public long lostRevisions() {
        return lostRevisions;
    }

    /** Returns how often something named a key that had left, or whose slot had another occupant. A repeated departure does not count. */
    public long staleReferences() {
        return staleReferences;
    }

    /** Returns how often {@link #verify} found a mismatch. */
    public long divergences() {
        return divergences;
    }

    // The generation check.
    private @Nullable Occupant<V> occupant(long key) {
        Occupant<V> present = recent[placeOf(key)];
        return present != null && present.key == key ? present : lookUp(key);
    }

    private @Nullable Occupant<V> lookUp(long key) {
        Occupant<V> present = slots.get(indexOf(key));
        if (present == null || present.key != key) {
            return null;
        }
        recent[placeOf(key)] = present;
        return present;
    }

    private static int placeOf(long key) {
        return (int) (key >>> Short.SIZE) & (RECENT_KEYS - 1);
    }

    private void remove(long key, long revision) {
        slots.remove(indexOf(key));
        recent[placeOf(key)] = null;
        digest.remove(key);
        noteDeparture(key, revision);
        onChange.accept(key);
    }

    private void noteDeparture(long key, long revision) {
        if (departures.size() == MAX_DEPARTURES) {
            departures.clear();
        }
        if (revision > departures.get(key)) {
            departures.put(key, revision);
        }
    }

    private void forgetOldDepartures() {
        if (newestRevision - sweptRevision >= MAX_LATENESS) {
            sweptRevision = newestRevision;
            for (Long2LongHashMap.ValueIterator each = departures.values().iterator(); each.hasNext(); ) {
                if (each.nextValue() <= newestRevision - MAX_LATENESS) {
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
        long revision;
        V value;

        Occupant(long key, long revision, V value) {
            this.key = key;
            this.revision = revision;
            this.value = value;
        }
    }
}
