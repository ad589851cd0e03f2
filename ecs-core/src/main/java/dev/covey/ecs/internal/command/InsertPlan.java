package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.storage.TableMove;
import dev.covey.ecs.internal.storage.Tables;
import dev.covey.ecs.spi.Column;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** What spawning or inserting one sequence of classes amounts to, worked out once. */
final class InsertPlan {
    final Class<?>[] classes;

    /** The class, if there is just one. */
    final @Nullable Class<?> onlyClass;

    /** Whether a class is a bundle. Nothing else here is meaningful then. */
    final boolean hasBundle;

    /** The given components in the given order, followed by those that they require. */
    final ComponentInfo[] components;

    /** The values of required components, at their places in {@link #components}. */
    final Object[] defaults;

    final Realm realm;
    final boolean reactive;

    /** Whether a component is hand-written, so that each copy of it has to be made distinct. */
    final boolean hasViews;

    /** Whether a component was made at run time. Other values of the same classes may then need another plan. */
    final boolean hasRuntimeTypes;

    /** Whether {@code Disabled} is among the required components. */
    final boolean requiresDisabled;

    /** Whether a spawn is no more than one row in one table. */
    final boolean plain;

    /** The one component, if storing it is all that an insert has to do and can fail only before anything has moved. */
    final @Nullable ComponentInfo sole;

    private final Tables tables;
    private final Int2ObjectHashMap<TableMove> moves = new Int2ObjectHashMap<>();
    private @Nullable Table spawnTable;
    private @Nullable Destination firstDestination;
    private @Nullable TableMove lastMove;

    InsertPlan(Class<?>[] classes, boolean hasBundle, Map<ComponentInfo, Object> contents, Storage storage) {
        this.classes = classes;
        onlyClass = classes.length == 1 ? classes[0] : null;
        this.hasBundle = hasBundle;
        tables = storage.tables();
        components = contents.keySet().toArray(new ComponentInfo[0]);
        defaults = contents.values().toArray();
        boolean anyMarker = false;
        boolean anyReactive = false;
        boolean anyView = false;
        boolean anySparse = false;
        boolean anyRuntime = false;
        for (ComponentInfo component : components) {
            anyMarker |= component.isTransientMarker();
            anyReactive |= component.isReactive();
            anyView |= component.isView();
            anySparse |= component.isSparse();
            anyRuntime |= component.handle().id() == 0;
        }
        boolean disables = false;
        for (int i = classes.length; i < components.length; i++) {
            disables |= components[i].name().equals("dev.covey.ecs.Disabled");
        }
        requiresDisabled = disables;
        realm = anyMarker ? Realm.TRANSIENT : storage.spawnRealm();
        reactive = anyReactive;
        hasViews = anyView;
        hasRuntimeTypes = anyRuntime;
        boolean alone = components.length == 1 && !reactive && realm != Realm.TRANSIENT;
        sole = alone && (components[0].isSparse() || components[0].acceptsAnyValue()) ? components[0] : null;
        plain = !hasBundle && !reactive && components.length == classes.length && !anySparse;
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
            table = tables.of(realm, List.of(components));
            for (int i = classes.length - 1; plain && i >= 0; i--) {
                ColumnData data = Objects.requireNonNull(table.column(components[i]));
                firstDestination = new Destination(classes[i], data.column(), data, firstDestination);
            }
            spawnTable = table;
        }
        return table;
    }

    /**
     * Writes values into the row after the last of a plain plan's table, and returns that table; or returns null if they
     * are of other classes. The row is not the table's yet, so a wrong or refused value leaves nothing behind.
     */
    @Nullable
    Table writeNextRow(Object[] values, int from, int count) {
        Table table = spawnTable;
        if (table == null || count != classes.length || !plain) {
            return null;
        }
        table.reserve(1);
        int row = table.size();
        int next = from;
        for (Destination to = firstDestination; to != null; to = to.next()) {
            Object value = values[next++];
            if (value == null || value.getClass() != to.type()) {
                return null;
            }
            to.column().set(row, value);
            if (to.column().isWatched()) {
                to.data().stamp(row, true);
            }
        }
        return table;
    }

    /** Returns where inserting takes an entity of this table, which may be the same table. */
    TableMove moveFrom(Table table) {
        TableMove move = lastMove;
        return move != null && move.source() == table ? move : lookUpMove(table);
    }

    private TableMove lookUpMove(Table table) {
        TableMove move = moves.get(table.id());
        if (move == null) {
            move = new TableMove(
                    table,
                    tables.of(table.realm(), Stream.concat(Stream.of(table.components()), Stream.of(components))));
            moves.put(table.id(), move);
        }
        lastMove = move;
        return move;
    }

    /** Where one value of a spawn goes. A chain, because the JIT's set-up for a loop over an array outweighs so few turns. */
    private record Destination(
            Class<?> type,
            Column<Object> column,
            ColumnData data,
            @Nullable Destination next) {}
}
