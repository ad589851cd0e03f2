package dev.covey.ecs.internal.index;

import dev.covey.ecs.Entity;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Kind;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** The groups of a field that is held in a primitive array. Each value has a <i>code</i>: a {@code long} with the same order. */
final class NumberGroups extends ValueGroups {
    private final Long2ObjectHashMap<EntryTree> byCode = new Long2ObjectHashMap<>();
    private final Kind kind;
    private final boolean whole;
    private final boolean floating;

    NumberGroups(IndexedField field) {
        super(field);
        kind = field.type().kind();
        floating = kind == Kind.FLOAT || kind == Kind.DOUBLE;
        whole = !floating && kind != Kind.BOOLEAN && kind != Kind.ENUM && kind != Kind.ENTITY;
    }

    @Override
    IndexEntry read(long entity, Object[] arrays, int row, @Nullable IndexEntry present) {
        Object array = arrays[field.firstColumn()];
        long code = switch (kind) {
            case BOOLEAN -> ((boolean[]) array)[row] ? 1 : 0;
            case BYTE -> ((byte[]) array)[row];
            case SHORT -> ((short[]) array)[row];
            case CHAR -> ((char[]) array)[row];
            case INT, ENUM -> ((int[]) array)[row];
            case FLOAT -> ordered(((float[]) array)[row]);
            case DOUBLE -> ordered(((double[]) array)[row]);
            default -> ((long[]) array)[row];
        };
        return present != null && present.code() == code ? present : new IndexEntry(entity, code, null);
    }

    @Override
    Object valueOf(IndexEntry entry) {
        long code = entry.code();
        return switch (kind) {
            case BOOLEAN -> code != 0;
            case BYTE -> (byte) code;
            case SHORT -> (short) code;
            case CHAR -> (char) code;
            case INT -> (int) code;
            case FLOAT -> (float) Double.longBitsToDouble(mirrored(code));
            case DOUBLE -> Double.longBitsToDouble(mirrored(code));
            case ENUM -> ((EnumType) field.type()).constants().get((int) code);
            case ENTITY -> Entity.fromBits(code);
            default -> code;
        };
    }

    @Override
    void add(IndexEntry entry) {
        EntryTree group = groupOf(entry.code());
        replace(entry.code(), group, entry.joining(group));
    }

    @Override
    void remove(IndexEntry entry) {
        EntryTree group = groupOf(entry.code());
        replace(entry.code(), group, entry.leaving(group));
    }

    @Override
    Collection<EntryTree> all() {
        return byCode.values();
    }

    @Override
    EntryTree emptyOrder() {
        return EntryTree.EMPTY;
    }

    @Override
    EntryTree find(Object value) {
        return groupOf(codeOf(value));
    }

    @Override
    EntryTree find(long value) {
        return groupOf(codeOf(value));
    }

    @Override
    EntryTree find(double value) {
        return groupOf(codeOf(value));
    }

    @Override
    int bound(EntryTree sorted, Object value, boolean end) {
        return boundAt(sorted, codeOf(value), end);
    }

    @Override
    int bound(EntryTree sorted, long value, boolean end) {
        return boundAt(sorted, codeOf(value), end);
    }

    @Override
    int bound(EntryTree sorted, double value, boolean end) {
        return boundAt(sorted, codeOf(value), end);
    }

    // Adding zero turns -0.0 into 0.0, and doubleToLongBits makes all NaNs one.
    private static long ordered(double value) {
        return mirrored(Double.doubleToLongBits(value + 0.0));
    }

    // The bits of negative numbers count backwards.
    private static long mirrored(long bits) {
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }

    // NaN sorts last, but a range that ends there is empty.
    private int boundAt(EntryTree sorted, long code, boolean end) {
        return end && floating && code == ordered(Double.NaN) ? 0 : sorted.rank(code, null, end);
    }

    private EntryTree groupOf(long code) {
        EntryTree group = byCode.get(code);
        return group == null ? EntryTree.EMPTY : group;
    }

    @SuppressWarnings("ReferenceEquality") // Most changes keep the root.
    private void replace(long code, EntryTree before, EntryTree group) {
        if (group.isEmpty()) {
            byCode.remove(code);
        } else if (group != before) {
            byCode.put(code, group);
        }
    }

    private long codeOf(long value) {
        if (whole) {
            return value;
        } else if (floating) {
            return ordered((double) value);
        }
        throw field.wrongKey("whole number");
    }

    private long codeOf(double value) {
        if (!floating) {
            throw field.wrongKey("floating-point number");
        }
        return ordered(value);
    }

    private long codeOf(Object value) {
        if (value instanceof Entity entity && kind == Kind.ENTITY) {
            return entity.toBits();
        } else if (field.type() instanceof EnumType constants) {
            return ordinalOf(constants.constants(), value);
        } else if (value instanceof Boolean flag && kind == Kind.BOOLEAN) {
            return flag ? 1 : 0;
        } else if (value instanceof Character character) {
            return codeOf((long) character.charValue());
        } else if (value instanceof Integer
                || value instanceof Long
                || value instanceof Short
                || value instanceof Byte) {
            return codeOf(((Number) value).longValue());
        } else if (value instanceof Float || value instanceof Double) {
            return codeOf(((Number) value).doubleValue());
        }
        throw wrongClass(value);
    }

    // The constants of a type that was made at run time are no Java enum.
    private int ordinalOf(List<?> constants, Object value) {
        int ordinal = value instanceof Enum<?> constant
                ? constant.ordinal()
                : constants.indexOf(Objects.requireNonNull(value, "value"));
        if (ordinal < 0
                || ordinal >= constants.size()
                || !constants.get(ordinal).equals(value)) {
            throw wrongClass(value);
        }
        return ordinal;
    }

    private RuntimeException wrongClass(Object value) {
        return field.wrongKey(Objects.requireNonNull(value, "value").getClass().getSimpleName());
    }
}
