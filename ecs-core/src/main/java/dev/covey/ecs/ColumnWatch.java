package dev.covey.ecs;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Realm;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.storage.Tables;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads a type's arrays in place, and tells which rows have changed. It covers the simulated entities, disabled ones
 * too; on a replica, those with the server's ids. After a restore every row counts as changed.
 */
public final class ColumnWatch {
    // A resource has one row and no entity.
    private static final long[] NO_ENTITY = {Keys.NONE};

    private final Engine engine;
    private final Store store;
    private final ChangeClock.Cursor cursor;
    private final List<Block> blocks = new ArrayList<>();
    private final List<Block> view = Collections.unmodifiableList(blocks);
    private int tablesSeen;

    ColumnWatch(Engine engine, DataType<?> type) {
        this.engine = engine;
        store = type.is(Trait.COMPONENT)
                ? engine.storage.components().of(type.javaClass())
                : engine.storage.cells().resource(type.javaClass());
        cursor = store.changes().newCursor("a plugin", false);
        if (store instanceof Cell cell) {
            blocks.add(new Block(null, cell.data()));
        } else if (store instanceof ComponentInfo component && component.isSparse()) {
            SparseSet set = component.sparseSet(Realm.SIMULATED);
            blocks.add(new Block(set.dense(), set.data()));
        }
    }

    /** Returns the blocks of rows, which hold until the world next changes. */
    public List<Block> blocks() {
        engine.guard.requireOwner();
        for (Tables tables = engine.storage.tables(); tablesSeen < tables.count(); tablesSeen++) {
            Table table = tables.get(tablesSeen);
            ColumnData column = store instanceof ComponentInfo component ? table.column(component) : null;
            if (column != null && table.realm() == Realm.SIMULATED) {
                blocks.add(new Block(table, column));
            }
        }
        return view;
    }

    /** Marks every change so far as seen. */
    public void markSeen() {
        engine.guard.requireOwner();
        cursor.pass();
        for (int i = 0; i < blocks.size(); i++) {
            blocks.get(i).seenMembers = blocks.get(i).members();
        }
    }

    /** The rows of one table. The arrays are the world's own: read them, and never write to them. */
    public final class Block {
        private final @Nullable Table table;
        private final ColumnData data;
        private long seenMembers = -1;

        private Block(@Nullable Table table, ColumnData data) {
            this.table = table;
            this.data = data;
        }

        /** Returns the number of rows. */
        public int size() {
            return table != null ? table.size() : ((Cell) store).rows();
        }

        /** Returns each row's {@linkplain Entity#toBits encoded entity}, which for a resource is none. */
        public long[] entities() {
            return table != null ? table.entities() : NO_ENTITY;
        }

        /** Returns the array of one of the type's {@link DataType#columns}. */
        public Object array(int column) {
            return data.arrays()[column];
        }

        /** Returns a row's value. */
        public Object value(int row) {
            return data.column().get(Objects.checkIndex(row, size()));
        }

        /** Returns whether rows may have come or gone since {@link ColumnWatch#markSeen}. */
        public boolean hasNewMembers() {
            return members() != seenMembers;
        }

        /** Returns false if it is certain that no row {@link #isChanged}. */
        public boolean mayHaveChanges() {
            return data.mayBeAhead(data.changed(), cursor.position());
        }

        /** Returns whether a row was added or written since {@link ColumnWatch#markSeen}. */
        public boolean isChanged(int row) {
            return data.changed().values()[row] > cursor.position();
        }

        private long members() {
            return table != null ? table.version().get() : size();
        }
    }
}
