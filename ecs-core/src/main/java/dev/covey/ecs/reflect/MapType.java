package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/** A {@code Map}. A stored one is unmodifiable and sorted by key. */
public final class MapType extends ValueType {
    private final ValueType key;
    private final ValueType value;

    /** Describes a map. */
    public MapType(ValueType key, ValueType value) {
        super(Kind.MAP, "Map<" + key.name() + ", " + value.name() + ">");
        this.key = key;
        this.value = value;
    }

    /** Returns the type of the keys. */
    public ValueType key() {
        return key;
    }

    /** Returns the type of the values. */
    public ValueType value() {
        return value;
    }

    /** Returns the stored form of a map whose keys and values, taken from {@code map}, are converted first. */
    public Object convert(Map<?, ?> map, UnaryOperator<Object> keys, UnaryOperator<Object> values) {
        Map<Object, Object> sorted = new TreeMap<>(key::compare);
        map.forEach((from, to) -> sorted.put(keys.apply(from), values.apply(to)));
        return stored(sorted);
    }

    @Override
    public Object initialValue() {
        return Map.of();
    }

    @Override
    public int compare(Object left, Object right) {
        Comparator<Map.Entry<?, ?>> byKey = (one, other) -> key.compare(one.getKey(), other.getKey());
        return Arrays.compare(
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
        Map<Object, Object> sorted = new TreeMap<>(key::compare);
        for (int left = in.readCount("map entries"); left > 0; left--) {
            sorted.put(key.readPart(in, depth), value.readPart(in, depth));
        }
        return stored(sorted);
    }

    @Override
    Object rebuild(Object map, LongUnaryOperator entities, int depth) {
        return convert(
                (Map<?, ?>) map,
                from -> key.freezePart(from, entities, depth),
                to -> value.freezePart(to, entities, depth));
    }

    // Sorted again, because a record's constructor may have copied the map into hash order.
    private Map.Entry<?, ?>[] entries(Object map) {
        Map.Entry<?, ?>[] entries = ((Map<?, ?>) map).entrySet().toArray(new Map.Entry<?, ?>[0]);
        Arrays.sort(entries, (one, other) -> key.compare(one.getKey(), other.getKey()));
        return entries;
    }

    // A TreeMap would throw when asked about a key of another class.
    private static Object stored(Map<Object, Object> sorted) {
        return sorted.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(sorted));
    }
}
