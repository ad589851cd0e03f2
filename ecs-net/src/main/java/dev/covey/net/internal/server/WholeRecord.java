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
    static void write(Session session, int handle, Track track, @Nullable Layout previous, long frame, BitWriter out) {
        Layout layout = track.layout;
        Source source = session.view.source(handle);
        Records.writeKey(source.key, out);
        out.writeBit(layout == previous);
        if (layout != previous) {
            writeLayout(layout, out);
        }
        if (layout.exact) {
            source.tag.write(out);
        }
        long acknowledged = session.view.baseline.acknowledgedFrame(handle);
        if (layout.objectWords.length > 0) {
            out.writeUnsigned(acknowledged == DeltaBaseline.NONE ? 0 : frame - acknowledged);
        }
        for (int word = 0; word < layout.size; word++) {
            int before = out.size();
            if (layout.widths[word] > 0) {
                Records.writeWord(layout, word, track.words()[track.current() + word], out);
            } else {
                writeObject(track, word, acknowledged, out);
            }
            session.bitsByType[layout.typeIds[word]] += out.size() - before;
        }
    }

    static void writeObject(Track track, int word, long acknowledged, BitWriter out) {
        boolean changed = track.objectFrames[word] > acknowledged;
        out.writeBit(changed);
        if (changed) {
            out.writeBytes(track.objects[word]);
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
