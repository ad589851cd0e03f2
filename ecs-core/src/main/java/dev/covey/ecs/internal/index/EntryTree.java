package dev.covey.ecs.internal.index;

import dev.covey.ecs.Entity;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Sorted entries in a B+ tree, which is also the list of their entities. Adding, removing and reading one take logarithmic
 * time, however many entities share a value.
 *
 * <p>A node is changed in place until it is {@linkplain #share shared}. After that a change copies the nodes on its path and
 * returns a new root, so a list that a game holds stays as it was. Only a root is ever empty.
 */
final class EntryTree extends AbstractList<Entity> implements RandomAccess {
    static final EntryTree EMPTY = new EntryTree(new IndexEntry[0], null, null, 0).share();

    private static final int WIDTH = 64;

    // A leaf's entries, or the lowest entry under each child.
    private IndexEntry[] entries;
    private final EntryTree @Nullable [] children;
    // For each child, the number of entries up to its end.
    private final int @Nullable [] ends;
    private int count;
    private int size;
    private Entity first = Entity.NONE;
    private boolean shared;

    private EntryTree(IndexEntry[] entries, EntryTree @Nullable [] children, int @Nullable [] ends, int count) {
        this.entries = entries;
        this.children = children;
        this.ends = ends;
        this.count = count;
        recount();
    }

    /** Keeps the tree as it is from now on. Several readers may call it at once, as all store the same. */
    EntryTree share() {
        if (!shared) {
            shared = true;
        }
        return this;
    }

    /** Returns the first entity, or none. */
    Entity first() {
        return first;
    }

    /** Adds an entry, and returns the root. */
    EntryTree with(IndexEntry entry, Comparator<IndexEntry> order) {
        if (size == 0) {
            return new EntryTree(new IndexEntry[] {entry}, null, null, 1);
        }
        EntryTree root = writable();
        EntryTree upper = root.insert(entry, order);
        return upper == null ? root : branch(new EntryTree[] {root, upper}, 0, 2);
    }

    /** Removes an entry that is there, and returns the root. */
    EntryTree without(IndexEntry entry, Comparator<IndexEntry> order) {
        if (size == 1) {
            return EMPTY;
        }
        EntryTree root = writable();
        root.delete(entry, order);
        while (root.children != null && root.count == 1) {
            root = root.shared ? root.children[0].share() : root.children[0];
        }
        return root;
    }

    /** Returns the number of entries below a value, or with {@code included} those that are not above it. */
    int rank(ValueGroups order, long code, @Nullable Object object, boolean included) {
        int rank = 0;
        for (EntryTree node = this; ; ) {
            int low = 0;
            for (int high = node.count; low < high; ) {
                int middle = (low + high) >>> 1;
                if (order.compare(node.entries[middle], code, object) < (included ? 1 : 0)) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            if (node.children == null || low == 0) {
                return rank + low;
            }
            rank += node.startOf(low - 1);
            node = node.children[low - 1];
        }
    }

    /** Returns the array of the leaf that holds a place. */
    IndexEntry[] leafAt(int index) {
        if (children == null) {
            return entries;
        }
        int child = childAt(index);
        return children[child].leafAt(index - startOf(child));
    }

    /** Returns where a place is in its leaf's array. */
    int offsetAt(int index) {
        if (children == null) {
            return index;
        }
        int child = childAt(index);
        return children[child].offsetAt(index - startOf(child));
    }

    @Override
    public Entity get(int index) {
        Objects.checkIndex(index, size);
        return leafAt(index)[offsetAt(index)].entity();
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Iterator<Entity> iterator() {
        return new EntryRange.Walk(this, 0, size);
    }

    @Override
    public List<Entity> subList(int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        return new EntryRange(this, from, to);
    }

    private static EntryTree branch(EntryTree[] nodes, int from, int to) {
        EntryTree[] children = new EntryTree[WIDTH + 1];
        System.arraycopy(nodes, from, children, 0, to - from);
        return new EntryTree(new IndexEntry[WIDTH + 1], children, new int[WIDTH + 1], to - from);
    }

    private EntryTree writable() {
        if (!shared) {
            return this;
        } else if (children == null) {
            return new EntryTree(Arrays.copyOf(entries, count + 1), null, null, count);
        }
        for (int i = 0; i < count; i++) {
            children[i].share();
        }
        return branch(children, 0, count);
    }

    /** Adds an entry under this writable node. If that overfills it, returns its upper half as a new node. */
    private @Nullable EntryTree insert(IndexEntry entry, Comparator<IndexEntry> order) {
        int above = countUpTo(entry, order);
        if (children == null) {
            if (count == entries.length) {
                entries = Arrays.copyOf(entries, Math.min(2 * count, WIDTH + 1));
            }
            open(entries, above, entry);
            count++;
            recount();
        } else {
            int child = Math.max(0, above - 1);
            children[child] = children[child].writable();
            EntryTree upper = children[child].insert(entry, order);
            if (upper == null) {
                resized(child, 1);
            } else {
                open(children, child + 1, upper);
                count++;
                recount();
            }
        }
        return count > WIDTH ? split() : null;
    }

    private void delete(IndexEntry entry, Comparator<IndexEntry> order) {
        int place = countUpTo(entry, order) - 1;
        if (children == null) {
            close(entries, place);
            count--;
            recount();
            return;
        }
        EntryTree child = children[place].writable();
        children[place] = child;
        child.delete(entry, order);
        int neighbor = place == 0 ? 1 : place - 1;
        if (child.count == 0) {
            dropChild(place);
        } else if (child.count < WIDTH / 4 && count > 1 && child.count + children[neighbor].count <= WIDTH) {
            int lower = Math.min(place, neighbor);
            children[lower] = children[lower].writable();
            children[lower].append(children[lower + 1].writable());
            dropChild(lower + 1);
        } else {
            resized(place, -1);
        }
    }

    private EntryTree split() {
        int half = count / 2;
        EntryTree upper;
        if (children == null) {
            upper = new EntryTree(Arrays.copyOfRange(entries, half, count), null, null, count - half);
        } else {
            upper = branch(children, half, count);
            Arrays.fill(children, half, count, null);
        }
        Arrays.fill(entries, half, count, null);
        count = half;
        recount();
        return upper;
    }

    private void append(EntryTree next) {
        if (children == null) {
            entries = Arrays.copyOf(entries, count + next.count);
            System.arraycopy(next.entries, 0, entries, count, next.count);
        } else {
            System.arraycopy(Objects.requireNonNull(next.children), 0, children, count, next.count);
        }
        count += next.count;
        recount();
    }

    private void dropChild(int place) {
        close(Objects.requireNonNull(children), place);
        close(entries, place);
        count--;
        recount();
    }

    /** Does what {@link #recount} does after one child has grown or shrunk, without visiting the others. */
    private void resized(int child, int change) {
        int[] known = Objects.requireNonNull(ends);
        for (int i = child; i < count; i++) {
            known[i] += change;
        }
        size += change;
        entries[child] = Objects.requireNonNull(children)[child].entries[0];
        first = entries[0].entity();
    }

    private void recount() {
        size = children == null ? count : 0;
        for (int i = 0; children != null && i < count; i++) {
            entries[i] = children[i].entries[0];
            size += children[i].size;
            Objects.requireNonNull(ends)[i] = size;
        }
        first = count == 0 ? Entity.NONE : entries[0].entity();
    }

    private int countUpTo(IndexEntry entry, Comparator<IndexEntry> order) {
        int found = Arrays.binarySearch(entries, 0, count, entry, order);
        return found >= 0 ? found + 1 : -1 - found;
    }

    private int childAt(int index) {
        int found = Arrays.binarySearch(Objects.requireNonNull(ends), 0, count, index);
        return found >= 0 ? found + 1 : -1 - found;
    }

    private int startOf(int child) {
        return child == 0 ? 0 : Objects.requireNonNull(ends)[child - 1];
    }

    private <T> void open(T[] array, int place, T element) {
        System.arraycopy(array, place, array, place + 1, count - place);
        array[place] = element;
    }

    private void close(Object[] array, int place) {
        System.arraycopy(array, place + 1, array, place, count - place - 1);
        Arrays.fill(array, count - 1, count, null);
    }
}
