package dev.covey.ecs.internal.relation;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A target's sources at one moment. Nothing that happens to the world afterwards changes it, and any thread may read it. */
public final class SourceSnapshot {
    // Walking the trees for one source in this many costs about as much as copying them all.
    private static final int SOURCES_PER_WALK = 64;

    private final List<SourceTree.Node> trees;
    private final int size;
    private volatile long @Nullable [] keys;

    // Threads may lose counts, which only delays the copy.
    private int walks;

    SourceSnapshot(long[] keys) {
        trees = List.of();
        size = keys.length;
        this.keys = keys;
    }

    /** Joins trees end to end. */
    SourceSnapshot(List<SourceTree.Node> trees) {
        this.trees = trees;
        size = trees.stream().mapToInt(SourceTree::size).sum();
    }

    public int size() {
        return size;
    }

    public long get(int index) {
        Objects.checkIndex(index, size);
        long[] copied = keys;
        if (copied != null) {
            return copied[index];
        }
        return walks++ <= size / SOURCES_PER_WALK ? walkTo(index) : copy()[index];
    }

    private long walkTo(int index) {
        int tree = 0;
        int rest = index;
        for (; rest >= SourceTree.size(trees.get(tree)); tree++) {
            rest -= SourceTree.size(trees.get(tree));
        }
        return trees.get(tree).get(rest);
    }

    private long[] copy() {
        long[] copied = new long[size];
        int filled = 0;
        for (SourceTree.Node tree : trees) {
            filled = tree.copyTo(copied, filled);
        }
        keys = copied;
        return copied;
    }
}
