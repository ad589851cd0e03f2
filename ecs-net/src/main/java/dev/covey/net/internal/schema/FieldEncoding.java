package dev.covey.net.internal.schema;

/** One field, or the four of a rotation, and how its columns become words. Object fields have one word, which is free. */
public sealed interface FieldEncoding
        permits ExactEncoding, ObjectEncoding, RangeEncoding, AngleEncoding, RotationEncoding {
    /** Returns the number of columns, which is also that of words. */
    default int span() {
        return 1;
    }

    /** Returns the bits in one of the words. */
    int width(int word);

    /** Returns what the handshake compares besides the field's type. An encoding that loses nothing has nothing to add. */
    default String describe() {
        return "";
    }

    /** Turns a row of the columns from {@code column} on into words at the same places. Returns false if it had to clamp. */
    boolean capture(Object[] arrays, int column, int row, long[] words);

    /** Does that for several rows, whose words go {@code scratch.length} apart, and returns how many it had to clamp. */
    default int captureRows(Object[] arrays, int column, int[] rows, int count, long[] scratch, long[] words) {
        int clamped = 0;
        for (int i = 0; i < count; i++) {
            clamped += capture(arrays, column, rows[i], scratch) ? 0 : 1;
            for (int word = column; word < column + span(); word++) {
                words[i * scratch.length + word] = scratch[word];
            }
        }
        return clamped;
    }

    /** Turns the words from {@code at} on into boxed fields from {@code column} on. */
    void restore(long[] words, int at, Object[] fields, int column);

    /** Turns the words from {@code at} on into a row of the columns from {@code column} on. An enum's word must be in range. */
    void store(long[] words, int at, Object[] arrays, int column, int row);

    /** Adds {@code weight * (to - from)} to boxed fields, if they are of a sort that has values in between. */
    default void shift(Object[] fields, Object[] from, Object[] to, int column, double weight) {}
}
