package dev.covey.net.internal.server;

import java.util.Arrays;

/** The handles that one client is due in this frame, in the order in which to send them. */
final class Agenda {
    private static final float PREDICTED_BOOST = 256;
    private static final float LEAVING_WEIGHT = 8;

    private int[] handles = {};
    private long[] ranked = {};
    private int size;
    private int predictedCount;
    private int place;
    private boolean skipped;

    /**
     * Lists the due handles. While all fit, the predicted ones come first, and then the others ascending, which makes long
     * runs. After a frame that left some out, the most urgent come first.
     */
    void collect(View view) {
        int space = view.baseline.handleSpace();
        handles = handles.length >= space ? handles : new int[2 * space];
        size = 0;
        predictedCount = 0;
        place = 0;
        skipped = false;
        for (int handle = 0; handle < space; handle++) {
            if (view.isDue(handle)) {
                if (view.isPredicted(handle)) {
                    System.arraycopy(handles, predictedCount, handles, predictedCount + 1, size++ - predictedCount);
                    handles[predictedCount++] = handle;
                } else {
                    handles[size++] = handle;
                }
            }
        }
        if (view.isCrowded()) {
            rank(view, view.room());
        }
    }

    boolean hasNext() {
        return place < size;
    }

    int next() {
        return handles[place];
    }

    /** Goes on from a handle that has been sent, or must wait. */
    void advance(View view, boolean sent) {
        if (!sent || view.isCrowded()) {
            view.waitedFrames(next(), sent ? 0 : view.waitedFrames(next()) + 1);
            skipped |= !sent;
        }
        place++;
    }

    boolean isAllSent() {
        return !hasNext() && !skipped;
    }

    /** Returns whether not even the first has found room. */
    boolean isStuck() {
        return hasNext() && place == 0;
    }

    /** Ends the frame. What is left becomes more urgent. */
    void deferRest(View view) {
        view.room(isAllSent() ? View.ROOM_FOR_ALL : place);
        while (hasNext()) {
            advance(view, false);
        }
    }

    int predictedCount() {
        return predictedCount;
    }

    /**
     * Puts the most urgent first, for a budget that holds about {@code room} records. Those that will fit go back into
     * ascending order, except the very first, so that whatever has waited longest is sure to be sent.
     */
    private void rank(View view, int room) {
        ranked = ranked.length >= size ? ranked : new long[handles.length];
        for (int i = 0; i < size; i++) {
            int handle = handles[i];
            float weight = view.track(handle) == Tracks.NONE ? LEAVING_WEIGHT : view.source(handle).weight;
            float urgency = weight * (view.isPredicted(handle) ? PREDICTED_BOOST : 1) * (view.waitedFrames(handle) + 1);
            // Positive floats are ordered as their bits are.
            ranked[i] = ((long) ~Float.floatToIntBits(urgency) << Integer.SIZE) | handle;
        }
        Arrays.sort(ranked, 0, size);
        for (int i = 0; i < size; i++) {
            handles[i] = (int) ranked[i];
        }
        int end = Math.min(room, size);
        Arrays.sort(handles, Math.min(predictedCount + 1, end), end);
    }
}
