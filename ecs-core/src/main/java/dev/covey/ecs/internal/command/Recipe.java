package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Realm;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.storage.TableMove;
import dev.covey.ecs.internal.storage.Tables;
import dev.covey.ecs.spi.Column;
import java.util.Map;
import java.util.stream.Stream;
import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** What spawning or inserting one sequence of classes amounts to, worked out once. */
final class Recipe {
    final Class<?>[] classes;

    /** Whether a class is a bundle. Nothing else here is meaningful then. */
    final boolean hasBundle;

    /** The given components in the given order, followed by those that they require. */
    final ComponentInfo[] components;

    /** The values of required components, at their places in {@link #components}. */
    final Object[] defaults;

    final Realm realm;
    final boolean reactive;

    /** Whether a spawn is no more than one row in one table. */
    final boolean plain;

    /** The one component, if it is sparse and storing it is all that an insert has to do. */
    final @Nullable ComponentInfo soleSparse;

    private final Tables tables;
    private final Int2ObjectHashMap<TableMove> moves = new Int2ObjectHashMap<>();
    private @Nullable Table spawnTable;
    private ColumnData[] spawnData = new ColumnData[0];
    private Column<Object>[] spawnColumns = columnsOf(spawnData);
    private @Nullable TableMove lastMove;

    Recipe(Class<?>[] classes, boolean hasBundle, Map<ComponentInfo, Object> contents, Storage storage) {
        this.classes = classes;
        this.hasBundle = hasBundle;
        tables = storage.tables();
        components = contents.keySet().toArray(ComponentInfo[]::new);
        defaults = contents.values().toArray();
        Class<?> marker = storage.vocabulary().transientMarker();
        realm = Stream.of(components).anyMatch(component -> component.type().javaClass() == marker)
                ? Realm.TRANSIENT
                : storage.spawnRealm();
        reactive = Stream.of(components).anyMatch(ComponentInfo::isReactive);
        soleSparse = components.length == 1 && components[0].isSparse() && !reactive ? components[0] : null;
        plain = !hasBundle
                && !reactive
                && components.length == classes.length
                && Stream.of(components).noneMatch(ComponentInfo::isSparse);
    }

    boolean matches(Object[] values, int from, int count) {
        if (count != classes.length) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            Object value = values[from + i];
            if (value == null || value.getClass() != classes[i]) {
                return false;
            }
        }
        return true;
    }

    Table spawnTable() {
        Table table = spawnTable;
        if (table == null) {
            table = tables.of(realm, Stream.of(components));
            spawnData = plain ? Stream.of(components).map(table::column).toArray(ColumnData[]::new) : spawnData;
            spawnColumns = columnsOf(spawnData);
            spawnTable = table;
        }
        return table;
    }

    /**
     * Writes values into the row after the last of a plain recipe's table, and returns that table; or returns null if they
     * are of other classes. The row is not the table's yet, so a wrong or refused value leaves nothing behind.
     */
    @Nullable
    Table writeNextRow(Object[] values, int from, int count) {
        Table table = spawnTable;
        Column<Object>[] columns = spawnColumns;
        if (table == null || count != columns.length || !plain) {
            return null;
        }
        table.reserve(1);
        int row = table.size();
        for (int i = 0; i < columns.length; i++) {
            Object value = values[from + i];
            if (value == null || value.getClass() != classes[i]) {
                return null;
            }
            columns[i].set(row, value);
            if (columns[i].isWatched()) {
                spawnData[i].stamp(row, true);
            }
        }
        return table;
    }

    /** Returns where inserting takes an entity of this table, which may be the same table. */
    TableMove moveFrom(Table table) {
        TableMove move = lastMove;
        if (move == null || move.source() != table) {
            move = moves.get(table.id());
            if (move == null) {
                move = new TableMove(
                        table,
                        tables.of(table.realm(), Stream.concat(Stream.of(table.components()), Stream.of(components))));
                moves.put(table.id(), move);
            }
            lastMove = move;
        }
        return move;
    }

    @SuppressWarnings("unchecked") // Java has no way to make an array of a generic type.
    private static Column<Object>[] columnsOf(ColumnData[] data) {
        return (Column<Object>[]) Stream.of(data).map(ColumnData::column).toArray(Column<?>[]::new);
    }
}
