package dev.covey.net.internal.server.encode;

import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.server.capture.ObjectHistory;
import dev.covey.net.internal.server.capture.Tracks;
import dev.covey.net.internal.server.interest.ClientView;
import java.util.Arrays;

/**
 * The records with changed objects that one client has been sent and has not acknowledged, by handle. They decide two things.
 *
 * <p>Each of them may push an older sample out of the client's history, and an edit needs its base there. So edits stop before the
 * history can be full. The last one may still go through the reliable lane, which ends the wait for an acknowledgement.
 *
 * <p>Numbers are cheap enough to send in every revision until they are acknowledged. Objects are not, so a record with an edit or a
 * larger value is sent again only if its entity changes again, or if the acknowledgement is overdue.
 */
final class ObjectSends {
    // The client's history must also have room for the base, and for the last edit.
    private static final int MAX_UNACKNOWLEDGED = Records.HELD_SAMPLES - 2;

    private final ClientView view;
    private long[] lastSent = {};
    private int[] counts = {};
    private boolean[] costly = {};
    private long patienceRevisions;

    ObjectSends(ClientView view) {
        this.view = view;
    }

    void roundTrip(long revisions) {
        patienceRevisions = Math.min(revisions + revisions / 4 + 2, DeltaBaseline.MAX_ACKNOWLEDGEMENT_AGE);
    }

    boolean isUnused() {
        return lastSent.length == 0;
    }

    boolean allowsEditInDatagram(int handle) {
        return unacknowledged(handle) < MAX_UNACKNOWLEDGED;
    }

    boolean allowsEditInLane(int handle) {
        return unacknowledged(handle) <= MAX_UNACKNOWLEDGED;
    }

    /** Notes a record that has been sent. */
    void note(int handle, RecordObjects objects, long revision) {
        if (objects.size() == 0) {
            return;
        }
        if (handle >= lastSent.length) {
            int capacity = handle + handle / 4 + 8;
            lastSent = Arrays.copyOf(lastSent, capacity);
            counts = Arrays.copyOf(counts, capacity);
            costly = Arrays.copyOf(costly, capacity);
        }
        counts[handle] = Math.min(Records.HELD_SAMPLES, unacknowledged(handle) + 1);
        lastSent[handle] = revision;
        costly[handle] = view.baseline.acknowledgedRevision(handle) != DeltaBaseline.NONE
                && (objects.editedBytes() > 0 || objects.size() >= ObjectHistory.MIN_EDITED_BYTES);
    }

    /**
     * Returns whether a due handle can wait, as all that it would say is on its way. One that the client lacks or predicts cannot:
     * the digest of keys and the check of a prediction rely on every revision having those.
     */
    boolean isUnderWay(int handle, long revision) {
        return handle < lastSent.length
                && costly[handle]
                && revision - lastSent[handle] < patienceRevisions
                && view.track(handle) != Tracks.NONE
                && view.baseline.acknowledgedRevision(handle) != DeltaBaseline.NONE
                && view.page(handle).changedRevision(view.track(handle)) <= lastSent[handle]
                && !view.isPredicted(handle);
    }

    // At most this many. The count may include records that are older than the baseline, but there is only one in a
    // revision.
    private int unacknowledged(int handle) {
        return handle < lastSent.length
                ? (int) Math.max(
                        0, Math.min(counts[handle], lastSent[handle] - view.baseline.acknowledgedRevision(handle)))
                : 0;
    }
}
