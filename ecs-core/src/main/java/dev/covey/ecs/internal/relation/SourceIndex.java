package dev.covey.ecs.internal.relation;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.Directory;
import java.util.function.LongConsumer;
import org.agrona.collections.Int2ObjectHashMap;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The sibling lists of one realm's sources, with access by index. Sources and targets are given by slot.
 *
 * <p>The lists are the state. A long one also gets a {@link SourceTree} when an index into it is first needed, and keeps
 * it for as long as updating the tree is cheaper than building it again. Systems may read in parallel, never during an edit.
 */
final class SourceIndex {
    /** The longest list that is walked and gets no tree. */
    static final int SHORT = 64;

    // An edit to a tree costs about as much as building it for this many sources.
    private static final int SOURCES_PER_EDIT = 16;

    private final SiblingLists lists = new SiblingLists();
    private final Directory sources;
    private Int2ObjectHashMap<Cached> trees = new Int2ObjectHashMap<>();
    private int overwrites;

    SourceIndex(Directory sources) {
        this.sources = sources;
    }

    SiblingLists lists() {
        return lists;
    }

    /** Returns a target's first source, or none. */
    long first(int target) {
        int slot = lists.first(target);
        return slot == SiblingLists.END ? Keys.NONE : sources.entityAt(slot);
    }

    void forEach(int target, LongConsumer action) {
        for (int slot = lists.first(target); slot != SiblingLists.END; slot = lists.next(target, slot)) {
            action.accept(sources.entityAt(slot));
        }
    }

    /** Returns the number of a target's sources, or any number above {@link #SHORT} if there are more. */
    int countIfShort(int target) {
        int count = 0;
        for (int slot = lists.first(target);
                slot != SiblingLists.END && count <= SHORT;
                slot = lists.next(target, slot)) {
            count++;
        }
        return count;
    }

    /** Returns a target's sources as they are now, or null if it has none. */
    SourceTree.@Nullable Node snapshot(int target) {
        return lists.first(target) == SiblingLists.END ? null : tree(target).root();
    }

    int indexOf(int target, int source) {
        int slot = lists.first(target);
        for (int index = 0; index <= SHORT; index++, slot = lists.next(target, slot)) {
            if (slot == source) {
                return index;
            }
        }
        return tree(target).indexOf(source);
    }

    /** Links a source at an index, or last if there are fewer. */
    void link(int target, int source, int index) {
        lists.link(target, source, slotAt(target, index));
        SourceTree tree = treeToEdit(target);
        if (tree != null) {
            tree.insert(Math.min(index, tree.size()), sources.entityAt(source));
        }
    }

    void unlink(int target, int source) {
        lists.unlink(target, source);
        SourceTree tree = treeToEdit(target);
        if (tree != null) {
            tree.remove(source);
        }
    }

    void compact() {
        trees = new Int2ObjectHashMap<>();
        lists.compact();
    }

    private int slotAt(int target, int index) {
        if (index >= lists.size()) {
            return SiblingLists.END;
        }
        if (index > SHORT && countIfShort(target) > SHORT) {
            SourceTree.Node root = snapshot(target);
            return root == null || index >= SourceTree.size(root) ? SiblingLists.END : Realm.slot(root.get(index));
        }
        int slot = lists.first(target);
        for (int i = 0; i < index && slot != SiblingLists.END; i++) {
            slot = lists.next(target, slot);
        }
        return slot;
    }

    private synchronized SourceTree tree(int target) {
        forgetTreesIfOverwritten();
        Cached cached = trees.get(target);
        if (cached == null) {
            LongArrayList keys = new LongArrayList();
            forEach(target, keys::addLong);
            cached = new Cached(new SourceTree(keys.toLongArray()));
            trees.put(target, cached);
        }
        cached.editsSinceRead = 0;
        return cached.tree;
    }

    private @Nullable SourceTree treeToEdit(int target) {
        if (trees.isEmpty()) {
            return null;
        }
        forgetTreesIfOverwritten();
        Cached cached = trees.get(target);
        if (cached == null) {
            return null;
        }
        if (++cached.editsSinceRead > cached.tree.size() / SOURCES_PER_EDIT) {
            trees.remove(target);
            return null;
        }
        return cached.tree;
    }

    private void forgetTreesIfOverwritten() {
        if (overwrites != lists.overwrites()) {
            overwrites = lists.overwrites();
            trees.clear();
        }
    }

    private static final class Cached {
        final SourceTree tree;
        int editsSinceRead;

        Cached(SourceTree tree) {
            this.tree = tree;
        }
    }
}
