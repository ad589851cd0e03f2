package dev.covey.ecs.internal.storage;

import dev.covey.ecs.platform.Intrinsics;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * For each row of a column, the value of its {@link ChangeClock} when it was added or last written. There is no array
 * while nobody watches. A row's stamp moves with it from table to table, so a move is no change.
 *
 * <p>So that a few changes are found without reading every row, each block of rows and each page of blocks has a bound.
 * A row's stamp is at most {@code anywhere}, or else at most both of its bounds. Threads that stamp rows of one block at
 * once store the same bound, so they need no lock.
 */
public final class Stamps {
    private static final int[] NONE = new int[0];
    private static final int BLOCK_SHIFT = 4;
    private static final int PAGE_SHIFT = 9;
    public static final int BLOCK_ROWS = 1 << BLOCK_SHIFT;

    private final ChangeClock clock;
    private int[] values = NONE;
    private int[] blocks = NONE;
    private int[] pages = NONE;
    private boolean kept;
    private int latest;
    private int anywhere;

    Stamps(ChangeClock clock) {
        this.clock = clock;
    }

    public boolean isKept() {
        return kept;
    }

    public ChangeClock clock() {
        return clock;
    }

    /** Returns the stamps. Whoever writes to them calls {@link #assumeFresh}. */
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
        anywhere = latest;
    }

    /** Returns the first row in a range whose stamp is above a position, or the range's end. */
    public int nextAhead(int from, int end, int position) {
        if (anywhere > position) {
            return scan(from, end, position, true);
        }
        int row = from;
        while (row < end) {
            if (pages[row >> PAGE_SHIFT] <= position) {
                row = ((row >> PAGE_SHIFT) + 1) << PAGE_SHIFT;
            } else if (blocks[row >> BLOCK_SHIFT] <= position) {
                row = ((row >> BLOCK_SHIFT) + 1) << BLOCK_SHIFT;
            } else {
                for (int stop = Math.min(end, (row | (BLOCK_ROWS - 1)) + 1); row < stop; row++) {
                    if (values[row] > position) {
                        return row;
                    }
                }
            }
        }
        return end;
    }

    /**
     * Returns the first row in a range whose block may have been stamped after a position, or the range's end. If the clock
     * {@linkplain ChangeClock#newCursorOfMoves follows moves}, a row that was moved in counts too.
     */
    public int nextDisturbed(int from, int end, int position) {
        int row = from;
        while (row < end && anywhere <= position && blocks[row >> BLOCK_SHIFT] <= position) {
            int shift = pages[row >> PAGE_SHIFT] <= position ? PAGE_SHIFT : BLOCK_SHIFT;
            row = ((row >> shift) + 1) << shift;
        }
        return Math.min(row, end);
    }

    /** Returns the first row in a range whose stamp is not above a position, or the range's end. */
    public int nextBehind(int from, int end, int position) {
        return scan(from, end, position, false);
    }

    /** Says that a loop may stamp every row. Until the clock moves, a stamp is then one store, which the JIT can vectorise. */
    void expectAll() {
        anywhere = clock.now();
    }

    /** Accounts for the rows that have been stamped one by one. */
    void settle() {
        latest = clock.now();
    }

    void stamp(int row) {
        int now = clock.now();
        values[row] = now;
        if (anywhere != now) {
            raiseBounds(row, now);
        }
    }

    /** Does what {@link #stamp(int)} does outside a loop, where nobody else accounts for it. */
    void record(int row) {
        if (kept) {
            stamp(row);
            settle();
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
            int stamp = values[row];
            target.values[targetRow] = stamp;
            target.latest = Math.max(target.latest, stamp);
            target.raiseBounds(targetRow, clock.followsMoves() ? clock.now() : stamp);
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
            blocks = Arrays.copyOf(blocks, (capacity >> BLOCK_SHIFT) + 1);
            pages = Arrays.copyOf(pages, (capacity >> PAGE_SHIFT) + 1);
        }
    }

    /** Renumbers the stamps by a function that keeps their order. */
    void replaceAll(IntUnaryOperator replacement) {
        for (int[] stamps : List.of(values, blocks, pages)) {
            Arrays.setAll(stamps, i -> replacement.applyAsInt(stamps[i]));
        }
        latest = replacement.applyAsInt(latest);
        anywhere = replacement.applyAsInt(anywhere);
    }

    private void raiseBounds(int row, int stamp) {
        blocks[row >> BLOCK_SHIFT] = Math.max(blocks[row >> BLOCK_SHIFT], stamp);
        // Tested first, as threads would otherwise fight over the few cache lines that hold all pages.
        if (pages[row >> PAGE_SHIFT] < stamp) {
            pages[row >> PAGE_SHIFT] = stamp;
        }
    }

    private int scan(int from, int end, int position, boolean ahead) {
        int row = from;
        while (row < end && (values[row] > position) != ahead) {
            row++;
            if ((row - from) % BLOCK_ROWS == 0 && row < end) {
                // Rows that were written together have one stamp, and a vector comparison crosses them at once.
                int equal = Intrinsics.mismatch(values, row - 1, end - 1, values, row, end);
                row = equal < 0 ? end : row + equal;
            }
        }
        return row;
    }
}
