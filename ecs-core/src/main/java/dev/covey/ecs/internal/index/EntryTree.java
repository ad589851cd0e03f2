package dev.covey.ecs.internal.index;

import dev.covey.ecs.Entity;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.reflect.ValueType;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Sorted entries in a B+ tree, which is also the list of their entities. Adding, removing and reading one take logarithmic
 * time, however many entities share a value. A branch holds the lowest entry under each of its children.
 *
 * <p>A node is changed in place until it is {@linkplain #share shared}. After that a change copies the nodes on its path and
 * returns a new root, so a list that a game holds stays as it was. Only a root is ever empty.
 */
final class EntryTree extends SortedEntries implements RandomAccess {
    static final EntryTree EMPTY = empty(null);

    private static final int WIDTH = 64;

    private final EntryTree @Nullable [] children;
    // For each child, the number of entries up to its end.
    private final int @Nullable [] ends;
    private int size;
    // Saves the lookup of a unique value a cache miss and an allocation.
    private Entity first = Entity.NONE;
    private long firstId = Keys.NONE;
    private boolean shared;

    private EntryTree(@Nullable ValueType objectType, int capacity, boolean branch) {
        super(objectType, branch ? WIDTH + 1 : capacity);
        children = branch ? new EntryTree[WIDTH + 1] : null;
        ends = branch ? new int[WIDTH + 1] : null;
    }

    /** Returns a tree whose entries have objects of a type, or with null none. */
    static EntryTree empty(@Nullable ValueType objectType) {
        return new EntryTree(objectType, 0, false).share();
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
    EntryTree with(long number, @Nullable Object object, long id) {
        EntryTree lower = writable();
        EntryTree upper = lower.insert(number, object, id);
        if (upper == null) {
            return lower;
        }
        EntryTree root = new EntryTree(objectType, 0, true);
        root.addChild(0, lower);
        root.addChild(1, upper);
        return root;
    }

    /** Removes an entry that is there, and returns the root. */
    EntryTree without(long number, @Nullable Object object, long id) {
        EntryTree root = writable();
        root.delete(number, object, id);
        while (root.children != null && root.count == 1) {
            root = root.shared ? root.children[0].share() : root.children[0];
        }
        return root;
    }

    /** Returns the number of entries below a value, or if that is {@code included} the number that are not above it. */
    int rank(long number, @Nullable Object object, boolean included) {
        int rank = 0;
        for (EntryTree node = this; ; ) {
            int below = node.countUpTo(number, object, included ? Long.MAX_VALUE : Long.MIN_VALUE);
            if (node.children == null || below == 0) {
                return rank + below;
            }
            rank += node.startOf(below - 1);
            node = node.children[below - 1];
        }
    }

    /** Returns the leaf that holds a place. */
    EntryTree leafAt(int index) {
        if (children == null) {
            return this;
        }
        int child = childAt(index);
        return children[child].leafAt(index - startOf(child));
    }

    /** Returns where a place is in its leaf. */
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
        return Entity.fromBits(leafAt(index).idAt(offsetAt(index)));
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

    private EntryTree writable() {
        if (!shared) {
            return this;
        }
        EntryTree copy = new EntryTree(objectType, count + 1, children != null);
        copy.append(this, 0);
        return copy;
    }

    /** Adds an entry under this writable node. If that overfills it, returns its upper half as a new node. */
    private @Nullable EntryTree insert(long number, @Nullable Object object, long id) {
        int place = countUpTo(number, object, id);
        if (children == null) {
            if (count == capacity()) {
                reserve(Math.min(2 * count, WIDTH + 1));
            }
            copy(this, place, place + 1, count++ - place);
            put(place, number, object, id);
            recount();
        } else {
            int child = Math.max(0, place - 1);
            EntryTree upper = writableChild(child).insert(number, object, id);
            resized(child, 1);
            if (upper != null) {
                addChild(child + 1, upper);
            }
        }
        return count > WIDTH ? split() : null;
    }

    private void delete(long number, @Nullable Object object, long id) {
        int place = countUpTo(number, object, id) - 1;
        if (children == null) {
            drop(place);
            return;
        }
        EntryTree child = writableChild(place);
        child.delete(number, object, id);
        int neighbor = place == 0 ? 1 : place - 1;
        if (child.count == 0) {
            drop(place);
        } else if (child.count < WIDTH / 4 && count > 1 && child.count + children[neighbor].count <= WIDTH) {
            int lower = Math.min(place, neighbor);
            writableChild(lower).append(children[lower + 1], 0);
            drop(lower + 1);
        } else {
            resized(place, -1);
        }
    }

    private EntryTree writableChild(int place) {
        EntryTree[] nodes = Objects.requireNonNull(children);
        if (nodes[place].shared) {
            nodes[place] = nodes[place].writable();
        }
        return nodes[place];
    }

    private EntryTree split() {
        EntryTree upper = new EntryTree(objectType, WIDTH + 1, children != null);
        upper.append(this, count / 2);
        keep(count / 2);
        return upper;
    }

    /** Adds a node's entries from one place on. If that node is shared, its children have two parents now. */
    private void append(EntryTree source, int from) {
        reserve(count + source.count - from);
        copy(source, from, count, source.count - from);
        for (int i = from; children != null && i < source.count; i++) {
            EntryTree child = Objects.requireNonNull(source.children)[i];
            children[count + i - from] = source.shared ? child.share() : child;
        }
        count += source.count - from;
        recount();
    }

    private void addChild(int place, EntryTree child) {
        EntryTree[] nodes = Objects.requireNonNull(children);
        System.arraycopy(nodes, place, nodes, place + 1, count++ - place);
        nodes[place] = child;
        recount();
    }

    private void drop(int place) {
        if (children == null) {
            copy(this, place + 1, place, count - place - 1);
        } else {
            System.arraycopy(children, place + 1, children, place, count - place - 1);
        }
        keep(count - 1);
    }

    private void keep(int newCount) {
        if (children != null) {
            Arrays.fill(children, newCount, count, null);
        }
        truncate(newCount);
        recount();
    }

    /** Does what {@link #recount} does after one child has grown or shrunk, without visiting the others. */
    private void resized(int child, int change) {
        int[] known = Objects.requireNonNull(ends);
        for (int i = child; i < count; i++) {
            known[i] += change;
        }
        size += change;
        copy(Objects.requireNonNull(children)[child], 0, child, 1);
        noteFirst();
    }

    private void recount() {
        size = children == null ? count : 0;
        for (int i = 0; children != null && i < count; i++) {
            copy(children[i], 0, i, 1);
            size += children[i].size;
            Objects.requireNonNull(ends)[i] = size;
        }
        noteFirst();
    }

    private void noteFirst() {
        long id = count == 0 ? Keys.NONE : idAt(0);
        if (id != firstId) {
            firstId = id;
            first = Entity.fromBits(id);
        }
    }

    private int childAt(int index) {
        int found = Arrays.binarySearch(Objects.requireNonNull(ends), 0, count, index);
        return found >= 0 ? found + 1 : -1 - found;
    }

    private int startOf(int child) {
        return child == 0 ? 0 : Objects.requireNonNull(ends)[child - 1];
    }
}
