package dev.covey.ecs.internal.load;

import dev.covey.ecs.LinkSource;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.migration.Problems;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.agrona.collections.LongHashSet;

/** Refuses the pairs of a save that a world could not have, and finds those that a migration has left unfinished. */
final class PairCheck {
    private final WorldImage image;
    private final boolean keepsData;
    private final LongHashSet pairs = new LongHashSet();
    private final List<Consumer<Mutator>> amendments = new ArrayList<>();

    private PairCheck(WorldImage image, boolean keepsData) {
        this.image = image;
        this.keepsData = keepsData;
    }

    /**
     * Checks an image, and returns what the world that takes it has to do.
     *
     * @param keepsData whether a pair with no value may have one among the data of a missing type
     */
    static List<Consumer<Mutator>> check(WorldImage image, boolean keepsData, Problems problems) {
        PairCheck check = new PairCheck(image, keepsData);
        for (TableImage table : image.tables) {
            for (int row = 0; table.holdsPairs() && row < table.rows(); row++) {
                check.pairs.add(table.entity(row));
            }
        }
        for (TableImage table : image.tables) {
            problems.attempt("its pairs", () -> check.check(table));
        }
        return check.amendments;
    }

    private void check(TableImage table) {
        for (ColumnImage column : table.columns()) {
            if (column.type().is(Trait.RELATIONSHIP) || column.handle.isOf(LinkSource.class)) {
                requireEntities(column, table.rows());
            }
        }
        if (!table.holdsPairs()) {
            table.columns().stream()
                    .filter(column -> column.type().is(Trait.LINK))
                    .forEach(column -> amendments.add(mutator -> turnIntoPairs(table, column, mutator)));
            return;
        }
        List<ColumnImage> values = new ArrayList<>(table.columns());
        ColumnImage sources = values.remove(
                table.names().indexOf(TypeHandles.of(LinkSource.class).type().name()));
        if (values.size() > 1
                || values.stream().anyMatch(column -> !column.type().is(Trait.LINK))) {
            throw new FormatException("it has pairs of " + values.get(0).name
                    + ", which is no link type now. Add @LinkType to it, or declare dropType");
        }
        LongHashSet taken = new LongHashSet();
        for (int row = 0; row < table.rows(); row++) {
            long pair = table.entity(row);
            long source = ((long[]) sources.arrays[0])[row];
            // Its type was dropped, or its source was despawned while the type was missing.
            if (values.isEmpty() ? !keepsData : !image.slots.isLive(source)) {
                amendments.add(mutator -> mutator.despawn(pair));
            } else if (!values.isEmpty()) {
                DataType<?> type = values.get(0).type();
                requireFree(type, source, ((long[]) values.get(0).arrays[type.entityColumn()])[row], taken);
            }
        }
    }

    private void requireEntities(ColumnImage ends, int rows) {
        long[] keys = (long[]) ends.arrays[ends.type().entityColumn()];
        for (int row = 0; row < rows; row++) {
            if (pairs.contains(keys[row])) {
                throw new FormatException(
                        "a " + ends.type() + " names " + Keys.text(keys[row]) + ", which is a pair and no entity");
            }
        }
    }

    private static void requireFree(DataType<?> type, long source, long target, LongHashSet taken) {
        boolean symmetric = type.is(Trait.SYMMETRIC);
        long first = Keys.index(symmetric ? Math.min(source, target) : source);
        long second = Keys.index(symmetric ? Math.max(source, target) : target);
        boolean free = type.is(Trait.ONE_TO_ONE)
                ? taken.add(first) && taken.add(symmetric ? second : second | 1L << Integer.SIZE)
                : taken.add(first << Integer.SIZE | second);
        if (source == target || !free) {
            throw new FormatException("the " + type + " from " + Keys.text(source) + " to " + Keys.text(target)
                    + " is a pair too many for that link type. If it has become symmetric or one-to-one, rename the"
                    + " saved type to one that is neither, and choose among its pairs after the load");
        }
    }

    // The type was a relationship or a plain component when the file was written.
    private static void turnIntoPairs(TableImage table, ColumnImage column, Mutator mutator) {
        ComponentInfo type = mutator.storage().components().of(column.handle);
        for (int row = 0; row < table.rows(); row++) {
            mutator.pairs().convert(table.entity(row), type);
        }
    }
}
