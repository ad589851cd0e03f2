package dev.covey.net.delta;

/**
 * A hash of a set of keys that follows each insertion and removal in constant time, whatever their order. It detects
 * accidents, not forgery. Every value, 0 too, is some set's digest.
 */
public final class SetDigest {
    private long sum;
    private int size;

    /** Creates the digest of the empty set. */
    public SetDigest() {}

    /** Adds a key, which the caller knows to be absent. */
    public void insert(long key) {
        sum += mix(key);
        size++;
    }

    /** Takes out a key, which the caller knows to be present. */
    public void remove(long key) {
        sum -= mix(key);
        size--;
    }

    /** Returns to the empty set. */
    public void clear() {
        sum = 0;
        size = 0;
    }

    /** Returns the insertions less the removals, modulo 2<sup>32</sup>. */
    public int size() {
        return size;
    }

    /** Returns the digest. */
    public long value() {
        return sum ^ mix(Integer.toUnsignedLong(size));
    }

    // SplitMix64's step.
    private static long mix(long key) {
        long bits = key + 0x9e3779b97f4a7c15L;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }
}
