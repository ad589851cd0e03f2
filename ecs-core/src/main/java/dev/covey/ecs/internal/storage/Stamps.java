package dev.covey.ecs.internal.storage;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** For each row of a column, when it was added or last written. Empty while nobody watches. */
public final class Stamps {
    private static final int[] NONE = new int[0];

    private final ChangeClock clock;
    private int[] values = NONE;
    private boolean kept;
    private int latest;

    Stamps(ChangeClock clock) {
        this.clock = clock;
    }

    public boolean isKept() {
        return kept;
    }

    public ChangeClock clock() {
        return clock;
    }

    public int[] values() {
        return values;
    }

    /** Returns a time that no stamp is after, provided that the column has settled. */
    public int latest() {
        return latest;
    }

    /** Says that any row may have been stamped by now. */
    public void assumeFresh() {
        latest = clock.now();
    }

    void stamp(int row) {
        values[row] = clock.now();
    }

    /** Does what {@link #stamp(int)} does outside a loop, where nobody else accounts for it. */
    void record(int row) {
        if (kept) {
            stamp(row);
            assumeFresh();
        }
    }

    void stamp(int from, int to) {
        if (kept) {
            Arrays.fill(values, from, to, clock.now());
            assumeFresh();
        }
    }

    void copy(int row, Stamps target, int targetRow) {
        if (kept) {
            target.values[targetRow] = values[row];
            target.latest = Math.max(target.latest, values[row]);
        }
    }

    void copyRows(int count, Stamps target, int firstTargetRow) {
        if (kept) {
            System.arraycopy(values, 0, target.values, firstTargetRow, count);
            target.assumeFresh();
        }
    }

    void fit(int capacity) {
        kept = !clock.cursors().isEmpty();
        if (kept && values.length != capacity) {
            values = Arrays.copyOf(values, capacity);
        }
    }

    void replaceAll(IntUnaryOperator replacement) {
        Arrays.setAll(values, row -> replacement.applyAsInt(values[row]));
        latest = replacement.applyAsInt(latest);
    }
}
