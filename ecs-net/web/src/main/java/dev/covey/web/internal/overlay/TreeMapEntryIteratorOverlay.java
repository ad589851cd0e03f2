package dev.covey.web.internal.overlay;

/** After a removal TeaVM's iterator forgets where its range ends, so that clearing a {@code headMap} clears the whole map. */
final class TreeMapEntryIteratorOverlay {
    public void remove() {
        originalRemove();
        checkFinished();
    }

    native void originalRemove();

    native void checkFinished();
}
