package dev.covey.ecs.internal.index;

import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The index of one field, over the entities that the simulation sees or over those that presentation does. After {@link #update} it has
 * exactly one entry for each of them, with its present value. Any number of threads may read it while nobody updates it.
 */
final class ValueIndex {
    private final Storage storage;
    private final IndexedField field;
    private final boolean seesTransient;
    private final ComponentInfo disabled;
    private final RowTracker rows;
    // A sparse component's rows stay where they are when their entities are disabled, so that is followed separately.
    private final @Nullable RowTracker disabledRows;
    private final FiledEntries[] byRealm = new FiledEntries[Realm.values().length];

    private ValueGroups groups;
    // Kept only from the first range on, as it would more than double the upkeep of every other index.
    private volatile @Nullable EntryTree sorted;

    ValueIndex(Storage storage, IndexedField field, boolean seesTransient) {
        this.storage = storage;
        this.field = field;
        this.seesTransient = seesTransient;
        groups = ValueGroups.of(field);
        Arrays.setAll(byRealm, realm -> new FiledEntries());
        disabled = storage.components().of(Disabled.class);
        boolean followsDisabled = field.component().isSparse() && !field.includesDisabled();
        rows = new RowTracker(storage, field.component(), this::shows, followsDisabled ? new Recheck() : new Refile());
        disabledRows = followsDisabled ? new RowTracker(storage, disabled, this::sees, new Recheck()) : null;
    }

    IndexedField field() {
        return field;
    }

    ValueGroups groups() {
        return groups;
    }

    /** Catches up with the columns. No other thread may use the index or write the component meanwhile. */
    void update() {
        // Disabling moves an entity, which the first tracker's test sees too.
        if (!rows.isCurrent()) {
            if (disabledRows != null) {
                disabledRows.report();
            }
            rows.report();
        }
    }

    /** Gives up all its memory, until the next update. */
    void clear() {
        groups = ValueGroups.of(field);
        sorted = null;
        Arrays.setAll(byRealm, realm -> new FiledEntries());
        rows.forget();
        if (disabledRows != null) {
            disabledRows.forget();
        }
    }

    /** Returns the shared tree of all entries. */
    EntryTree sorted() {
        EntryTree known = sorted;
        return (known != null ? known : sort()).share();
    }

    /** Returns the only entity of a group of a unique field, or none. */
    Entity only(EntryTree group) {
        if (!field.isUnique()) {
            throw new ConfigurationException(field + " is not unique, so it has no one entity for a value."
                    + " Declare it @Indexed(unique = true), or use all(value).");
        } else if (group.size() > 1 && storage.authority() == null) {
            throw duplicate(group);
        }
        return group.first();
    }

    private InvalidDataException duplicate(EntryTree group) {
        long id = group.first().toBits();
        IndexEntry entry = Objects.requireNonNull(byRealm[Realm.of(id).ordinal()].get(Realm.slot(id)));
        String others = group.size() > 2 ? ", and so do " + (group.size() - 2) + " more" : "";
        return new InvalidDataException(field + " is unique, but entities " + group.get(0) + " and " + group.get(1)
                + " both have " + field.describe(groups.valueOf(entry)) + others
                + ". Change or despawn one; all(value) lists them.");
    }

    private synchronized EntryTree sort() {
        EntryTree tree = sorted;
        if (tree == null) {
            tree = groups.emptyOrder();
            for (FiledEntries entries : byRealm) {
                for (int slot = 0; slot < entries.slots(); slot++) {
                    IndexEntry entry = entries.get(slot);
                    tree = entry == null ? tree : tree.with(entry.code(), entry.object(), entry.id());
                }
            }
            sorted = tree;
        }
        return tree;
    }

    private boolean sees(Table table) {
        return seesTransient || table.realm() != Realm.TRANSIENT;
    }

    private boolean shows(Table table) {
        return sees(table) && (field.includesDisabled() || table.column(disabled) == null);
    }

    private void file(long entity, ColumnData column, int row) {
        FiledEntries entries = byRealm[Realm.of(entity).ordinal()];
        int slot = Realm.slot(entity);
        // The slot may still hold the entry of an entity that has died.
        IndexEntry old = entries.get(slot);
        IndexEntry entry = groups.read(entity, column.arrays(), row, old != null && old.id() == entity ? old : null);
        replace(entries, slot, old, entry);
    }

    /** Files an entity as it is now, wherever that is. */
    private void recheck(long entity) {
        ComponentInfo component = field.component();
        long location = storage.locate(entity);
        if (storage.has(entity, component) && shows(storage.tableAt(location))) {
            if (component.isSparse()) {
                SparseSet set = component.sparseSet(Realm.of(entity));
                file(entity, set.data(), set.rowOf(entity));
            } else {
                file(
                        entity,
                        Objects.requireNonNull(storage.tableAt(location).column(component)),
                        Location.row(location));
            }
            return;
        }
        FiledEntries entries = byRealm[Realm.of(entity).ordinal()];
        int slot = Realm.slot(entity);
        IndexEntry old = entries.get(slot);
        if (old != null && old.id() == entity) {
            replace(entries, slot, old, null);
        }
    }

    @SuppressWarnings("ReferenceEquality") // An entry is reused for as long as it is right.
    private void replace(FiledEntries entries, int slot, @Nullable IndexEntry old, @Nullable IndexEntry entry) {
        if (entry == old) {
            return;
        }
        EntryTree before = sorted;
        EntryTree tree = before;
        if (old != null) {
            groups.remove(old);
            entries.remove(slot);
            tree = tree == null ? null : tree.without(old.code(), old.object(), old.id());
        }
        if (entry != null) {
            groups.add(entry);
            entries.put(slot, entry);
            tree = tree == null ? null : tree.with(entry.code(), entry.object(), entry.id());
        }
        if (tree != before) {
            sorted = tree;
        }
    }

    /** Takes a row that is found as one that the index shows. */
    private final class Refile implements RowTracker.Listener {
        @Override
        public void found(long entity, ColumnData column, int row) {
            file(entity, column, row);
        }

        @Override
        public void left(long entity) {
            recheck(entity);
        }
    }

    /** Looks each entity up, where its row alone does not tell whether the index shows it. */
    private final class Recheck implements RowTracker.Listener {
        @Override
        public void found(long entity, ColumnData column, int row) {
            recheck(entity);
        }

        @Override
        public void left(long entity) {
            recheck(entity);
        }
    }
}
