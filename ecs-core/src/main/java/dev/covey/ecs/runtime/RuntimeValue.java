package dev.covey.ecs.runtime;

import dev.covey.ecs.Entity;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.reflect.ScalarType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One value of a {@link RuntimeType}. Like a record it never changes, and it is spawned and inserted as one is. A method that is
 * given the name of no field, or asks for another type than the field's, throws an {@link InvalidDataException}.
 */
public final class RuntimeValue {
    private final RuntimeType type;
    private final Object[] values;

    RuntimeValue(RuntimeType type, Object[] values) {
        this.type = type;
        this.values = values;
    }

    /** Returns its type. */
    public RuntimeType type() {
        return type;
    }

    /** Returns a field. A primitive is boxed, a choice is a string, and a collection is unmodifiable. */
    public Object get(String field) {
        return values[type.indexOf(field)];
    }

    /** Returns a {@code boolean} field. */
    public boolean getBoolean(String field) {
        return (Boolean) widened(field, ScalarType.BOOLEAN);
    }

    /** Returns a field that an {@code int} holds exactly. */
    public int getInt(String field) {
        return (Integer) widened(field, ScalarType.INT);
    }

    /** Returns a field that a {@code long} holds exactly. */
    public long getLong(String field) {
        return (Long) widened(field, ScalarType.LONG);
    }

    /** Returns a field that a {@code float} holds exactly. */
    public float getFloat(String field) {
        return (Float) widened(field, ScalarType.FLOAT);
    }

    /** Returns a field that a {@code double} holds exactly. */
    public double getDouble(String field) {
        return (Double) widened(field, ScalarType.DOUBLE);
    }

    /** Returns a {@code String} field, or a choice. */
    public String getString(String field) {
        if (get(field) instanceof String text) {
            return text;
        }
        throw type.field(field).isNot("String");
    }

    /** Returns an {@link Entity} field. */
    public Entity getEntity(String field) {
        if (get(field) instanceof Entity entity) {
            return entity;
        }
        throw type.field(field).isNot("Entity");
    }

    /**
     * Returns a copy with another value in one field. Any number is rounded to fit a {@code float} or {@code double}, and fits a
     * whole-number field if it is exactly such a number. A choice is given by its name, and a collection is copied.
     */
    public RuntimeValue with(String field, Object value) {
        int index = type.indexOf(field);
        Object[] changed = toArray();
        changed[index] = type.fit(index, value);
        return new RuntimeValue(type, changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RuntimeValue value && type == value.type && Arrays.equals(values, value.values);
    }

    @Override
    public int hashCode() {
        return 31 * type.name().hashCode() + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return type.type().describe(this);
    }

    Object[] toArray() {
        return values.clone();
    }

    private Object widened(String field, ScalarType wanted) {
        int index = type.indexOf(field);
        if (!wanted.holds(type.fields().get(index).type())) {
            throw type.field(field).isNot(wanted.name());
        }
        return wanted.widen(values[index]);
    }
}
