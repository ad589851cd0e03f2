package dev.covey.ecs.internal.rewind;

import dev.covey.ecs.FixedTime;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.storage.Authority;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ColumnArrays;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.reflect.Trait;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The columns that are a replica's own at one moment: all that is simulated, except the values that its server dictates. A part
 * that has not changed is the same object as in the image before, so it costs nothing to take or to compare.
 */
final class ReplicaImage {
    private static final String WATCHER = "the journal";

    final Map<Table, Entities> tables = new LinkedHashMap<>();
    final Map<ColumnData, Values> columns = new LinkedHashMap<>();

    ReplicaImage(Storage storage, @Nullable ReplicaImage earlier) {
        Authority authority = Objects.requireNonNull(storage.authority());
        storage.settle();
        for (Table table : storage.tables().active()) {
            copy(table, authority, earlier);
        }
        for (ComponentInfo component : storage.components().sparse()) {
            if (!component.isTransient()) {
                copy(component.sparseSet(Realm.SIMULATED).dense(), authority, earlier);
                copy(component.sparseSet(Realm.LOCAL).dense(), authority, earlier);
            }
        }
        for (Cell cell : storage.cells().all()) {
            if (cell.isSaved() && cell.isPresent() && isOwn(cell, authority)) {
                noticeChangesInPlace(cell);
                copy(cell.data(), null, cell.rows(), earlier);
            }
        }
    }

    static boolean isOwn(ComponentInfo component, Realm realm, Authority authority) {
        return realm == Realm.LOCAL || !authority.dictates(component);
    }

    private static boolean isOwn(Cell cell, Authority authority) {
        return !cell.type().javaClass().equals(FixedTime.class)
                && !(cell.type().is(Trait.RESOURCE) && authority.dictated().contains(cell.handle()));
    }

    // An object with a codec is looked into only while its cell has a watcher.
    private static void noticeChangesInPlace(Cell cell) {
        if (ColumnArrays.isHeldByReference(cell.type())
                && cell.changes().cursors().isEmpty()) {
            cell.changes().newCursor(WATCHER, false);
            cell.settle();
        }
    }

    private void copy(Table table, Authority authority, @Nullable ReplicaImage earlier) {
        if (table.size() == 0 || table.realm() == Realm.TRANSIENT) {
            return;
        }
        Entities entities = earlier == null ? null : earlier.tables.get(table);
        if (entities == null || entities.version != table.version().get()) {
            entities = new Entities(table);
        }
        tables.put(table, entities);
        for (ColumnData column : table.columns()) {
            if (isOwn((ComponentInfo) column.store(), table.realm(), authority)) {
                copy(column, entities, table.size(), earlier);
            }
        }
    }

    private void copy(ColumnData column, @Nullable Entities entities, int rows, @Nullable ReplicaImage earlier) {
        Values values = earlier == null ? null : earlier.columns.get(column);
        boolean same = values != null
                && values.version == column.version().get()
                && values.entities == entities
                && values.image.rows == rows;
        columns.put(column, values != null && same ? values : new Values(column, entities, rows));
    }

    /** A table's entities. */
    static final class Entities {
        final long version;
        final long[] keys;

        Entities(Table table) {
            version = table.version().get();
            keys = Arrays.copyOf(table.entities(), table.size());
        }
    }

    /** A column's values. Those of a cell have no entities. */
    static final class Values {
        final long version;
        final @Nullable Entities entities;
        final ColumnImage image;

        Values(ColumnData column, @Nullable Entities entities, int rows) {
            this.entities = entities;
            version = column.version().get();
            image = new ColumnImage(column.store().name(), column.store().handle(), rows);
            image.copyFrom(column, rows);
        }
    }
}
