package dev.covey.ecs.internal.storage;

import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Growth;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.OpaqueType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.ecs.spi.View;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A component type in one world. Its id depends on the order of first use, so it never decides any order. */
public final class ComponentInfo extends Store {
    public static final Comparator<ComponentInfo> BY_NAME =
            (left, right) -> left == right ? 0 : left.name().compareTo(right.name());

    /** The name of the component that makes an entity a pair. Naming its class would load it in every game. */
    public static final String LINK_SOURCE = "dev.covey.ecs.LinkSource";

    private final int id;
    private final Class<?> javaClass;
    private final boolean isTransient;
    private final boolean isLink;
    private final boolean restricted;
    private final boolean acceptsAnyValue;
    private final @Nullable SparseSet simulatedSet;
    private final @Nullable SparseSet localSet;
    private final @Nullable SparseSet transientSet;
    private @Nullable Column<?>[] columnByTable = new Column<?>[0];
    private boolean reactive;
    private boolean leavesPlainly;
    private @Nullable PairsByEnd pairsByEnd;

    // Set while just one table has the component. A lookup can then read its value without waiting for the column.
    private int onlyTable = -1;
    private @Nullable Column<?> onlyColumn;

    ComponentInfo(int id, TypeHandle<Object> handle, AccessGuard guard) {
        super(handle.type().name(), handle, guard);
        this.id = id;
        javaClass = handle.type().javaClass();
        isTransient = handle.type().is(Trait.TRANSIENT);
        isLink = handle.type().is(Trait.LINK);
        restricted = isTransient || isLink;
        reactive = isTransient || handle.type().is(Trait.RELATIONSHIP);
        leavesPlainly = !reactive && !isTransientMarker();
        acceptsAnyValue = !isView() && acceptsAnyValue(handle.type());
        boolean sparse = isTransient || handle.type().is(Trait.SPARSE);
        simulatedSet = sparse ? new SparseSet(this, Realm.SIMULATED) : null;
        localSet = sparse ? new SparseSet(this, Realm.LOCAL) : null;
        transientSet = sparse ? new SparseSet(this, Realm.TRANSIENT) : null;
    }

    public int id() {
        return id;
    }

    boolean isOf(Class<?> type) {
        return javaClass == type;
    }

    /** Returns whether it is the component that makes an entity transient. */
    public boolean isTransientMarker() {
        return javaClass == TransientEntity.class;
    }

    /** Returns whether its values are views of their own column, as generators are. */
    public boolean isView() {
        return View.class.isAssignableFrom(javaClass);
    }

    public boolean isTransient() {
        return isTransient;
    }

    /** Returns whether it is the value of pairs, and so on no entity that a game sees. */
    public boolean isLink() {
        return isLink;
    }

    /** Returns the index of a link type, which exists once it has had a pair. */
    public @Nullable PairsByEnd pairsByEnd() {
        return pairsByEnd;
    }

    public void pairsByEnd(PairsByEnd index) {
        pairsByEnd = index;
    }

    /** Returns whether it is transient or a link type, so that a game's use of it has to be checked. */
    public boolean isRestricted() {
        return restricted;
    }

    /** Returns the error for a link type that a game treats as an entity's component. */
    public InvalidDataException usedAsComponent() {
        return new InvalidDataException(
                simpleName() + " is a link type, and an entity can have many of it. Use link, unlink and links.");
    }

    /** Returns whether storing a value cannot fail, because it is no view and no part of it can be null or name an entity. */
    public boolean acceptsAnyValue() {
        return acceptsAnyValue;
    }

    /** Goes by name, so as to load no class. */
    public boolean isLocalTransform() {
        return name().equals("dev.covey.ecs.transform.Transform2")
                || name().equals("dev.covey.ecs.transform.Transform3");
    }

    public boolean isSparse() {
        return simulatedSet != null;
    }

    /** Returns whether the component is simulated state on an entity of this realm. */
    public boolean isSimulatedIn(Realm realm) {
        return realm != Realm.TRANSIENT && !isTransient;
    }

    public SparseSet sparseSet(Realm realm) {
        if (realm == Realm.SIMULATED) {
            return Objects.requireNonNull(simulatedSet);
        }
        return Objects.requireNonNull(realm == Realm.LOCAL ? localSet : transientSet);
    }

    /** Returns whether adding or removing it may involve more than storage. */
    public boolean isReactive() {
        return reactive;
    }

    /** Returns whether removing it involves nothing but storage. */
    public boolean leavesPlainly() {
        return leavesPlainly;
    }

    /** Returns its column in the table with this id, by the shortest way, or null if that table has none. */
    public @Nullable Column<?> columnIn(int table) {
        if (table == onlyTable) {
            return onlyColumn;
        }
        @Nullable Column<?>[] known = columnByTable;
        return table < known.length ? known[table] : null;
    }

    void addTable(Table table) {
        Column<?> column = Objects.requireNonNull(table.column(this)).column();
        boolean first = columnByTable.length == 0;
        onlyTable = first ? table.id() : -1;
        onlyColumn = first ? column : null;
        if (table.id() >= columnByTable.length) {
            columnByTable = Arrays.copyOf(columnByTable, Growth.capacity(columnByTable.length, table.id() + 1));
        }
        columnByTable[table.id()] = column;
    }

    void makeReactive() {
        reactive = true;
        leavesPlainly = false;
    }

    private static boolean acceptsAnyValue(DataType<?> type) {
        List<Field> parts = type.valueType() instanceof RecordType record ? record.fields() : type.columns();
        for (Field part : parts) {
            boolean primitive = part.type() instanceof ScalarType && part.type().kind() != Kind.STRING;
            if (!primitive && !(part.type() instanceof OpaqueType)) {
                return false;
            }
        }
        return true;
    }
}
