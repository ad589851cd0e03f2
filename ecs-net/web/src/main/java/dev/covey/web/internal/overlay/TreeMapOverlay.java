package dev.covey.web.internal.overlay;

import org.jspecify.annotations.Nullable;

/** A new value for an old key must not break a running iteration. */
final class TreeMapOverlay {
    int modCount;

    public @Nullable Object put(Object key, @Nullable Object value) {
        int changesBefore = modCount;
        int sizeBefore = size();
        Object old = originalPut(key, value);
        if (size() == sizeBefore) {
            modCount = changesBefore;
        }
        return old;
    }

    native @Nullable Object originalPut(Object key, @Nullable Object value);

    native int size();
}
