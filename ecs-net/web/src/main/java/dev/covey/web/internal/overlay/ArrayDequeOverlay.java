package dev.covey.web.internal.overlay;

import org.jspecify.annotations.Nullable;

/** TeaVM's iterator loses its place when a removal moves the tail, so removals here always move the head. */
final class ArrayDequeOverlay {
    @Nullable
    Object[] array = {};

    int head;

    /** Returns whether the tail was moved. */
    boolean removeAt(int index) {
        for (int at = index; at != head; ) {
            int before = (at == 0 ? array.length : at) - 1;
            array[at] = array[before];
            at = before;
        }
        array[head] = null;
        head = head + 1 == array.length ? 0 : head + 1;
        return false;
    }
}
