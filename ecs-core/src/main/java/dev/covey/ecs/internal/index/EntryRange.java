package dev.covey.ecs.internal.index;

import dev.covey.ecs.Entity;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;

/** The entities at adjacent places of a shared tree. It copies nothing, so only what is read costs time. */
final class EntryRange extends AbstractList<Entity> implements RandomAccess {
    private final EntryTree tree;
    private final int start;
    private final int end;

    EntryRange(EntryTree tree, int start, int end) {
        this.tree = tree;
        this.start = start;
        this.end = end;
    }

    @Override
    public Entity get(int index) {
        return tree.get(start + Objects.checkIndex(index, size()));
    }

    @Override
    public int size() {
        return end - start;
    }

    @Override
    public Iterator<Entity> iterator() {
        return new Walk(tree, start, end);
    }

    @Override
    public List<Entity> subList(int from, int to) {
        Objects.checkFromToIndex(from, to, size());
        return new EntryRange(tree, start + from, start + to);
    }

    /** Goes a leaf at a time. It passes itself to no other method, so the JIT can keep it in registers. */
    static final class Walk implements Iterator<Entity> {
        private final EntryTree tree;
        private final int end;
        private int index;
        private EntryTree leaf;
        private int offset;

        Walk(EntryTree tree, int start, int end) {
            this.tree = tree;
            this.end = end;
            index = start;
            leaf = start < end ? tree.leafAt(start) : tree;
            offset = start < end ? tree.offsetAt(start) : 0;
        }

        @Override
        public boolean hasNext() {
            return index < end;
        }

        @Override
        public Entity next() {
            if (index == end) {
                throw new NoSuchElementException();
            }
            if (offset == leaf.count) {
                leaf = tree.leafAt(index);
                offset = tree.offsetAt(index);
            }
            index++;
            return Entity.fromBits(leaf.idAt(offset++));
        }
    }
}
