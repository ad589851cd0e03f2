package dev.covey.ecs.internal.index;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Index;
import java.util.List;

/** An index as one user holds it. Each kind of user has a subclass, which knows when the index may have fallen behind. */
abstract class BoundIndex<C, K> implements Index<C, K> {
    /** Returns the index, up to date. */
    abstract ValueIndex current();

    @Override
    public final List<Entity> all(K value) {
        return current().groups().find(value).share();
    }

    @Override
    public final List<Entity> all(long value) {
        return current().groups().find(value).share();
    }

    @Override
    public final List<Entity> all(double value) {
        return current().groups().find(value).share();
    }

    @Override
    public final Entity one(K value) {
        ValueIndex index = current();
        Entity owner = index.groups().findQuickly(value);
        return owner != null ? owner : index.only(index.groups().find(value));
    }

    @Override
    public final Entity one(long value) {
        ValueIndex index = current();
        return index.only(index.groups().find(value));
    }

    @Override
    public final List<Entity> between(K min, K max) {
        ValueIndex index = current();
        EntryTree sorted = index.sorted();
        return range(
                sorted, index.groups().bound(sorted, min, false), index.groups().bound(sorted, max, true));
    }

    @Override
    public final List<Entity> between(long min, long max) {
        ValueIndex index = current();
        EntryTree sorted = index.sorted();
        return range(
                sorted, index.groups().bound(sorted, min, false), index.groups().bound(sorted, max, true));
    }

    @Override
    public final List<Entity> between(double min, double max) {
        ValueIndex index = current();
        EntryTree sorted = index.sorted();
        return range(
                sorted, index.groups().bound(sorted, min, false), index.groups().bound(sorted, max, true));
    }

    @Override
    public final List<Entity> sorted() {
        return current().sorted();
    }

    // It is made here, close to the caller, where the JIT can see that it does not escape.
    private static List<Entity> range(EntryTree sorted, int start, int end) {
        return new EntryRange(sorted, start, Math.max(start, end));
    }
}
