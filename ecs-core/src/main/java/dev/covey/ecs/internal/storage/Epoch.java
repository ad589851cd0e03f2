package dev.covey.ecs.internal.storage;

/** Counts structural changes, so that a row or view can tell that it is out of date. */
public final class Epoch {
    private int value;

    public int value() {
        return value;
    }

    public void advance() {
        value++;
    }
}
