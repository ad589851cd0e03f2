package dev.covey.ecs.internal.collection;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;

/** An unmodifiable list in a rope. */
public final class RopeList extends AbstractList<Object> implements RandomAccess {
    private final Rope<Object> rope;

    private RopeList(Rope<Object> rope) {
        this.rope = rope;
    }

    /** Returns the list itself if it is one of these, and otherwise a copy. */
    public static RopeList of(List<?> list) {
        return list instanceof RopeList same ? same : new RopeList(Rope.of(list));
    }

    public Rope<Object> rope() {
        return rope;
    }

    public RopeList inserted(int index, Object element) {
        return new RopeList(rope.inserted(index, element));
    }

    public RopeList replaced(int index, Object element) {
        return new RopeList(rope.replaced(index, element));
    }

    public RopeList removed(int index) {
        return new RopeList(rope.removed(index));
    }

    @Override
    public Object get(int index) {
        return rope.get(index);
    }

    @Override
    public int size() {
        return rope.size();
    }

    @Override
    public Iterator<Object> iterator() {
        return rope.iterator();
    }
}
