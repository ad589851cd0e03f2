package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lets one entity take the place of another, as a server's entity does of the one that a client predicted. */
public final class EntityReplacement {
    private final Mutator mutator;
    private final Storage storage;
    private final long old;
    private final long heir;

    public EntityReplacement(Mutator mutator, long old, long heir) {
        this.mutator = mutator;
        storage = mutator.storage();
        this.old = old;
        this.heir = heir;
    }

    public void run() {
        mutator.locateLive(old, "replace");
        mutator.locateLive(heir, "hand over to");
        if (storage.isPair(old)) {
            mutator.pairs().handOver(old, heir);
            return;
        }
        Object[] lacked = storage.componentsOf(old).stream()
                .filter(component -> !component.isTransient() && !storage.has(heir, component))
                .map(component -> storage.get(old, component))
                .toArray();
        mutator.insert(heir, lacked, 0, lacked.length);
        // Last, so that they replace whatever the heir's hooks have made.
        if (storage.isAlive(old) && storage.isAlive(heir)) {
            storage.componentsOf(old).stream()
                    .filter(ComponentInfo::isTransient)
                    .forEach(this::moveTransient);
        }
        if (mutator.relations().pairs().length > 0 && storage.isAlive(heir)) {
            mutator.pairs().moveEnds(old, heir);
        }
        redirectReferences();
        mutator.despawn(old);
    }

    private void moveTransient(ComponentInfo component) {
        Object value = storage.get(old, component);
        if (storage.has(heir, component) && storage.get(heir, component) != value) {
            component.discard(storage.get(heir, component));
        }
        SparseSet from = component.sparseSet(Realm.of(old));
        from.remove(old, from.rowOf(old));
        component.sparseSet(Realm.of(heir)).put(heir, value);
        storage.epoch().advance();
    }

    private void redirectReferences() {
        List<Runnable> changes = new ArrayList<>();
        storage.tables().sorted().forEach(table -> findReferences(table, changes));
        for (ComponentInfo component : storage.components().sparse()) {
            for (Realm realm : Realm.values()) {
                findReferences(component.sparseSet(realm).dense(), changes);
            }
        }
        for (Cell cell : storage.cells().all()) {
            if (cell.type().is(Trait.RESOURCE) && cell.isPresent() && mayName(cell.data(), 0)) {
                redirected(cell.data(), 0).ifPresent(cell::set);
            }
        }
        changes.forEach(Runnable::run);
    }

    private void findReferences(Table table, List<Runnable> changes) {
        for (ColumnData column : table.columns()) {
            boolean hasReferences =
                    column.store().type().columns().stream().anyMatch(field -> canHoldEntities(field.type()));
            for (int row = 0; hasReferences && row < table.size(); row++) {
                long holder = table.entities()[row];
                if (holder != old && mayName(column, row)) {
                    redirected(column, row).ifPresent(value -> changes.add(() -> insert(holder, value)));
                }
            }
        }
    }

    private boolean mayName(ColumnData column, int row) {
        List<Field> fields = column.store().type().columns();
        for (int i = 0; i < fields.size(); i++) {
            ValueType type = fields.get(i).type();
            if (type.kind() == Kind.ENTITY ? ((long[]) column.arrays()[i])[row] == old : canHoldEntities(type)) {
                return true;
            }
        }
        return false;
    }

    private Optional<Object> redirected(ColumnData column, int row) {
        boolean[] found = {false};
        Object value = column.store().type().valueType().freeze(column.column().get(row), entity -> {
            found[0] |= entity == old;
            return entity == old ? heir : entity;
        });
        return found[0] ? Optional.of(value) : Optional.empty();
    }

    // A hook that an earlier insert set off may have despawned the entity.
    private void insert(long entity, Object value) {
        if (storage.isAlive(entity)) {
            mutator.insert(entity, new Object[] {value}, 0, 1);
        }
    }

    private static boolean canHoldEntities(ValueType type) {
        return switch (type.kind()) {
            case ENTITY, SEALED, LIST, SET, MAP, LINKED_SET, LINKED_MAP, OPTIONAL -> true;
            default -> false;
        };
    }
}
