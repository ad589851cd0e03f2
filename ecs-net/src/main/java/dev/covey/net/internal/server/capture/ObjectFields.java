package dev.covey.net.internal.server.capture;

import dev.covey.net.internal.schema.Layout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One track's strings, collections and other objects, by word. */
public final class ObjectFields {
    private final Layout layout;
    private final ObjectHistory[] histories;

    ObjectFields(Layout layout, @Nullable ObjectFields predecessor) {
        this.layout = layout;
        histories = new ObjectHistory[layout.size];
        for (int word : layout.objectWords) {
            int former = predecessor == null ? -1 : layout.wordIn(predecessor.layout, word);
            if (predecessor != null && former >= 0) {
                // A copy, as both of an entity's tracks may have one predecessor.
                histories[word] = new ObjectHistory(predecessor.histories[former]);
            }
        }
    }

    /** Stores an object, and returns whether clients that hold the former one need it. */
    boolean set(int word, byte[] value, boolean isNews, long revision) {
        ObjectHistory history = histories[word];
        if (history == null) {
            histories[word] = new ObjectHistory(value, revision);
            return true;
        } else if (Arrays.equals(history.bytes(), value)) {
            return false;
        } else if (isNews) {
            history.change(value, revision);
        } else {
            history.replace(value);
        }
        return isNews;
    }

    public ObjectHistory at(int word) {
        return histories[word];
    }

    /** Returns the size of the objects that have changed after a revision. */
    public long sizeAfter(long revision) {
        long size = 0;
        for (int word : layout.objectWords) {
            size += histories[word].revision() > revision ? histories[word].bytes().length : 0;
        }
        return size;
    }
}
