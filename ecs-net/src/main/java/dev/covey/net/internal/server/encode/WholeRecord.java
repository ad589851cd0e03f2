package dev.covey.net.internal.server.encode;

import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.server.capture.TrackPage;
import dev.covey.net.internal.server.interest.ClientView;
import dev.covey.net.internal.wire.BitWriter;
import org.jspecify.annotations.Nullable;

/** Writes the record that needs no baseline for its numbers. */
final class WholeRecord {
    private WholeRecord() {}

    /** Writes all that follows the handle. Objects that the client has acknowledged are left out. */
    static void write(
            ClientView view,
            int handle,
            RecordObjects objects,
            @Nullable Layout previous,
            long revision,
            BitWriter out,
            long[] bitsByType) {
        TrackPage page = view.page(handle);
        int track = view.track(handle);
        Layout layout = page.layout;
        Records.writeKey(view.baseline.key(handle), out);
        out.writeBit(layout == previous);
        if (layout != previous) {
            writeLayout(layout, out);
        }
        if (layout.exact) {
            view.captured(handle).tag().write(out);
        }
        if (layout.hasNotes) {
            view.notes(handle).write(layout, revision, out);
        }
        long acknowledged = view.baseline.acknowledgedRevision(handle);
        if (layout.objectWords.length > 0) {
            out.writeUnsigned(acknowledged == DeltaBaseline.NONE ? 0 : revision - acknowledged);
        }
        for (int word = 0; word < layout.size; word++) {
            if (layout.widths[word] == 0) {
                objects.writeInWhole(word, revision, out, bitsByType);
            } else {
                int before = out.size();
                Records.writeWord(layout, word, page.current()[page.offset(track) + word], out);
                bitsByType[layout.typeIds[word]] += out.size() - before;
            }
        }
    }

    private static void writeLayout(Layout layout, BitWriter out) {
        out.writeBit(layout.exact);
        out.writeUnsigned(layout.types.length - 1L);
        int next = 0;
        for (StateType type : layout.types) {
            out.writeUnsigned(type.id() - next);
            next = type.id() + 1;
        }
    }
}
