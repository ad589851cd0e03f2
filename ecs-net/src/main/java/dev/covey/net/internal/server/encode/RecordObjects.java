package dev.covey.net.internal.server.encode;

import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.server.capture.ObjectFields;
import dev.covey.net.internal.server.capture.ObjectHistory;
import dev.covey.net.internal.server.capture.ObjectHistory.Change;
import dev.covey.net.internal.server.capture.TrackPage;
import dev.covey.net.internal.server.interest.ClientView;
import dev.covey.net.internal.wire.BitWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The strings, collections and other objects of the record that is being written. Each is left out if the client holds it, and is
 * otherwise an edit of what the client holds, or whole. One thread uses it for one record after another.
 */
final class RecordObjects {
    private @Nullable Layout layout;
    private @Nullable ObjectFields objects;
    private long acknowledged;
    private boolean mayEdit;
    private long size;
    private long editedBytes;

    /** Turns to a shown handle's record. {@code edits} says whether the client is sure to have kept their bases. */
    void select(ClientView view, int handle, boolean edits) {
        TrackPage page = view.page(handle);
        size = 0;
        editedBytes = 0;
        layout = page.layout;
        objects = page.objects(view.track(handle));
        acknowledged = view.baseline.acknowledgedRevision(handle);
        mayEdit = edits && acknowledged != DeltaBaseline.NONE;
        for (int word : page.layout.objectWords) {
            ObjectHistory object = at(word);
            if (object.revision() > acknowledged) {
                Change change = changeOf(object);
                size += change == null ? object.bytes().length : change.bits().sizeInBytes();
                editedBytes += change == null ? 0 : object.bytes().length;
            }
        }
    }

    /** Returns about how many bytes they take in the record. */
    long size() {
        return size;
    }

    /** Returns how many bytes the client makes of the edits. */
    long editedBytes() {
        return editedBytes;
    }

    /** Writes one of them in a change, whose baseline the client holds. */
    void writeInChange(int word, BitWriter out, long[] bitsByType) {
        write(word, DeltaBaseline.NONE, out, bitsByType);
    }

    /** Writes one of them in a whole record. The client may have let its baseline go, so an edit says how long its base stood. */
    void writeInWhole(int word, long revision, BitWriter out, long[] bitsByType) {
        write(word, revision, out, bitsByType);
    }

    private void write(int word, long wholeRevision, BitWriter out, long[] bitsByType) {
        int before = out.size();
        ObjectHistory object = at(word);
        out.writeBit(object.revision() > acknowledged);
        if (object.revision() > acknowledged) {
            Change change = changeOf(object);
            if (acknowledged != DeltaBaseline.NONE) {
                out.writeBit(change != null);
            }
            if (change == null) {
                out.writeBytes(object.bytes());
            } else {
                if (wholeRevision != DeltaBaseline.NONE) {
                    out.writeUnsigned(wholeRevision - change.baseUntil());
                }
                out.append(change.bits());
            }
        }
        bitsByType[Objects.requireNonNull(layout).typeIds[word]] += out.size() - before;
    }

    private ObjectHistory at(int word) {
        return Objects.requireNonNull(objects).at(word);
    }

    private @Nullable Change changeOf(ObjectHistory object) {
        return mayEdit ? object.changeFrom(acknowledged) : null;
    }
}
