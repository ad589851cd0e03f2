package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.InvalidDataException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Describes the values of one field type, and does for them what Covey needs of all data: copy, order, write and read.
 * Primitives are boxed here. Hot paths use the generated columns instead.
 */
public abstract sealed class ValueType
        permits ScalarType,
                StandardType,
                EntityType,
                EnumType,
                RecordType,
                SealedType,
                CollectionType,
                MapType,
                CodedType,
                OpaqueType {
    /**
     * How deeply records, collections and sealed interfaces may nest inside one column of a value. The records that are
     * flattened into columns do not count, so a value is as deep whether it is stored whole or field by field.
     */
    public static final int MAX_DEPTH = 64;

    private final Kind kind;
    private final String name;

    ValueType(Kind kind, String name) {
        this.kind = kind;
        this.name = name;
    }

    /** Returns what sort of type this is. */
    public final Kind kind() {
        return kind;
    }

    /** Returns the stable name of a declared type, or a name such as {@code int} or {@code List<String>}. */
    public final String name() {
        return name;
    }

    /** Returns the value that stands before any other is given: a record's default, or zero, empty or the first. */
    public abstract Object initialValue();

    /**
     * Returns whether a game can change such a value in place, as it can a {@code BitSet} and cannot a {@code List}. A world
     * hands out only copies of what holds one. This says nothing of the value's parts.
     */
    public boolean isMutable() {
        return false;
    }

    /** Returns whether such a value or any of its parts can be {@linkplain #isMutable changed in place}. */
    public final boolean holdsMutable() {
        return !(this instanceof ScalarType) && holdsMutable(this, new HashSet<>());
    }

    /** Orders two values, the same way on every JVM. */
    public abstract int compare(Object left, Object right);

    /** Writes a stored value. */
    public abstract void write(Object value, ByteWriter out);

    /** Reads a value in its stored form. */
    public final Object read(ByteReader in) {
        return readPart(in, 0);
    }

    /**
     * Returns the value in its stored form: collections copied and unmodifiable, sets and maps sorted.
     *
     * @throws InvalidDataException if it holds a null or nests too deeply
     */
    public final Object freeze(@Nullable Object value) {
        return freeze(value, LongUnaryOperator.identity());
    }

    /** Does what {@link #freeze(Object)} does, and passes the key of every entity inside through {@code entities}. */
    public final Object freeze(@Nullable Object value, LongUnaryOperator entities) {
        return freezePart(value, entities, 0);
    }

    /** Does the same for a value that goes straight into a collection in a column, and so is one level deep already. */
    public final Object freezeElement(@Nullable Object value, LongUnaryOperator entities) {
        return freezePart(value, entities, 1);
    }

    @Override
    public final String toString() {
        return name;
    }

    abstract Object read(ByteReader in, int depth);

    /** Freezes a value that is known not to be null. Values with no parts are their own stored form. */
    Object rebuild(Object value, LongUnaryOperator entities, int depth) {
        return value;
    }

    final Object freezePart(@Nullable Object value, LongUnaryOperator entities, int depth) {
        if (value == null) {
            throw nullPart("a " + name);
        }
        if (isTooDeepAt(depth)) {
            throw new InvalidDataException(
                    "a " + name + " nests too deeply: limit=" + MAX_DEPTH + ". Link entities instead.");
        }
        return rebuild(value, entities, depthOfParts(depth));
    }

    static InvalidDataException nullPart(String what) {
        return new InvalidDataException(
                what + " is null. Stored data is never null: use an empty value, Entity.NONE or a sealed interface.");
    }

    final Object readPart(ByteReader in, int depth) {
        if (isTooDeepAt(depth)) {
            throw new FormatException("a " + name + " nests too deeply: limit=" + MAX_DEPTH);
        }
        return read(in, depthOfParts(depth));
    }

    private static boolean holdsMutable(ValueType type, Set<ValueType> seen) {
        if (!seen.add(type)) {
            return false;
        } else if (type.isMutable()) {
            return true;
        } else if (type instanceof RecordType record) {
            return record.fields().stream().anyMatch(field -> holdsMutable(field.type(), seen));
        } else if (type instanceof SealedType sealed) {
            return sealed.variants().stream().anyMatch(variant -> holdsMutable(variant, seen));
        } else if (type instanceof CollectionType collection) {
            return holdsMutable(collection.element(), seen);
        } else if (type instanceof MapType map) {
            return holdsMutable(map.key(), seen) || holdsMutable(map.value(), seen);
        }
        return false;
    }

    // Storing and reading share this test, so whatever is stored can be read. Storing never visits some primitives.
    private boolean isTooDeepAt(int depth) {
        return depth > MAX_DEPTH && !(this instanceof ScalarType);
    }

    private int depthOfParts(int depth) {
        return depth == 0 && kind == Kind.RECORD ? 0 : depth + 1;
    }
}
