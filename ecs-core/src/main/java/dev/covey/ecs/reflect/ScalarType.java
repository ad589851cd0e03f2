package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;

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

    private final Object zero;

    private ScalarType(Kind kind, String name, Object zero) {
        super(kind, name);
        this.zero = zero;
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
