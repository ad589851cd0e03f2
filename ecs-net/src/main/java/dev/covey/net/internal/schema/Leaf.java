package dev.covey.net.internal.schema;

/** One field, or the four of a rotation, and how its columns become words. Object fields have one word, which is free. */
public sealed interface Leaf permits ExactLeaf, ObjectLeaf, RangeLeaf, AngleLeaf, RotationLeaf {
    /** Returns the number of columns, which is also that of words. */
    default int span() {
        return 1;
    }

    /** Returns the bits in one of the words. */
    int width(int word);

    /** Returns what the handshake compares. */
    String describe();

    /** Turns a row of the columns from {@code column} on into words at the same places. Returns false if it had to clamp. */
    boolean capture(Object[] arrays, int column, int row, long[] words);

    /** Turns the words from {@code at} on into boxed fields from {@code column} on. */
    void restore(long[] words, int at, Object[] fields, int column);

    /** Adds {@code weight * (to - from)} to boxed fields, if they are of a sort that has values in between. */
    default void shift(Object[] fields, Object[] from, Object[] to, int column, double weight) {}
}
