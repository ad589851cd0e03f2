package dev.covey.ecs.internal.index;

import dev.covey.ecs.Entity;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.reflect.StandardType;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The groups of a field whose values are objects. They are filed in their {@linkplain KeyForm normal form}. */
final class ObjectGroups extends ValueGroups {
    // Unlike open addressing, it stays quick when players choose strings whose hashes collide.
    private final Map<Object, EntryTree> byValue = new HashMap<>();
    // The values of a unique field that one entity has. Going through the group would miss the cache once more.
    private final Map<Object, Entity> owners = new HashMap<>();
    private final KeyForm form;
    // Readers may race to add a class. One that is lost is checked again.
    private volatile Class<?>[] keyClasses = {};

    ObjectGroups(IndexedField field) {
        super(field);
        form = new KeyForm(field);
    }

    @Override
    IndexEntry read(long entity, Object[] arrays, int row, @Nullable IndexEntry present) {
        Object value = form.normal(field.read(arrays, row));
        return present != null && isSame(present, value) ? present : new IndexEntry(entity, 0, value);
    }

    @Override
    Object valueOf(IndexEntry entry) {
        return Objects.requireNonNull(entry.object());
    }

    @Override
    void add(IndexEntry entry) {
        Object value = valueOf(entry);
        replace(value, entry.joining(byValue.getOrDefault(value, EntryTree.EMPTY)));
    }

    @Override
    void remove(IndexEntry entry) {
        Object value = valueOf(entry);
        replace(value, entry.leaving(Objects.requireNonNull(byValue.get(value))));
    }

    @Override
    Collection<EntryTree> all() {
        return byValue.values();
    }

    @Override
    EntryTree emptyOrder() {
        return EntryTree.empty(field.type());
    }

    @Override
    EntryTree find(Object value) {
        EntryTree group = byValue.get(value);
        return group != null ? group : findOtherForm(value);
    }

    @Override
    @Nullable
    Entity findQuickly(Object value) {
        return owners.get(value);
    }

    @Override
    int bound(EntryTree sorted, Object value, boolean end) {
        return sorted.rank(0, form.normal(checked(value)), end);
    }

    private void replace(Object value, EntryTree group) {
        if (group.isEmpty()) {
            byValue.remove(value);
        } else {
            byValue.put(value, group);
        }
        if (group.size() == 1 && field.isUnique()) {
            owners.put(value, group.first());
        } else {
            owners.remove(value);
        }
    }

    // Not equals, which a record may override to ignore a difference that the order shows.
    @SuppressWarnings("ReferenceEquality") // Most writes leave the very same object.
    private boolean isSame(IndexEntry entry, Object value) {
        return entry.object() == value || field.type().compare(valueOf(entry), value) == 0;
    }

    private EntryTree findOtherForm(Object value) {
        checked(value);
        return form.varies() ? byValue.getOrDefault(form.normal(value), EntryTree.EMPTY) : EntryTree.EMPTY;
    }

    /** Refuses a key of another type, which would otherwise just find nothing. */
    private Object checked(Object value) {
        Class<?> given = Objects.requireNonNull(value, "value").getClass();
        Class<?>[] known = keyClasses;
        for (Class<?> each : known) {
            if (each == given) {
                return value;
            }
        }
        if (field.type() instanceof StandardType standard
                && !standard.javaClass().isInstance(value)) {
            throw field.wrongKey(given.getSimpleName());
        }
        try {
            // A description has no class to compare with, but it writes only values of its own.
            field.type().write(value, new ByteWriter());
        } catch (ClassCastException | InvalidDataException e) {
            InvalidDataException refusal = field.wrongKey(given.getSimpleName());
            refusal.addSuppressed(e);
            throw refusal;
        }
        Class<?>[] more = Arrays.copyOf(known, known.length + 1);
        more[known.length] = given;
        keyClasses = more;
        return value;
    }
}
