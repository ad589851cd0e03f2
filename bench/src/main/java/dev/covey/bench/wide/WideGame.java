package dev.covey.bench.wide;

/** What a generated game implements. Its constructor builds the world. */
public interface WideGame {
    void tick();

    /** Returns a number that every field of every entity has had a part in. */
    long checksum();
}
