package dev.covey.ecs.internal.relation;

import dev.covey.ecs.internal.base.Realm;
import java.util.Objects;
import org.agrona.collections.Int2IntHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One target's sources as a weight-balanced tree, in which every operation takes logarithmic time. Nodes never change:
 * an edit copies the path to the root, so a root that was handed out stays the list as it was, for any thread.
 */
final class SourceTree {
    // Adams's parameters: a side is at most three times as heavy as the other.
    private static final int DELTA = 3;
    private static final int GAMMA = 2;
    private static final int NO_PARENT = -1;

    // From each source's slot to that of its parent under the present root. The root's own entry means nothing.
    private final Int2IntHashMap parents = new Int2IntHashMap(NO_PARENT);
    private @Nullable Node root;

    SourceTree(long[] sources) {
        root = build(sources, 0, sources.length);
    }

    @Nullable
    Node root() {
        return root;
    }

    int size() {
        return size(root);
    }

    /** Returns the index of the source in a slot. */
    int indexOf(int slot) {
        return locate(slot).index();
    }

    void insert(int index, long source) {
        root = insert(root, index, source);
    }

    void remove(int slot) {
        root = remove(Objects.requireNonNull(root), indexOf(slot));
        parents.remove(slot);
    }

    static int size(@Nullable Node node) {
        return node == null ? 0 : node.size;
    }

    private Position locate(int slot) {
        Node top = Objects.requireNonNull(root);
        if (Realm.slot(top.source) == slot) {
            return new Position(top, size(top.left));
        }
        Position parent = locate(parents.get(slot));
        Node left = parent.node().left;
        if (left != null && Realm.slot(left.source) == slot) {
            return new Position(left, parent.index() - 1 - size(left.right));
        }
        Node right = Objects.requireNonNull(parent.node().right);
        return new Position(right, parent.index() + 1 + size(right.left));
    }

    private @Nullable Node build(long[] sources, int from, int to) {
        int middle = (from + to) >>> 1;
        return from == to ? null : join(build(sources, from, middle), sources[middle], build(sources, middle + 1, to));
    }

    private Node insert(@Nullable Node node, int index, long source) {
        if (node == null) {
            return join(null, source, null);
        }
        int before = size(node.left);
        return index <= before
                ? balance(insert(node.left, index, source), node.source, node.right)
                : balance(node.left, node.source, insert(node.right, index - before - 1, source));
    }

    private @Nullable Node remove(Node node, int index) {
        int before = size(node.left);
        if (index < before) {
            return balance(remove(Objects.requireNonNull(node.left), index), node.source, node.right);
        }
        if (node.right == null) {
            return node.left;
        }
        return index > before
                ? balance(node.left, node.source, remove(node.right, index - before - 1))
                : balance(node.left, node.right.get(0), remove(node.right, 0));
    }

    /** Joins two sides of which one may be too heavy by one source. */
    private Node balance(@Nullable Node left, long source, @Nullable Node right) {
        if (right != null && weight(right) > DELTA * weight(left)) {
            Node inner = right.left;
            return inner == null || weight(inner) < GAMMA * weight(right.right)
                    ? join(join(left, source, inner), right.source, right.right)
                    : join(join(left, source, inner.left), inner.source, join(inner.right, right.source, right.right));
        }
        if (left != null && weight(left) > DELTA * weight(right)) {
            Node inner = left.right;
            return inner == null || weight(inner) < GAMMA * weight(left.left)
                    ? join(left.left, left.source, join(inner, source, right))
                    : join(join(left.left, left.source, inner.left), inner.source, join(inner.right, source, right));
        }
        return join(left, source, right);
    }

    private Node join(@Nullable Node left, long source, @Nullable Node right) {
        if (left != null) {
            parents.put(Realm.slot(left.source), Realm.slot(source));
        }
        if (right != null) {
            parents.put(Realm.slot(right.source), Realm.slot(source));
        }
        return new Node(left, source, right);
    }

    private static int weight(@Nullable Node node) {
        return size(node) + 1;
    }

    /** An unchanging sequence of sources. */
    static final class Node {
        private final @Nullable Node left;
        private final long source;
        private final @Nullable Node right;
        private final int size;

        private Node(@Nullable Node left, long source, @Nullable Node right) {
            this.left = left;
            this.source = source;
            this.right = right;
            size = size(left) + 1 + size(right);
        }

        long get(int index) {
            int before = size(left);
            if (index == before) {
                return source;
            }
            return index < before
                    ? Objects.requireNonNull(left).get(index)
                    : Objects.requireNonNull(right).get(index - before - 1);
        }

        /** Copies the sources in order, and returns where they end. */
        int copyTo(long[] keys, int from) {
            int at = left == null ? from : left.copyTo(keys, from);
            keys[at] = source;
            return right == null ? at + 1 : right.copyTo(keys, at + 1);
        }
    }

    private record Position(Node node, int index) {}
}
