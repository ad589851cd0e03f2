package dev.covey.ecs.internal.load;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.format.SavedWorld;
import dev.covey.ecs.internal.migration.Problems;
import dev.covey.ecs.internal.relation.SiblingLists;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Builds the sibling lists of a save from its relationship components, and refuses links that a world could not have. */
public final class Linker {
    private static final int NO_TARGET = -1;

    private Linker() {}

    static void link(SavedWorld saved, Problems problems) {
        WorldImage image = saved.image();
        Map<String, DataType<?>> relationships = new TreeMap<>();
        image.tables.forEach(table -> table.columns().stream()
                .filter(column -> column.type().is(Trait.RELATIONSHIP))
                .forEach(column -> relationships.put(column.name, column.type())));
        relationships.forEach((name, type) -> problems.attempt(name, () -> {
            int[] targets = targets(image, type);
            requireLinkable(type, targets);
            image.relations.put(
                    name, siblingLists(targets, saved.siblingOrders().getOrDefault(name, new int[0])));
        }));
    }

    public static int[] noTargets(int sources) {
        int[] targets = new int[sources];
        Arrays.fill(targets, NO_TARGET);
        return targets;
    }

    /** Throws if an entity points at itself, or if links loop where they must form trees. */
    public static void requireLinkable(DataType<?> type, int[] targets) {
        int[] walkedFrom = new int[targets.length];
        boolean formsTrees = type.is(Trait.DESPAWN_WITH_TARGET) && !type.is(Trait.LINK);
        for (int start = 0; start < targets.length; start++) {
            int at = start;
            while (formsTrees && at != NO_TARGET && walkedFrom[at] == 0) {
                walkedFrom[at] = start + 1;
                at = targets[at];
            }
            if (targets[start] == start || (at != NO_TARGET && walkedFrom[at] == start + 1)) {
                throw new FormatException("its " + type + " links form a loop");
            }
        }
    }

    // Sources that the file does not order, as when the component has only now become a relationship, come last.
    private static SiblingLists siblingLists(int[] targets, int[] savedOrder) {
        SiblingLists lists = new SiblingLists();
        IntStream.concat(Arrays.stream(savedOrder), IntStream.range(0, targets.length))
                .forEach(source -> {
                    if (targets[source] != NO_TARGET && !lists.isLinked(source)) {
                        lists.link(targets[source], source, SiblingLists.END);
                    }
                });
        return lists;
    }

    private static int[] targets(WorldImage image, DataType<?> type) {
        int[] targets = noTargets(image.slots.indexSpace());
        for (TableImage table : image.tables) {
            int index = table.names().indexOf(type.name());
            for (int row = 0; index >= 0 && row < table.rows(); row++) {
                long target = ((long[]) table.columns().get(index).arrays[type.entityColumn()])[row];
                if (!image.slots.isLive(target)) {
                    throw new FormatException("the " + type + " of entity " + Keys.text(table.entity(row))
                            + " points at the dead entity " + Keys.text(target));
                }
                targets[Keys.index(table.entity(row))] = Keys.index(target);
            }
        }
        return targets;
    }
}
