package dev.covey.ecs.internal.collection;

import dev.covey.ecs.codec.ByteWriter;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An immutable sequence in a B-tree whose branches count their elements. A change copies one path from the root.
 *
 * <p>A node has at most {@link #WIDTH} slots, and only the root can be empty. Nodes that shrink are not merged, so the height is the
 * logarithm of the greatest size so far. The shape depends on the history, so nothing that a game can see may depend on the shape.
 *
 * @param <E> the elements
 */
public final class Rope<E> implements Iterable<E> {
    private static final int WIDTH = 32;

    // A leaf's elements, or a branch's children.
    private final Object[] slots;
    // In a branch, how many elements are in each child and those before it.
    private final int @Nullable [] ends;
    private volatile @Nullable Written written;

    private Rope(Object[] slots, int @Nullable [] ends) {
        this.slots = slots;
        this.ends = ends;
    }

    static <E> Rope<E> of(Collection<? extends E> elements) {
        Rope<E> rope = new Rope<>(elements.toArray(), null);
        while (rope.slots.length > WIDTH) {
            rope = branch(rope.pieces());
        }
        return rope;
    }

    int size() {
        return ends == null ? slots.length : ends[ends.length - 1];
    }

    @SuppressWarnings("unchecked") // A leaf's slots are elements.
    E get(int index) {
        Rope<E> node = this;
        int rest = Objects.checkIndex(index, size());
        while (node.ends != null) {
            int child = node.childAt(rest);
            rest -= node.startOf(child);
            node = node.child(child);
        }
        return (E) node.slots[rest];
    }

    /** Returns the first index whose element passes a test, or the size. Those that pass must come after those that fail. */
    int firstWhere(Predicate<E> test) {
        int low = 0;
        int high = size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(get(middle))) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    Rope<E> inserted(int index, E element) {
        return splice(Objects.checkIndex(index, size() + 1), 0, element).asRoot();
    }

    Rope<E> replaced(int index, E element) {
        return splice(Objects.checkIndex(index, size()), 1, element);
    }

    Rope<E> removed(int index) {
        return splice(Objects.checkIndex(index, size()), 1).asRoot();
    }

    /** Writes each element. A leaf keeps its bytes for the next call with the same {@code format}, so only new leaves cost much. */
    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // A leaf's slots are elements, and a format is only a token.
    public void write(Object format, BiConsumer<E, ByteWriter> writer, ByteWriter out) {
        if (ends != null) {
            for (int i = 0; i < slots.length; i++) {
                child(i).write(format, writer, out);
            }
            return;
        }
        Written known = written;
        if (known == null || known.format != format) {
            ByteWriter bytes = new ByteWriter();
            for (Object element : slots) {
                writer.accept((E) element, bytes);
            }
            known = new Written(format, bytes.toByteArray());
            written = known;
        }
        out.append(known.bytes.length).put(known.bytes);
    }

    @Override
    public Iterator<E> iterator() {
        return new Iterator<>() {
            private Object[] leaf = ends == null ? slots : new Object[0];
            private int inLeaf;
            private int next;

            @Override
            public boolean hasNext() {
                return next < size();
            }

            @Override
            @SuppressWarnings("unchecked") // A leaf's slots are elements.
            public E next() {
                if (inLeaf == leaf.length) {
                    if (!hasNext()) {
                        throw new NoSuchElementException();
                    }
                    leaf = leafAt(next);
                    inLeaf = 0;
                }
                next++;
                return (E) leaf[inLeaf++];
            }
        };
    }

    private Object[] leafAt(int index) {
        if (ends == null) {
            return slots;
        }
        int child = childAt(index);
        return child(child).leafAt(index - startOf(child));
    }

    /** Returns this node with some elements in the place of others. It may come out empty, or a slot too wide. */
    private Rope<E> splice(int index, int removed, Object... added) {
        if (ends == null) {
            return new Rope<>(spliced(slots, index, removed, added), null);
        }
        int child = childAt(index);
        Rope<E> changed = child(child).splice(index - startOf(child), removed, added);
        return branch(spliced(slots, child, 1, changed.pieces()));
    }

    /** Returns this node as the fewest nodes that are neither empty nor too wide, all about as full. */
    private Object[] pieces() {
        Object[] pieces = new Object[(slots.length + WIDTH - 1) / WIDTH];
        if (pieces.length == 1) {
            pieces[0] = this;
            return pieces;
        }
        for (int i = 0; i < pieces.length; i++) {
            Object[] part = Arrays.copyOfRange(slots, (int) ((long) slots.length * i / pieces.length), (int)
                    (slots.length * (i + 1L) / pieces.length));
            pieces[i] = ends == null ? new Rope<E>(part, null) : branch(part);
        }
        return pieces;
    }

    private Rope<E> asRoot() {
        if (slots.length > WIDTH) {
            return branch(pieces());
        }
        return ends != null && slots.length == 1 ? child(0).asRoot() : this;
    }

    // The index just past the end is in the last child.
    private int childAt(int index) {
        int found = Arrays.binarySearch(Objects.requireNonNull(ends), index);
        return Math.min(slots.length - 1, found >= 0 ? found + 1 : -found - 1);
    }

    private int startOf(int child) {
        return child == 0 ? 0 : Objects.requireNonNull(ends)[child - 1];
    }

    @SuppressWarnings("unchecked") // A branch's slots are nodes.
    private Rope<E> child(int index) {
        return (Rope<E>) slots[index];
    }

    private static <E> Rope<E> branch(Object[] children) {
        int[] ends = new int[children.length];
        int total = 0;
        for (int i = 0; i < ends.length; i++) {
            total = Math.addExact(total, ((Rope<?>) children[i]).size());
            ends[i] = total;
        }
        return new Rope<>(children, children.length == 0 ? null : ends);
    }

    private static Object[] spliced(Object[] slots, int index, int removed, Object[] added) {
        Object[] copy = Arrays.copyOf(slots, slots.length - removed + added.length);
        System.arraycopy(added, 0, copy, index, added.length);
        System.arraycopy(slots, index + removed, copy, index + added.length, slots.length - index - removed);
        return copy;
    }

    private static final class Written {
        final Object format;
        final byte[] bytes;

        Written(Object format, byte[] bytes) {
            this.format = format;
            this.bytes = bytes;
        }
    }
}
