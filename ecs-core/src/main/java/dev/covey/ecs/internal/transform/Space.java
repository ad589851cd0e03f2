package dev.covey.ecs.internal.transform;

/**
 * The arithmetic of one number of dimensions. A value is an array of its record's columns, so that no garbage is made. Each result has
 * the same bits as that of the record's own method.
 */
public interface Space {
    /** Works out the global transform of a child. */
    void place(float[] parent, float[] child, float[] placed);

    /** Replaces {@code to} by the local transform at a fraction of the way to it. It may alter {@code from}. */
    void blend(float[] from, float[] to, float fraction);
}
