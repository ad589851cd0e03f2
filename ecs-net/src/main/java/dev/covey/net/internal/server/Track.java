package dev.covey.net.internal.server;

import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.StateType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One entity's words under one layout, as they are now and as they were before each of their recent changes. */
final class Track {
    static final int UNKNOWN = -1;

    private static final byte[][] NO_OBJECTS = {};
    private static final long[] NO_FRAMES = {};

    final Layout layout;

    /** The frame in which the entity got this layout. */
    final long since;

    /** By word: each object's bytes, and the frame in which they last changed. */
    final byte[][] objects;

    final long[] objectFrames;

    long changedFrame;

    // A ring of rows, one for each change: its frame, then its words.
    private long[] rows;
    private final int stride;
    private int mask;
    private int newest;
    private int count = 1;

    /** Starts a track with no values. Objects that a predecessor had too count as unchanged until they differ. */
    Track(Layout layout, long frame, @Nullable Track predecessor) {
        this.layout = layout;
        since = frame;
        changedFrame = frame;
        stride = layout.size + 1;
        rows = new long[stride];
        rows[0] = frame;
        boolean hasObjects = layout.objectWords.length > 0;
        objects = hasObjects ? new byte[layout.size][] : NO_OBJECTS;
        objectFrames = hasObjects ? new long[layout.size] : NO_FRAMES;
        for (int word : layout.objectWords) {
            int former = predecessor == null ? -1 : layout.wordIn(predecessor.layout, word);
            if (predecessor != null && former >= 0) {
                objects[word] = predecessor.objects[former];
                objectFrames[word] = predecessor.objectFrames[former];
            }
        }
    }

    /** Returns the array that {@link #current} and {@link #at} point into. */
    long[] words() {
        return rows;
    }

    int current() {
        return newest * stride + 1;
    }

    /** Returns where the words of a past frame start, or {@link #UNKNOWN} if they changed too long before {@code now}. */
    int at(long frame, long now) {
        // There is at most one change in a frame, so the row is no further back than this.
        int back = (int) Math.min(count - 1, Math.max(0, changedFrame - frame));
        long found = frameOf(back);
        if (found > frame) {
            return UNKNOWN;
        }
        while (found < frame && back > 0 && frameOf(back - 1) <= frame) {
            found = frameOf(--back);
        }
        boolean expired = now - frame >= Records.BASELINE_FRAMES
                && back > 0
                && now - frameOf(back - 1) >= Records.BASELINE_FRAMES;
        return expired ? UNKNOWN : start(back) + 1;
    }

    /** Stores the words of one of the layout's types. */
    void set(StateType type, long[] words, int size, long frame) {
        int offset = layout.offset(type);
        int at = current() + offset;
        long difference = 0;
        for (int i = 0; i < size; i++) {
            difference |= rows[at + i] ^ words[i];
        }
        if (difference != 0) {
            if (!layout.isOnce(type)) {
                markChanged(frame);
            }
            at = current() + offset;
            for (int i = 0; i < size; i++) {
                rows[at + i] = words[i];
            }
        }
    }

    /** Stores the bytes of one of a type's objects. */
    void set(StateType type, int column, byte[] bytes, long frame) {
        int word = layout.offset(type) + column;
        if (!Arrays.equals(objects[word], bytes)) {
            if (objects[word] == null || !layout.isOnce(type)) {
                objectFrames[word] = frame;
                markChanged(frame);
            }
            objects[word] = bytes;
        }
    }

    /** Returns the size of the objects that have changed after a frame. */
    long objectBytesAfter(long frame) {
        long bytes = 0;
        for (int word : layout.objectWords) {
            bytes += objectFrames[word] > frame ? objects[word].length : 0;
        }
        return bytes;
    }

    private void markChanged(long frame) {
        if (changedFrame == frame) {
            return;
        }
        boolean full = count > mask;
        if (full
                && count < Records.BASELINE_FRAMES
                && (count == 1 || frame - frameOf(count - 2) < Records.BASELINE_FRAMES)) {
            grow();
        }
        int from = start(0);
        newest = (newest + 1) & mask;
        count = Math.min(count + 1, mask + 1);
        System.arraycopy(rows, from, rows, start(0), stride);
        rows[start(0)] = frame;
        changedFrame = frame;
    }

    // Repeating a ring keeps every row at the place that the wider mask gives it.
    private void grow() {
        int length = rows.length;
        rows = Arrays.copyOf(rows, 2 * length);
        System.arraycopy(rows, 0, rows, length, length);
        mask = 2 * mask + 1;
    }

    private long frameOf(int back) {
        return rows[start(back)];
    }

    private int start(int back) {
        return ((newest - back) & mask) * stride;
    }
}
