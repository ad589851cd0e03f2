package dev.covey.net.internal.server;

import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.wire.BitWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The bytes of one track's strings, collections and other objects, by word, and the frames in which they last changed. */
final class Blobs {
    private final Layout layout;
    private final byte[][] bytes;
    private final long[] frames;

    Blobs(Layout layout, @Nullable Blobs predecessor) {
        this.layout = layout;
        bytes = new byte[layout.size][];
        frames = new long[layout.size];
        for (int word : layout.objectWords) {
            int former = predecessor == null ? -1 : layout.wordIn(predecessor.layout, word);
            if (predecessor != null && former >= 0) {
                bytes[word] = predecessor.bytes[former];
                frames[word] = predecessor.frames[former];
            }
        }
    }

    /** Stores an object, and returns whether clients that hold the former one need it. */
    boolean set(int word, byte[] value, boolean isNews, long frame) {
        boolean changed = bytes[word] == null || (isNews && !Arrays.equals(bytes[word], value));
        bytes[word] = value;
        frames[word] = changed ? frame : frames[word];
        return changed;
    }

    /** Returns the size of the objects that have changed after a frame. */
    long sizeAfter(long frame) {
        long size = 0;
        for (int word : layout.objectWords) {
            size += frames[word] > frame ? bytes[word].length : 0;
        }
        return size;
    }

    /** Writes whether an object has changed after a frame, and if so its bytes. */
    void write(int word, long acknowledged, BitWriter out, long[] bitsByType) {
        int before = out.size();
        out.writeBit(frames[word] > acknowledged);
        if (frames[word] > acknowledged) {
            out.writeBytes(bytes[word]);
        }
        bitsByType[layout.typeIds[word]] += out.size() - before;
    }
}
