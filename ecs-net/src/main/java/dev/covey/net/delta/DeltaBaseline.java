package dev.covey.net.delta;

import java.util.Arrays;
import java.util.BitSet;
import org.agrona.collections.Long2LongHashMap;
import org.eclipse.collections.api.factory.primitive.LongLists;
import org.eclipse.collections.api.list.primitive.MutableLongList;

/**
 * What one client has acknowledged, and what it may hold. The server {@linkplain #show shows} and {@linkplain #hide hides}
 * keys, and in each revision sends every handle that {@link #needsSending}: as left if it {@link #isLeaving}, as entered if it
 * has no {@link #acknowledgedRevision}, and otherwise relative to that revision.
 *
 * <p>A handle is a small number that stands for a key until the client has acknowledged that the key left.
 *
 * <p>Each handle has a baseline of its own, which only an acknowledgement moves forward. So a lost packet needs no handling: its
 * handles still need sending. Once a key is hidden, shown again or {@linkplain #forget forgotten}, acknowledgements of earlier packets
 * no longer count for it, as the client may have dropped what they held.
 */
public final class DeltaBaseline {
    /** The revision or handle that there is not. */
    public static final int NONE = -1;

    /** How many revisions an acknowledgement may take. Later ones are ignored. */
    public static final int MAX_ACKNOWLEDGEMENT_AGE = 256;

    private static final byte FREE = 0;
    private static final byte UNSENT = 1;
    private static final byte SENT = 2;
    private static final byte LEAVING = 3;

    private final Long2LongHashMap handles = new Long2LongHashMap(NONE);
    private final BitSet free = new BitSet();
    private final SetDigest shown = new SetDigest();
    private final SentPackets packets = new SentPackets();
    private final SentPackets.RangeAction onAcknowledged = this::acknowledgeRange;
    private int handleSpace;
    private long[] keys = {};
    private byte[] states = {};

    // Counts the times that what was sent of a handle stopped counting. A receipt is the count when it was given.
    private long restarts;
    private long[] restartedAt = {};
    private long[] acknowledged = {};

    // Bit n says that the revision n before the acknowledged one was acknowledged too.
    private int[] earlier = {};

    /** Creates the baseline of a client that holds nothing. */
    public DeltaBaseline() {}

    /** Says that the client should hold a key, and returns its handle. */
    public int show(long key) {
        int handle = (int) handles.get(key);
        if (handle == NONE) {
            handle = allocate(key);
            restart(handle, UNSENT);
            shown.insert(key);
        } else if (states[handle] == LEAVING) {
            restart(handle, SENT);
            shown.insert(key);
        }
        return handle;
    }

    /** Says that the client should not hold a key. If it was never sent, nothing about it will be. */
    public void hide(long key) {
        int handle = handleOf(key);
        if (handle != NONE) {
            shown.remove(key);
            if (states[handle] == UNSENT) {
                release(handle);
            } else {
                restart(handle, LEAVING);
            }
        }
    }

    /** Stops relying on anything that the client holds of a shown key, so that it is sent as entered again. */
    public void forget(int handle) {
        restart(handle, states[handle]);
    }

    /** Returns the handle of a shown key, or {@link #NONE}. */
    public int handleOf(long key) {
        int handle = (int) handles.get(key);
        return handle != NONE && states[handle] != LEAVING ? handle : NONE;
    }

    /** Returns one more than the highest handle that there has been. */
    public int handleSpace() {
        return handleSpace;
    }

    /** Returns the key of a handle that is shown or leaving. */
    public long key(int handle) {
        return keys[handle];
    }

    /** Returns whether a handle's key is hidden, and the client may still hold it. */
    public boolean isLeaving(int handle) {
        return states[handle] == LEAVING;
    }

    /** Returns whether anything has been sent under a shown handle, so that the client may hold its key. */
    public boolean wasSent(int handle) {
        return states[handle] == SENT;
    }

    /** Returns whether a handle is leaving, or no packet from its value's last change or later has been acknowledged. */
    public boolean needsSending(int handle, long changedRevision) {
        return states[handle] != FREE && acknowledged[handle] < changedRevision;
    }

    /** Returns the latest revision whose value the client is known to hold, or {@link #NONE}. */
    public long acknowledgedRevision(int handle) {
        return acknowledged[handle];
    }

    /**
     * Returns how far before {@link #acknowledgedRevision} lies the oldest revision, within {@code maxSpan} and 31, whose value
     * the client holds too, or 0. Two values give a trend to encode against.
     */
    public int acknowledgedSpan(int handle, int maxSpan) {
        int within = maxSpan >= Integer.SIZE - 1 ? earlier[handle] : earlier[handle] & ((2 << maxSpan) - 1);
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(within | 1);
    }

    /** Records that the packet being written holds a handle's value, or says that it left. */
    public void addToPacket(int handle) {
        packets.add(handle, markSent(handle));
    }

    /** Does what {@link #addToPacket} does for consecutive handles, each of which has an {@link #acknowledgedRevision}. */
    public void addChangesToPacket(int firstHandle, int count) {
        packets.add(firstHandle, firstHandle + count, restarts);
    }

    /** Returns whether a revision is a handle's {@link #acknowledgedRevision}, and the client also holds the one {@code span} before, up to 31. */
    public boolean hasBaselines(int handle, long revision, int span) {
        return acknowledged[handle] == revision && (earlier[handle] & (1 << span)) != 0;
    }

    /** Records that the packet being written has been sent in a revision, which is 0 or more. */
    public void endPacket(long sequence, long revision) {
        packets.close(sequence, revision);
    }

    /** Records that the client has applied a packet. One that is unknown, repeated or too old is ignored. */
    public void acknowledgePacket(long sequence) {
        packets.take(sequence, onAcknowledged);
    }

    /** Records that a handle is sent by other means than a packet, and returns the receipt for {@link #acknowledge}. */
    public long markSent(int handle) {
        if (states[handle] == UNSENT) {
            states[handle] = SENT;
        }
        return restarts;
    }

    /** Records that the client has applied what {@link #markSent} gave a receipt for, in this revision. */
    public void acknowledge(int handle, long receipt, long revision) {
        if (restartedAt[handle] > receipt) {
            return;
        }
        long newer = revision - acknowledged[handle];
        if (states[handle] == LEAVING) {
            release(handle);
        } else if (newer > 0) {
            earlier[handle] = newer < Integer.SIZE ? (earlier[handle] << newer) | 1 : 1;
            acknowledged[handle] = revision;
        } else if (newer > -Integer.SIZE) {
            earlier[handle] |= 1 << -newer;
        }
    }

    /** Returns the number of shown keys. */
    public int size() {
        return shown.size();
    }

    /** Returns the {@link SetDigest} of the shown keys, which a mirror that has applied all of a revision must have too. */
    public long digest() {
        return shown.value();
    }

    /**
     * Compares the keys from {@code first} to {@code last} with those that a mirror held in a revision, and arranges for the
     * difference to be sent. A key that has left since then counts as extra, which does no harm.
     *
     * @param held the mirror's keys in that range, ascending
     */
    public Divergence reconcile(long revision, long first, long last, long[] held) {
        MutableLongList missing = LongLists.mutable.empty();
        for (int handle = 0; handle < handleSpace; handle++) {
            long key = keys[handle];
            boolean surelyHeld = acknowledged[handle] != NONE && key >= first && key <= last;
            if (surelyHeld && Arrays.binarySearch(held, key) < 0) {
                if (acknowledged[handle] - acknowledgedSpan(handle, Integer.SIZE) <= revision) {
                    missing.add(key);
                }
                forget(handle);
            }
        }
        MutableLongList extra = LongLists.mutable.empty();
        for (long key : held) {
            if (!handles.containsKey(key)) {
                extra.add(key);
                restart(allocate(key), LEAVING);
            }
        }
        return new Divergence(extra.toImmutable(), missing.sortThis().toImmutable());
    }

    private void acknowledgeRange(int firstHandle, int endHandle, long receipt, long revision) {
        for (int handle = stepUp(firstHandle, endHandle, revision);
                handle < endHandle;
                handle = stepUp(handle + 1, endHandle, revision)) {
            acknowledge(handle, receipt, revision);
        }
    }

    // The usual case, up to the first handle that is otherwise. One that was restarted after a packet of this revision
    // has no
    // baseline from before it, so the receipt needs no check.
    private int stepUp(int firstHandle, int endHandle, long revision) {
        if (revision == 0) {
            return firstHandle;
        }
        for (int handle = firstHandle; handle < endHandle; handle++) {
            if (acknowledged[handle] != revision - 1) {
                return handle;
            }
            acknowledged[handle] = revision;
            earlier[handle] = (earlier[handle] << 1) | 1;
        }
        return endHandle;
    }

    // The lowest free handle, so that handles stay dense and their runs long.
    private int allocate(long key) {
        int handle = free.isEmpty() ? handleSpace++ : free.nextSetBit(0);
        free.clear(handle);
        if (handle == keys.length) {
            int capacity = Math.max(16, handle + handle / 2);
            keys = Arrays.copyOf(keys, capacity);
            states = Arrays.copyOf(states, capacity);
            restartedAt = Arrays.copyOf(restartedAt, capacity);
            acknowledged = Arrays.copyOf(acknowledged, capacity);
            earlier = Arrays.copyOf(earlier, capacity);
        }
        keys[handle] = key;
        handles.put(key, handle);
        return handle;
    }

    private void release(int handle) {
        handles.remove(keys[handle]);
        restart(handle, FREE);
        free.set(handle);
    }

    private void restart(int handle, byte state) {
        states[handle] = state;
        restartedAt[handle] = ++restarts;
        acknowledged[handle] = NONE;
        earlier[handle] = 0;
    }
}
