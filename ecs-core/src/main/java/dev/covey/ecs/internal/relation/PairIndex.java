package dev.covey.ecs.internal.relation;

import dev.covey.ecs.LinkSource;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.PairsByEnd;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.reflect.Trait;
import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.agrona.collections.Long2LongHashMap;
import org.agrona.collections.LongArrayList;

/**
 * Finds the pairs of one link type by their ends. A pair is a hidden entity with a {@link LinkSource} and the link's component, which
 * is a relationship to the target. So the target's end is its {@link Relation}'s, and this adds the source's end and the lookup by
 * both. It is derived from the columns, so its own order must decide nothing: all that it lists is sorted first.
 *
 * <p>It holds exactly the pairs that have both components and a live source.
 */
public final class PairIndex implements PairsByEnd {
    private static final Realm[] REALMS = Realm.values();

    private final Storage storage;
    private final Relation relation;
    private final ComponentInfo sourceComponent;
    private final boolean symmetric;
    private final boolean oneToOne;
    // By the indices of both ends. They are alive, so the generations add nothing.
    private final Long2LongHashMap byEnds = new Long2LongHashMap(Keys.NONE);
    // By the realm of the pairs, then by that of their source.
    private final SourceIndex[][] bySource = new SourceIndex[REALMS.length][REALMS.length];
    private long changes;

    PairIndex(Storage storage, Relation relation) {
        this.storage = storage;
        this.relation = relation;
        sourceComponent = storage.components().of(LinkSource.class);
        symmetric = relation.component().type().is(Trait.SYMMETRIC);
        oneToOne = relation.component().type().is(Trait.ONE_TO_ONE);
        for (Realm pairs : REALMS) {
            Arrays.setAll(bySource[pairs.ordinal()], unused -> new SourceIndex(storage.directory(pairs)));
        }
    }

    public Relation relation() {
        return relation;
    }

    public ComponentInfo component() {
        return relation.component();
    }

    public boolean isSymmetric() {
        return symmetric;
    }

    public boolean isOneToOne() {
        return oneToOne;
    }

    /** Returns the pair between two entities, or none. */
    public long find(long source, long target) {
        long pair = byEnds.get(keyOf(source, target));
        return pair != Keys.NONE && storage.isAlive(source) && storage.isAlive(target) ? pair : Keys.NONE;
    }

    /** Returns a pair's source, or none for any other entity. */
    public long source(long pair) {
        return storage.reference(pair, sourceComponent, 0);
    }

    public long target(long pair) {
        return relation.target(pair);
    }

    /** Returns the end of a pair that is not this one. */
    public long otherEnd(long pair, long end) {
        long source = source(pair);
        return source == end ? target(pair) : source;
    }

    /** Returns a pair's value as one end sees it: with the other end for its target. */
    public Object valueFrom(long end, long pair) {
        Object value = storage.get(pair, component());
        return target(pair) == end ? withTarget(value, source(pair)) : value;
    }

    public Object withTarget(Object value, long target) {
        return component().type().valueType().freeze(value, unused -> target);
    }

    /** Returns the pairs that lead from an entity, or to it, in the order of their other ends. Symmetric ones do both. */
    public long[] pairsAt(long end, boolean outgoing, boolean transientToo) {
        long[] pairs = otherEnds(end, outgoing, transientToo);
        for (int i = 0; i < pairs.length; i++) {
            pairs[i] = byEnds.get(outgoing ? keyOf(end, pairs[i]) : keyOf(pairs[i], end));
        }
        return pairs;
    }

    /** Returns the other ends of {@link #pairsAt}. */
    public long[] otherEnds(long end, boolean outgoing, boolean transientToo) {
        LongArrayList found = new LongArrayList();
        if (outgoing || symmetric) {
            forEachFrom(end, pair -> {
                if (transientToo || !Realm.TRANSIENT.holds(pair)) {
                    found.addLong(target(pair));
                }
            });
        }
        if (!outgoing || symmetric) {
            relation.forEachSource(end, transientToo, pair -> found.addLong(source(pair)));
        }
        long[] ends = found.toLongArray();
        Arrays.sort(ends);
        return ends;
    }

    /** Returns whether any pair is stored with this live entity as its source. */
    public boolean anyFrom(long source) {
        for (Realm pairs : REALMS) {
            if (listsOf(pairs, source).first(Realm.slot(source)) != Keys.NONE) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void forEachAt(long end, boolean asSource, LongConsumer action) {
        if (asSource) {
            forEachFrom(end, action);
        } else {
            relation.forEachSource(end, true, action);
        }
    }

    @Override
    public long changes() {
        return changes;
    }

    private void forEachFrom(long source, LongConsumer action) {
        for (int realm = 0; realm < REALMS.length && storage.isAlive(source); realm++) {
            listsOf(REALMS[realm], source).forEach(Realm.slot(source), action);
        }
    }

    /** Returns the pairs that cannot exist beside a new one between two entities, in ascending order. */
    public long[] rivals(long source, long target) {
        if (!oneToOne) {
            long pair = find(source, target);
            return pair == Keys.NONE ? new long[0] : new long[] {pair};
        }
        return Stream.of(pairsAt(source, true, true), pairsAt(target, false, true))
                .flatMapToLong(Arrays::stream)
                .distinct()
                .sorted()
                .toArray();
    }

    /** Adds an entity, if it is a pair of this type and is not here yet. */
    public void add(long pair) {
        long source = source(pair);
        long target = target(pair);
        if (target != Keys.NONE && storage.isAlive(source) && !holds(pair, source)) {
            changes++;
            byEnds.put(keyOf(source, target), pair);
            listsOf(Realm.of(pair), source).link(Realm.slot(source), Realm.slot(pair), Integer.MAX_VALUE);
        }
    }

    /** Takes an entity out, if it is here. It must still have its components. */
    public void remove(long pair) {
        long source = source(pair);
        if (source != Keys.NONE && holds(pair, source)) {
            changes++;
            byEnds.remove(keyOf(source, target(pair)));
            listsOf(Realm.of(pair), source).unlink(Realm.slot(source), Realm.slot(pair));
        }
    }

    /** Throws unless an entity, or none for one about to be spawned, is a pair that may be given this target. */
    void requireInsertable(long pair, long target) {
        long source = source(pair);
        if (source == Keys.NONE) {
            throw component().usedAsComponent();
        }
        if (target(pair) != target && (!storage.isAlive(source) || rivals(source, target).length > 0)) {
            throw new InvalidDataException("Cannot restore the pair of " + component() + " from " + Keys.text(source)
                    + " to " + Keys.text(target) + ": its source is dead, or another pair is in its way.");
        }
    }

    void compact() {
        byEnds.compact();
        Stream.of(bySource).flatMap(Stream::of).forEach(SourceIndex::compact);
    }

    private boolean holds(long pair, long source) {
        return listsOf(Realm.of(pair), source).lists().isLinked(Realm.slot(pair));
    }

    private SourceIndex listsOf(Realm pairs, long source) {
        return bySource[pairs.ordinal()][Realm.of(source).ordinal()];
    }

    private long keyOf(long source, long target) {
        long first = symmetric ? Math.min(source, target) : source;
        long second = symmetric ? Math.max(source, target) : target;
        return ((long) Keys.index(first) << Integer.SIZE) | Integer.toUnsignedLong(Keys.index(second));
    }
}
