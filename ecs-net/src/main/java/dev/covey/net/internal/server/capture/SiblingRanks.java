package dev.covey.net.internal.server.capture;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.Relations;
import dev.covey.ecs.World;
import dev.covey.net.internal.protocol.RecordNotes;
import dev.covey.net.internal.schema.StateType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Keeps the {@linkplain RecordNotes#rank ranks} of one replicated relationship's sources rising along each target's list. A client
 * sorts by them, so it gets the order right whichever siblings it sees, and in whatever order they arrive.
 *
 * <p>Sources that have not moved are still in order among themselves. So only one that has moved needs a new rank, and its neighbours
 * only if there is no room between them.
 */
final class SiblingRanks {
    // The bounds at the two ends of a list.
    private static final long LOWEST = Long.MIN_VALUE / 2;
    private static final long HIGHEST = Long.MAX_VALUE / 2;

    private final World world;
    private final PluginAccess access;
    private final StateType type;
    private final CapturedEntities entities;
    private Set<Entity> moved = new HashSet<>();

    SiblingRanks(App app, StateType type, CapturedEntities entities) {
        world = app.world();
        access = app.pluginAccess();
        this.type = type;
        this.entities = entities;
        access.watchOrder(type.handle(), source -> moved.add(source));
    }

    /** Ranks the sources that have moved, or all, and touches those whose rank changes. */
    void update(boolean all) {
        if (all) {
            entities.forEach(captured -> {
                if (captured.watches.get(type.id())) {
                    moved.add(Entity.fromBits(captured.key));
                }
            });
        }
        if (moved.isEmpty()) {
            return;
        }
        Relations<?> relations = world.relations(type.handle());
        Map<Entity, List<Integer>> byTarget = new TreeMap<>(Comparator.comparingLong(Entity::toBits));
        for (Entity source : moved) {
            relations
                    .target(source)
                    .ifPresent(target -> byTarget.computeIfAbsent(target, first -> new ArrayList<>())
                            .add(access.indexAmongSiblings(type.handle(), source)));
        }
        moved = new HashSet<>();
        byTarget.forEach((target, indices) -> rank(simulated(relations.sources(target)), new TreeSet<>(indices)));
    }

    // Transient sources come last.
    private static List<Entity> simulated(List<Entity> sources) {
        int size = sources.size();
        while (sources.get(size - 1).key().index() < 0) {
            size--;
        }
        return sources.subList(0, size);
    }

    private void rank(List<Entity> siblings, SortedSet<Integer> unranked) {
        while (!unranked.isEmpty()) {
            int from = unranked.first();
            int to = endOfRun(unranked, from);
            if (rankAt(siblings, to) - rankAt(siblings, from - 1) > to - from) {
                fill(siblings, from, to);
            } else {
                // A wider span must be sparser, or the next move to the same place would widen it again.
                while (rankAt(siblings, to) - rankAt(siblings, from - 1) < (to - from + 1L) * spacingFor(to - from)) {
                    int width = to - from;
                    from = Math.max(0, from - width);
                    to = endOfRun(unranked, Math.min(siblings.size(), to + width));
                }
                spread(siblings, from, to);
            }
            unranked.headSet(to).clear();
        }
    }

    private static int endOfRun(Set<Integer> unranked, int from) {
        int end = from;
        while (unranked.contains(end)) {
            end++;
        }
        return end;
    }

    private static int spacingFor(int count) {
        return Math.min(RecordNotes.RANK_STEP - 2, Integer.SIZE + 1 - Integer.numberOfLeadingZeros(count));
    }

    /** Ranks a span that has room. The rank that a source has, and then the one that needs no shift, are the cheapest to send. */
    private void fill(List<Entity> siblings, int from, int to) {
        long above = rankAt(siblings, to);
        for (int index = from; index < to; index++) {
            long below = rankAt(siblings, index - 1);
            long rank = rankAt(siblings, index);
            if (rank <= below || rank > above - (to - index)) {
                rank = RecordNotes.rank(siblings.get(index).toBits(), 0);
            }
            if (rank <= below || rank > above - (to - index)) {
                rank = firstOf(to - index, below, above);
            }
            setRank(siblings.get(index), rank);
        }
    }

    private void spread(List<Entity> siblings, int from, int to) {
        long above = rankAt(siblings, to);
        for (int index = from; index < to; index++) {
            setRank(siblings.get(index), firstOf(to - index, rankAt(siblings, index - 1), above));
        }
    }

    /** Returns the first of some ranks that are spread evenly between two bounds. */
    private static long firstOf(int count, long below, long above) {
        if (below == LOWEST) {
            return above == HIGHEST ? 0 : above - (long) count * RecordNotes.RANK_STEP;
        }
        return below + (above == HIGHEST ? RecordNotes.RANK_STEP : (above - below) / (count + 1));
    }

    private long rankAt(List<Entity> siblings, int index) {
        if (index < 0 || index >= siblings.size()) {
            return index < 0 ? LOWEST : HIGHEST;
        }
        long key = siblings.get(index).toBits();
        return RecordNotes.rank(key, entities.get(key).shifts.of(type));
    }

    private void setRank(Entity source, long rank) {
        long key = source.toBits();
        long shift = rank - RecordNotes.rank(key, 0);
        if (entities.get(key).shifts.of(type) != shift) {
            CapturedEntity captured = entities.touch(key);
            captured.shifts = captured.shifts.with(type, shift);
            captured.shifted = true;
        }
    }
}
