package dev.covey.net.internal.server.encode;

import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.server.capture.Tracks;
import dev.covey.net.internal.server.interest.ClientView;
import java.util.Arrays;

/**
 * The handles that one client is due in this revision, in the order in which to send them. A handle's urgency grows for
 * as long as it waits, so under a tight budget every entity is sent in the end, whatever its priority.
 */
final class SendOrder {
    private static final float PREDICTED_BOOST = 256;
    private static final float LEAVING_WEIGHT = 8;

    private int[] handles = {};
    private long[] ranked = {};
    private int size;
    private int predictedCount;
    private int place;
    private int consecutiveEnd;
    private boolean skipped;
    private boolean awaitsResource;

    /**
     * Lists the due handles. While all fit, the predicted ones come first, and then the others ascending, which makes long
     * runs. After a revision that left some out, the most urgent come first.
     */
    void collect(ClientView view, ObjectSends objectSends, long revision) {
        int space = view.baseline.handleSpace();
        handles = handles.length >= space ? handles : new int[2 * space];
        predictedCount = 0;
        place = 0;
        consecutiveEnd = 0;
        skipped = false;
        awaitsResource = false;
        size = view.listDue(handles);
        if (view.mayPredict() || !objectSends.isUnused()) {
            sift(view, objectSends, revision);
        }
        if (view.isCrowded()) {
            rank(view, view.room());
        }
    }

    // Leaves out those that can wait, and moves the predicted ones to the front.
    private void sift(ClientView view, ObjectSends objectSends, long revision) {
        int due = size;
        size = 0;
        for (int i = 0; i < due; i++) {
            int handle = handles[i];
            if (objectSends.isUnderWay(handle, revision)) {
                awaitsResource |= Records.isResource(view.baseline.key(handle));
            } else if (view.isPredicted(handle)) {
                System.arraycopy(handles, predictedCount, handles, predictedCount + 1, size++ - predictedCount);
                handles[predictedCount++] = handle;
            } else {
                handles[size++] = handle;
            }
        }
    }

    boolean hasNext() {
        return place < size;
    }

    int next() {
        return handles[place];
    }

    /** Returns how many of the handles from the next on are consecutive. */
    int consecutive() {
        if (place >= consecutiveEnd) {
            int end = place + 1;
            while (end < size && handles[end] == handles[end - 1] + 1) {
                end++;
            }
            consecutiveEnd = end;
        }
        return consecutiveEnd - place;
    }

    /** Goes on from several handles that have been sent. */
    void advance(ClientView view, int sent) {
        for (int i = 0; view.isCrowded() && i < sent; i++) {
            view.waitedRevisions(handles[place + i], 0);
        }
        place += sent;
    }

    /** Goes on from a handle that has been sent, or must wait. */
    void advance(ClientView view, boolean sent) {
        if (!sent || view.isCrowded()) {
            view.waitedRevisions(next(), sent ? 0 : view.waitedRevisions(next()) + 1);
            skipped |= !sent;
        }
        place++;
    }

    boolean isAllSent() {
        return !hasNext() && !skipped;
    }

    /** Returns whether a client that gets all that was sent may take its resources as this revision's, to check a prediction by. */
    boolean isComplete() {
        return isAllSent() && !awaitsResource;
    }

    /** Returns whether not even the first has found room. */
    boolean isStuck() {
        return hasNext() && place == 0;
    }

    /** Ends the revision. What is left becomes more urgent. */
    void deferRest(ClientView view) {
        view.room(isAllSent() ? ClientView.ROOM_FOR_ALL : place);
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
    private void rank(ClientView view, int room) {
        ranked = ranked.length >= size ? ranked : new long[handles.length];
        for (int i = 0; i < size; i++) {
            int handle = handles[i];
            float weight = view.track(handle) == Tracks.NONE
                    ? LEAVING_WEIGHT
                    : view.captured(handle).weight();
            float urgency =
                    weight * (view.isPredicted(handle) ? PREDICTED_BOOST : 1) * (view.waitedRevisions(handle) + 1);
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
