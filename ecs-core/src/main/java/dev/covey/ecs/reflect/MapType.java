package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.internal.collection.SortedRopeMap;
import dev.covey.ecs.platform.Lexicographic;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/** A map. Its {@linkplain #kind kind} alone decides its bytes, so a {@code Map} and an {@code EnumMap} are saved alike. */
public final class MapType extends ValueType {
    private final Form form;
    private final ValueType key;
    private final ValueType value;

    /** Describes a {@code Map}. A stored one is unmodifiable, and its keys are sorted as {@link ValueType#compare} says. */
    public MapType(ValueType key, ValueType value) {
        this(Form.MAP, key, value);
    }

    private MapType(Form form, ValueType key, ValueType value) {
        super(
                form == Form.LINKED_MAP ? Kind.LINKED_MAP : Kind.MAP,
                form.label + "<" + key.name() + ", " + value.name() + ">");
        this.form = form;
        this.key = key;
        this.value = value;
    }

    /** Describes the plainest map of a kind, which is what a value from a file is. */
    public static MapType of(Kind kind, ValueType key, ValueType value) {
        return switch (kind) {
            case MAP -> new MapType(key, value);
            case LINKED_MAP -> linkedMap(key, value);
            default -> throw new IllegalArgumentException("kind=" + kind + " is no map");
        };
    }

    /** Describes a {@code SortedMap} in its keys' natural order. A stored one is unmodifiable. */
    public static MapType sortedMap(ValueType key, ValueType value) {
        return new MapType(Form.SORTED_MAP, key, value);
    }

    /** Describes a {@code TreeMap} in its keys' natural order. */
    public static MapType treeMap(ValueType key, ValueType value) {
        return new MapType(Form.TREE_MAP, key, value);
    }

    /** Describes an {@code EnumMap}, of an enum that has a constant. */
    public static MapType enumMap(EnumType key, ValueType value) {
        return new MapType(Form.ENUM_MAP, key, value);
    }

    /** Describes a {@code LinkedHashMap}. Its order is part of its value. */
    public static MapType linkedMap(ValueType key, ValueType value) {
        return new MapType(Form.LINKED_MAP, key, value);
    }

    /** Returns the type of the keys. */
    public ValueType key() {
        return key;
    }

    /** Returns the type of the values. */
    public ValueType value() {
        return value;
    }

    /** Returns whether it is in the order of its keys' own {@code compareTo}. */
    public boolean hasNaturalOrder() {
        return form == Form.SORTED_MAP || form == Form.TREE_MAP;
    }

    /** Returns the stored form of a map whose keys and values, taken from {@code map} in its order, are converted first. */
    public Object convert(Map<?, ?> map, UnaryOperator<Object> keys, UnaryOperator<Object> values) {
        Map<Object, Object> entries = newEntries();
        map.forEach((from, to) -> entries.put(keys.apply(from), values.apply(to)));
        return stored(entries);
    }

    @Override
    public Object initialValue() {
        return stored(newEntries());
    }

    @Override
    public boolean isMutable() {
        return form != Form.MAP && form != Form.SORTED_MAP;
    }

    @Override
    public int compare(Object left, Object right) {
        Comparator<Map.Entry<?, ?>> byKey = (one, other) -> key.compare(one.getKey(), other.getKey());
        return Lexicographic.compare(
                entries(left),
                entries(right),
                byKey.thenComparing((one, other) -> value.compare(one.getValue(), other.getValue())));
    }

    @Override
    public void write(Object map, ByteWriter out) {
        out.writeUnsigned(((Map<?, ?>) map).size());
        for (Map.Entry<?, ?> entry : entries(map)) {
            key.write(entry.getKey(), out);
            value.write(entry.getValue(), out);
        }
    }

    @Override
    Object read(ByteReader in, int depth) {
        Map<Object, Object> entries = newEntries();
        int count = in.readCount("map entries");
        for (int left = count; left > 0; left--) {
            entries.put(key.readPart(in, depth), value.readPart(in, depth));
        }
        if (hasNaturalOrder()) {
            NaturalOrder.requireAllKept(this, count, entries.size());
        }
        return stored(entries);
    }

    @Override
    Object rebuild(Object map, LongUnaryOperator entities, int depth) {
        if (hasNaturalOrder() && map instanceof SortedMap<?, ?> sorted) {
            NaturalOrder.require(this, sorted.comparator());
        }
        return convert(
                (Map<?, ?>) map,
                from -> key.freezePart(from, entities, depth),
                to -> value.freezePart(to, entities, depth));
    }

    // Sorted again, because a record's constructor may have copied the map into hash order.
    private Map.Entry<?, ?>[] entries(Object map) {
        Map.Entry<?, ?>[] entries = ((Map<?, ?>) map).entrySet().toArray(new Map.Entry<?, ?>[0]);
        if (kind() == Kind.MAP) {
            Arrays.sort(entries, (one, other) -> key.compare(one.getKey(), other.getKey()));
        }
        return entries;
    }

    private Map<Object, Object> newEntries() {
        return switch (form) {
            case MAP -> new TreeMap<>(key::compare);
            case SORTED_MAP, TREE_MAP -> new TreeMap<>();
            case ENUM_MAP, LINKED_MAP -> new LinkedHashMap<>();
        };
    }

    private Object stored(Map<Object, Object> entries) {
        return switch (form) {
            // A TreeMap would throw when asked about a key of another class.
            case MAP -> entries.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(entries));
            case SORTED_MAP -> SortedRopeMap.of(entries);
            case ENUM_MAP -> EnumCollections.mapOf((EnumType) key, entries);
            case TREE_MAP, LINKED_MAP -> entries;
        };
    }

    /** The Java class of the values. */
    private enum Form {
        MAP("Map"),
        SORTED_MAP("SortedMap"),
        TREE_MAP("TreeMap"),
        ENUM_MAP("EnumMap"),
        LINKED_MAP("LinkedHashMap");

        private final String label;

        Form(String label) {
            this.label = label;
        }
    }
}
