package dev.covey.net.internal.schema;

import dev.covey.ecs.reflect.ValueType;

/** A string, collection, sealed interface or class with a codec. It travels as bytes, beside the words. */
public record ObjectEncoding(ValueType type) implements FieldEncoding {
    @Override
    public int width(int word) {
        return 0;
    }

    @Override
    public boolean capture(Object[] arrays, int column, int row, long[] words) {
        return true;
    }

    @Override
    public void restore(long[] words, int at, Object[] fields, int column) {}

    @Override
    public void store(long[] words, int at, Object[] arrays, int column, int row) {}
}
