package dev.covey.ecs.internal.app;

import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.query.Block;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.storage.Tables;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Follows one type's columns with a change cursor of its own. That is no cursor of the simulation, so it is outside the digest. */
final class CursorWatch implements ColumnWatch {
    // A resource has one row and no entity.
    private static final long[] NO_ENTITY = {Keys.NONE};

    private final Storage storage;
    private final Store store;

    private final ChangeClock.Cursor cursor;

    private final List<TableBlock> blocks = new ArrayList<>();

    private final List<Block> view = Collections.unmodifiableList(blocks);

    private final Map<Table, TableBlock> byTable = new HashMap<>();

    private int sweepsSeen;

    private int activeSeen;

    CursorWatch(Storage storage, TypeHandle<?> type, Function<Store, ChangeClock> clock) {
        this.storage = storage;
        store = type.type().is(Trait.COMPONENT)
                ? storage.components().of(type)
                : storage.cells().of(type);
        cursor = clock.apply(store).newCursor("a plugin", false);
        if (store instanceof Cell cell) {
            blocks.add(new TableBlock(0, null, cell.data()));
        } else if (store instanceof ComponentInfo component && component.isSparse()) {
            SparseSet set = component.sparseSet(Realm.SIMULATED);
            blocks.add(new TableBlock(0, set.dense(), set.data()));
        }
    }

    @Override
    public List<Block> blocks() {
        storage.guard().requireOwner();
        storage.guard().loans().reclaim();
        Tables tables = storage.tables();
        if (store instanceof ComponentInfo component
                && !component.isSparse()
                && (sweepsSeen != tables.sweeps()
                        || activeSeen < tables.active().size())) {
            followActiveTables(tables, component);
        }
        return view;
    }

    @Override
    public void markSeen() {
        storage.guard().requireOwner();
        cursor.pass();
        for (int i = 0; i < blocks.size(); i++) {
            blocks.get(i).seenMembers = blocks.get(i).members();
        }
    }

    private void followActiveTables(Tables tables, ComponentInfo component) {
        if (sweepsSeen != tables.sweeps()) {
            sweepsSeen = tables.sweeps();
            activeSeen = 0;
            blocks.forEach(block -> block.listed =
                    block.hasNewMembers() || Objects.requireNonNull(block.table).isActive());
            blocks.removeIf(block -> !block.listed);
        }
        for (; activeSeen < tables.active().size(); activeSeen++) {
            Table table = tables.active().get(activeSeen);
            ColumnData column = table.column(component);
            if (column != null && table.realm() == Realm.SIMULATED) {
                TableBlock block =
                        byTable.computeIfAbsent(table, unused -> new TableBlock(byTable.size(), table, column));
                if (!block.listed) {
                    block.listed = true;
                    blocks.add(block);
                }
            }
        }
        blocks.sort(Comparator.comparingInt(Block::id));
    }

    private final class TableBlock implements Block {
        private final int id;

        private final @Nullable Table table;

        private final ColumnData data;

        private long seenMembers = -1;

        private boolean listed;

        TableBlock(int id, @Nullable Table table, ColumnData data) {
            this.id = id;
            this.table = table;
            this.data = data;
        }

        @Override
        public int id() {
            return id;
        }

        @Override
        public int size() {
            return table != null ? table.size() : ((Cell) store).rows();
        }

        @Override
        public long[] entities() {
            return table != null ? table.entities() : NO_ENTITY;
        }

        @Override
        public Object array(int column) {
            return data.arrays()[column];
        }

        @Override
        public Object value(int row) {
            return data.column().get(Objects.checkIndex(row, size()));
        }

        @Override
        public boolean hasNewMembers() {
            return members() != seenMembers;
        }

        @Override
        public boolean mayHaveChanges() {
            return data.mayBeAhead(cursor.stampsOf(data), cursor.position());
        }

        @Override
        public boolean isChanged(int row) {
            return cursor.stampsOf(data).values()[row] > cursor.position();
        }

        @Override
        public int listChanged(int from, int to, int[] rows) {
            int[] stamps = cursor.stampsOf(data).values();
            int position = cursor.position();
            int count = 0;
            for (int row = from; row < to; row++) {
                if (stamps[row] > position) {
                    rows[count++] = row;
                }
            }
            return count;
        }

        private long members() {
            return table != null ? table.version().get() : size();
        }
    }
}
