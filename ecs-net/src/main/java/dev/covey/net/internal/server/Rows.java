package dev.covey.net.internal.server;

import dev.covey.net.internal.protocol.Records;
import java.util.Arrays;

/** An array of words as it is now, and as it was in each of the recent frames in which it changed. */
final class Rows {
    private long[][] rows = {{}};
    private long[] frames = {0};
    private int newest;
    private int count = 1;

    long[] current() {
        return rows[newest];
    }

    /** Returns the array as it stood in one of the last {@link Records#BASELINE_FRAMES} frames. */
    long[] at(long frame) {
        // There is at most one row for a frame, so the wanted one is no further back than this.
        int back = (int) Math.min(count - 1, Math.max(0, frames[newest] - frame));
        while (back > 0 && frames[place(back - 1)] <= frame) {
            back--;
        }
        return rows[place(back)];
    }

    /** Keeps the present words for the frames before this one, so that {@link #current} may be written to. */
    void advance(long frame) {
        if (frames[newest] == frame) {
            return;
        }
        boolean oldestIsNeeded = count == 1 || frame - frames[place(count - 2)] < Records.BASELINE_FRAMES;
        if (count == rows.length && count < Records.BASELINE_FRAMES && oldestIsNeeded) {
            grow();
        }
        long[] before = current();
        newest = place(-1);
        frames[newest] = frame;
        if (count < rows.length) {
            count++;
            rows[newest] = before.clone();
        } else {
            System.arraycopy(before, 0, rows[newest], 0, before.length);
        }
    }

    void widen(int length) {
        for (int back = 0; back < count; back++) {
            rows[place(back)] = Arrays.copyOf(rows[place(back)], length);
        }
    }

    private void grow() {
        long[][] grownRows = new long[2 * count][];
        long[] grownFrames = new long[2 * count];
        for (int back = 0; back < count; back++) {
            grownRows[count - 1 - back] = rows[place(back)];
            grownFrames[count - 1 - back] = frames[place(back)];
        }
        rows = grownRows;
        frames = grownFrames;
        newest = count - 1;
    }

    private int place(int back) {
        return (newest - back) & (rows.length - 1);
    }
}
