package dev.covey.net.internal.server;

import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.wire.BitWriter;
import org.jspecify.annotations.Nullable;

/** Writes the record that needs no baseline for its numbers. */
final class WholeRecord {
    private WholeRecord() {}

    /** Writes all that follows the handle. Objects that the client has acknowledged are left out. */
    static void write(View view, int handle, @Nullable Layout previous, long frame, BitWriter out, long[] bitsByType) {
        Page page = view.page(handle);
        int track = view.track(handle);
        Layout layout = page.layout;
        Records.writeKey(view.baseline.key(handle), out);
        out.writeBit(layout == previous);
        if (layout != previous) {
            writeLayout(layout, out);
        }
        if (layout.exact) {
            view.source(handle).tag.write(out);
        }
        if (layout.hasOnce) {
            out.writeUnsigned(view.source(handle).timeline);
        }
        long acknowledged = view.baseline.acknowledgedFrame(handle);
        Blobs blobs = page.blobs(track);
        if (blobs != null) {
            out.writeUnsigned(acknowledged == DeltaBaseline.NONE ? 0 : frame - acknowledged);
        }
        for (int word = 0; word < layout.size; word++) {
            if (blobs != null && layout.widths[word] == 0) {
                blobs.write(word, acknowledged, out, bitsByType);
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
