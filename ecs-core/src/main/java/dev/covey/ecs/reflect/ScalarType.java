package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import java.util.List;
import java.util.Optional;

/** A primitive or {@code String}. */
public final class ScalarType extends ValueType {
    /** {@code boolean}. */
    public static final ScalarType BOOLEAN = new ScalarType(Kind.BOOLEAN, "boolean", false);
    /** {@code byte}. */
    public static final ScalarType BYTE = new ScalarType(Kind.BYTE, "byte", (byte) 0);
    /** {@code short}. */
    public static final ScalarType SHORT = new ScalarType(Kind.SHORT, "short", (short) 0);
    /** {@code char}. */
    public static final ScalarType CHAR = new ScalarType(Kind.CHAR, "char", '\0');
    /** {@code int}. */
    public static final ScalarType INT = new ScalarType(Kind.INT, "int", 0);
    /** {@code long}. */
    public static final ScalarType LONG = new ScalarType(Kind.LONG, "long", 0L);
    /** {@code float}. */
    public static final ScalarType FLOAT = new ScalarType(Kind.FLOAT, "float", 0f);
    /** {@code double}. */
    public static final ScalarType DOUBLE = new ScalarType(Kind.DOUBLE, "double", 0d);
    /** {@code String}. */
    public static final ScalarType STRING = new ScalarType(Kind.STRING, "String", "");

    private static final List<ScalarType> ALL = List.of(BOOLEAN, BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE, STRING);

    private final Object zero;

    private ScalarType(Kind kind, String name, Object zero) {
        super(kind, name);
        this.zero = zero;
    }

    /** Returns the type of a primitive class, its box or {@code String}. */
    public static Optional<ScalarType> of(Class<?> type) {
        return ALL.stream()
                .filter(scalar -> type == scalar.zero.getClass()
                        || (type.isPrimitive() && type == scalar.kind().columnElement()))
                .findFirst();
    }

    /** Returns whether each value of another type is exactly one of this type, as an {@code int} is a {@code long}. */
    public boolean holds(ValueType other) {
        Kind kind = kind();
        return kind == other.kind()
                || switch (other.kind()) {
                    case BYTE -> kind == Kind.SHORT || holds(SHORT);
                    case SHORT -> kind == Kind.FLOAT || holds(INT);
                    case CHAR -> kind == Kind.INT || kind == Kind.LONG;
                    case INT -> kind == Kind.LONG || kind == Kind.DOUBLE;
                    case FLOAT -> kind == Kind.DOUBLE;
                    default -> false;
                };
    }

    /** Returns a value of a type that this one {@link #holds} as a value of this type. */
    public Object widen(Object value) {
        if (value.getClass() == zero.getClass()) {
            return value;
        }
        Number number = value instanceof Character character ? Integer.valueOf(character) : (Number) value;
        return switch (kind()) {
            case SHORT -> (Object) number.shortValue();
            case INT -> (Object) number.intValue();
            case LONG -> (Object) number.longValue();
            case FLOAT -> (Object) number.floatValue();
            default -> (Object) number.doubleValue();
        };
    }

    @Override
    public Object initialValue() {
        return zero;
    }

    @Override
    @SuppressWarnings("unchecked") // Every box and String is comparable to its own class.
    public int compare(Object left, Object right) {
        return ((Comparable<Object>) left).compareTo(right);
    }

    @Override
    public void write(Object value, ByteWriter out) {
        switch (kind()) {
            case BOOLEAN -> out.writeBoolean((Boolean) value);
            case BYTE -> out.writeByte((Byte) value);
            case CHAR -> out.writeUnsigned((Character) value);
            case FLOAT -> out.writeFloat((Float) value);
            case DOUBLE -> out.writeDouble((Double) value);
            case STRING -> out.writeString((String) value);
            default -> out.writeSigned(((Number) value).longValue());
        }
    }

    @Override
    Object read(ByteReader in, int depth) {
        return switch (kind()) {
            case BOOLEAN -> in.readBoolean();
            case BYTE -> in.readByte();
            case SHORT -> (short) readWithin(in, Short.MAX_VALUE);
            case CHAR -> (char) in.readBelow(Character.MAX_VALUE + 1, "a char");
            case INT -> (int) readWithin(in, Integer.MAX_VALUE);
            case LONG -> in.readSigned();
            case FLOAT -> in.readFloat();
            case DOUBLE -> in.readDouble();
            default -> in.readString();
        };
    }

    private long readWithin(ByteReader in, long max) {
        long value = in.readSigned();
        if (value > max || value < -max - 1) {
            throw new FormatException("value=" + value + " does not fit the type " + name());
        }
        return value;
    }
}
