package dev.covey.ecs.internal.storage;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.collection.HashedRopeMap;
import dev.covey.ecs.internal.collection.RopeList;
import dev.covey.ecs.internal.collection.RopeMap;
import dev.covey.ecs.internal.collection.SortedRopeMap;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.ElementEdit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Works out what a column holds once one element of a collection has changed. The first edit copies the collection into ropes, and later
 * ones share all but a path with the value before, which snapshots and other rows may still hold.
 *
 * <p>So the array of a field that is declared as, say, a {@code LinkedHashMap} may hold another {@code Map}. The game never meets that, as
 * it reads a mutable field only through a copy.
 */
final class ElementEditor {
    private final String owner;
    private final Field field;
    private final boolean simulated;

    ElementEditor(String owner, Field field, boolean simulated) {
        this.owner = owner;
        this.field = field;
        this.simulated = simulated;
    }

    /** Returns the new element of the array, or null if nothing changes. A loan stays one. */
    @Nullable
    Object apply(ElementEdit edit, Object held, @Nullable Object first, @Nullable Object second) {
        if (held instanceof BorrowedValues.Loan loan) {
            if (field.type().isMutable()) {
                return editInPlace(edit, loan.copy(), first, second) ? loan : null;
            }
            Object copy = apply(edit, loan.copy(), first, second);
            return copy == null ? null : new BorrowedValues.Loan(loan.original(), copy);
        } else if (field.type() instanceof MapType map) {
            return editMap(edit, map, (Map<?, ?>) held, first, second);
        }
        CollectionType type = (CollectionType) field.type();
        return type.kind() == Kind.LIST
                ? editList(edit, type.element(), RopeList.of((List<?>) held), first, second)
                : editSet(edit, type, (Set<?>) held, first);
    }

    private @Nullable Object editList(
            ElementEdit edit, ValueType element, RopeList list, @Nullable Object first, @Nullable Object second) {
        return switch (edit) {
            case ADD -> list.inserted(list.size(), frozen(element, first));
            case INSERT -> list.inserted(index(first, list.size(), list.size()), frozen(element, second));
            case SET -> list.replaced(index(first, list.size() - 1, list.size()), frozen(element, second));
            case REMOVE_AT -> list.removed(index(first, list.size() - 1, list.size()));
            default -> {
                int index = list.indexOf(first);
                yield index < 0 ? null : list.removed(index);
            }
        };
    }

    private @Nullable Object editSet(ElementEdit edit, CollectionType type, Set<?> set, @Nullable Object element) {
        boolean adds = edit == ElementEdit.ADD;
        if (adds == (element != null && set.contains(element))) {
            return null;
        }
        RopeMap before = RopeMap.behind(set);
        if (before == null) {
            Map<Object, Object> entries = new LinkedHashMap<>();
            set.forEach(each -> entries.put(each, RopeMap.PRESENT));
            before = inRopes(entries, type.element(), type.hasNaturalOrder());
        }
        RopeMap after = adds
                ? before.with(frozen(type.element(), element), RopeMap.PRESENT)
                : before.without(Objects.requireNonNull(element));
        return after.size() == set.size() ? null : after.keySet();
    }

    private @Nullable Object editMap(
            ElementEdit edit, MapType type, Map<?, ?> map, @Nullable Object key, @Nullable Object value) {
        if (edit == ElementEdit.REMOVE && (key == null || !map.containsKey(key))) {
            return null;
        }
        RopeMap before = map instanceof RopeMap ropes ? ropes : inRopes(map, type.key(), type.hasNaturalOrder());
        return edit == ElementEdit.PUT
                ? before.with(frozen(type.key(), key), frozen(type.value(), value))
                : before.without(Objects.requireNonNull(key));
    }

    private RopeMap inRopes(Map<?, ?> entries, ValueType key, boolean naturalOrder) {
        Kind kind = field.type().kind();
        return naturalOrder
                ? SortedRopeMap.of(entries)
                : HashedRopeMap.of(entries, kind == Kind.LINKED_SET || kind == Kind.LINKED_MAP ? null : key::compare);
    }

    // The game holds the lent object, and may go on changing it.
    @SuppressWarnings("unchecked") // The view's methods take only elements of the field's own types.
    private boolean editInPlace(ElementEdit edit, Object lent, @Nullable Object first, @Nullable Object second) {
        if (edit == ElementEdit.REMOVE) {
            return first != null && (lent instanceof Map<?, ?> map ? map.keySet() : (Set<?>) lent).remove(first);
        } else if (field.type() instanceof MapType type) {
            ((Map<Object, Object>) lent).put(frozen(type.key(), first), frozen(type.value(), second));
            return true;
        }
        return ((Set<Object>) lent).add(frozen(((CollectionType) field.type()).element(), first));
    }

    private Object frozen(ValueType type, @Nullable Object element) {
        try {
            return type.freezeElement(
                    element, simulated ? TypeHandles::requireSimulated : LongUnaryOperator.identity());
        } catch (InvalidDataException e) {
            throw new InvalidDataException("Cannot store " + path() + ": " + e.getMessage());
        }
    }

    private int index(@Nullable Object given, int last, int size) {
        int index = (Integer) Objects.requireNonNull(given);
        if (index < 0 || index > last) {
            throw new IndexOutOfBoundsException(path() + " has no such place: index=" + index + " size=" + size);
        }
        return index;
    }

    private String path() {
        return owner + "." + field.name();
    }
}
