package dev.covey.ecs.internal.diagnostics;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.ColumnView;
import dev.covey.ecs.Entity;
import dev.covey.ecs.TableView;
import dev.covey.ecs.World;
import dev.covey.ecs.WorldView;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.parameter.EntityList;
import dev.covey.ecs.internal.relation.SiblingLists;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import java.util.List;
import java.util.function.LongToIntFunction;
import org.agrona.collections.Long2LongHashMap;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** Makes the {@link WorldView} of a snapshot, which has to index its entities before it can find one. */
final class SnapshotViews {
    private final WorldImage image;
    private int @Nullable [] tableRows;

    private SnapshotViews(WorldImage image) {
        this.image = image;
    }

    static WorldView of(WorldImage image) {
        SnapshotViews views = new SnapshotViews(image);
        return new StateView(
                image.tick,
                image.tables.stream()
                        .filter(table -> !table.holdsPairs())
                        .map(table -> table(table, views::tableRow))
                        .toList(),
                image.tables.stream()
                        .filter(table -> table.holdsPairs() && table.columns().size() > 1)
                        .map(table -> table(table, views::tableRow))
                        .toList(),
                image.sparseSets.stream()
                        .map(set -> table(set, new SparseRows(set)))
                        .toList(),
                image.cells.values().stream().map(SnapshotViews::column).toList(),
                views::children);
    }

    private static TableView table(TableImage table, LongToIntFunction likelyRow) {
        List<ColumnView> columns =
                table.columns().stream().map(SnapshotViews::column).toList();
        return new RowsView(table.entities().keys(), table.rows(), columns, likelyRow);
    }

    private static ColumnView column(ColumnImage column) {
        return new ArraysView(column.name, column.handle, column.arrays, column.rows, column.column());
    }

    private int tableRow(long entity) {
        if (!image.slots.isLive(entity)) {
            return -1;
        }
        if (tableRows == null) {
            tableRows = new int[image.slots.indexSpace()];
            for (TableImage table : image.tables) {
                for (int row = 0; row < table.rows(); row++) {
                    tableRows[Keys.index(table.entity(row))] = row;
                }
            }
        }
        return tableRows[Keys.index(entity)];
    }

    private List<Entity> children(Entity parent) {
        SiblingLists lists = image.relations.get(World.typeOf(ChildOf.class).name());
        LongArrayList children = new LongArrayList();
        if (lists != null && image.slots.isLive(parent.toBits())) {
            int target = Keys.index(parent.toBits());
            for (int slot = lists.first(target); slot != SiblingLists.END; slot = lists.next(target, slot)) {
                children.addLong(image.slots.key(slot));
            }
        }
        return new EntityList(children.toLongArray());
    }

    private static final class SparseRows implements LongToIntFunction {
        private final TableImage set;
        private final Long2LongHashMap rows = new Long2LongHashMap(-1);

        SparseRows(TableImage set) {
            this.set = set;
        }

        @Override
        public int applyAsInt(long entity) {
            for (int row = rows.size(); row < set.rows(); row++) {
                rows.put(set.entity(row), row);
            }
            return (int) rows.get(entity);
        }
    }
}
