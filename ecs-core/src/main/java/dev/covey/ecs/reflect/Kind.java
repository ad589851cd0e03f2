package dev.covey.ecs.reflect;

/** What sort of value a {@link ValueType} describes, and with that the array that a column holds it in. */
public enum Kind {
    /** A {@code boolean}. */
    BOOLEAN(boolean.class),
    /** A {@code byte}. */
    BYTE(byte.class),
    /** A {@code short}. */
    SHORT(short.class),
    /** A {@code char}. */
    CHAR(char.class),
    /** An {@code int}. */
    INT(int.class),
    /** A {@code long}. */
    LONG(long.class),
    /** A {@code float}. */
    FLOAT(float.class),
    /** A {@code double}. */
    DOUBLE(double.class),
    /** A {@code String}. */
    STRING(Object.class),
    /** An entity handle, held as its encoded key. */
    ENTITY(long.class),
    /** An enum constant, held as its ordinal. */
    ENUM(int.class),
    /** A record. Its fields get columns of their own, except inside a collection or a sealed interface. */
    RECORD(Object.class),
    /** A sealed interface of records and enums. */
    SEALED(Object.class),
    /** A list, of objects or primitives. */
    LIST(Object.class),
    /** A set, kept sorted. */
    SET(Object.class),
    /** A map, kept sorted by key. */
    MAP(Object.class),
    /** A class with a codec. */
    CODED(Object.class),
    /** A class that Covey holds but cannot look into. */
    OPAQUE(Object.class),
    /** An {@code Optional}, of an object or a primitive: a collection of one element or none. */
    OPTIONAL(Object.class),
    /** A set that keeps its elements in the order in which they were added. */
    LINKED_SET(Object.class),
    /** A map that keeps its keys in the order in which they were added. */
    LINKED_MAP(Object.class),
    /** A {@code UUID}. */
    UUID(Object.class),
    /** A {@code BigInteger}. */
    BIG_INTEGER(Object.class),
    /** A {@code BigDecimal}. */
    BIG_DECIMAL(Object.class),
    /** A {@code Duration}. */
    DURATION(Object.class),
    /** An {@code Instant}. */
    INSTANT(Object.class),
    /** A {@code BitSet}. */
    BIT_SET(Object.class);

    private final Class<?> columnElement;

    Kind(Class<?> columnElement) {
        this.columnElement = columnElement;
    }

    /** Returns the element type of a column of this kind. */
    public Class<?> columnElement() {
        return columnElement;
    }
}
