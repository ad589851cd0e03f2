package dev.covey.ecs.internal.storage;

/** Counts structural changes, so that a row or view can tell that it is out of date. */
public final class Epoch {
    private long value;
    private long linkChanges;

    /** Returns the low half of the count, which is enough to catch a row that was kept too long. */
    public int value() {
        return (int) value;
    }

    /** Returns the count, which never repeats. */
    public long count() {
        return value;
    }

    public void advance() {
        value++;
    }

    /** Returns a count that also changes when a relationship gets another target, which moves no row. */
    public long countWithLinks() {
        return value + linkChanges;
    }

    public void noteLinkChange() {
        linkChanges++;
    }
}
