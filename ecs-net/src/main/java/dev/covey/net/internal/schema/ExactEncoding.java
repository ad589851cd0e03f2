package dev.covey.net.internal.schema;

import dev.covey.ecs.Entity;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import java.util.List;

/** A primitive, enum or entity, bit for bit. */
public record ExactEncoding(ValueType type) implements FieldEncoding {
    @Override
    public int width(int word) {
        return switch (type.kind()) {
            case BOOLEAN -> 1;
            case BYTE -> Byte.SIZE;
            case SHORT, CHAR -> Short.SIZE;
            case INT, FLOAT -> Integer.SIZE;
            case ENUM ->
                Math.max(1, BitWriter.widthOf(((EnumType) type).constants().size() - 1L));
            case ENTITY -> Integer.SIZE + Short.SIZE;
            default -> Long.SIZE;
        };
    }

    /** Returns whether values are mostly small, so that a code of varying length pays. */
    boolean isUsuallySmall() {
        return type.kind() == Kind.INT || type.kind() == Kind.LONG || type.kind() == Kind.ENTITY;
    }

    @Override
    public boolean capture(Object[] arrays, int column, int row, long[] words) {
        Object array = arrays[column];
        words[column] = switch (type.kind()) {
            case FLOAT -> Integer.toUnsignedLong(Float.floatToIntBits(((float[]) array)[row]));
            case DOUBLE -> Double.doubleToLongBits(((double[]) array)[row]);
            case BOOLEAN -> ((boolean[]) array)[row] ? 1 : 0;
            case CHAR -> ((char[]) array)[row];
            default -> Numbers.readWhole(array, row) & (-1L >>> -width(0));
        };
        return true;
    }

    @Override
    public void restore(long[] words, int at, Object[] fields, int column) {
        long word = words[at];
        fields[column] = switch (type.kind()) {
            case FLOAT -> (Object) Float.intBitsToFloat((int) word);
            case DOUBLE -> (Object) Double.longBitsToDouble(word);
            case BOOLEAN -> (Object) (word != 0);
            case CHAR -> (Object) (char) word;
            case ENTITY -> Entity.fromBits(word);
            case ENUM -> {
                List<?> constants = ((EnumType) type).constants();
                yield constants.get(BitReader.below(word, constants.size(), "a constant of " + type.name()));
            }
            default -> Numbers.boxWhole(type.kind(), word);
        };
    }

    @Override
    public void store(long[] words, int at, Object[] arrays, int column, int row) {
        long word = words[at];
        Object array = arrays[column];
        switch (type.kind()) {
            case FLOAT -> ((float[]) array)[row] = Float.intBitsToFloat((int) word);
            case DOUBLE -> ((double[]) array)[row] = Double.longBitsToDouble(word);
            case BOOLEAN -> ((boolean[]) array)[row] = word != 0;
            case CHAR -> ((char[]) array)[row] = (char) word;
            default -> Numbers.writeWhole(array, row, word);
        }
    }

    @Override
    public void shift(Object[] fields, Object[] from, Object[] to, int column, double weight) {
        Numbers.shift(type.kind(), fields, from, to, column, weight);
    }
}
