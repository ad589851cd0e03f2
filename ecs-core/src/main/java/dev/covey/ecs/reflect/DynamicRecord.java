package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.MissingDataException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A record read from a file without its class, as a migration step or a tool sees it. */
public final class DynamicRecord {
    private final RecordType type;
    private final Object[] values;

    private DynamicRecord(RecordType type, Object[] values) {
        this.type = type;
        this.values = values;
    }

    /** Returns the record's type as the file describes it. */
    public RecordType type() {
        return type;
    }

    /** Returns whether the record has a field with this stable name. */
    public boolean has(String field) {
        return type.indexOf(field) >= 0;
    }

    /**
     * Returns a field. A primitive is asked for by its class, its box or a wider one. An enum constant comes as its stable
     * name, a nested record as a {@code DynamicRecord}, a primitive list as a {@code List}, and a value with a codec as a
     * {@code byte[]}.
     *
     * @throws MissingDataException if there is no such field of that class
     */
    @SuppressWarnings("unchecked") // The T of a primitive class is its box, which Class.cast refuses.
    public <T> T get(String field, Class<T> valueClass) {
        int index = type.indexOf(field);
        if (index >= 0 && valueClass.isInstance(values[index])) {
            return valueClass.cast(values[index]);
        }
        return (T) ScalarType.of(valueClass)
                .filter(scalar ->
                        index >= 0 && scalar.holds(type.fields().get(index).type()))
                .orElseThrow(() -> missing(field + " of class " + valueClass.getSimpleName()))
                .widen(values[index]);
    }

    /**
     * Returns a copy with another value in one field, given in the form in which {@link #get} returns it.
     *
     * @throws MissingDataException if there is no such field
     */
    public DynamicRecord with(String field, Object value) {
        int index = type.indexOf(field);
        if (index < 0) {
            throw missing(field);
        }
        Object[] changed = values.clone();
        changed[index] = Objects.requireNonNull(value, "value");
        return new DynamicRecord(type, changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DynamicRecord record && type.equals(record.type) && type.compare(this, record) == 0;
    }

    @Override
    public int hashCode() {
        ByteWriter bytes = new ByteWriter();
        type.write(this, bytes);
        return Long.hashCode(bytes.digest());
    }

    @Override
    public String toString() {
        return ValueText.plain(type, this);
    }

    private MissingDataException missing(String field) {
        return new MissingDataException("The saved " + type + " has no field " + field + ". Its fields are "
                + type.fields().stream()
                        .map(saved -> saved.type() + " " + saved.name())
                        .toList() + ".");
    }

    /** Ties dynamic values to the type that makes them. */
    static final class Binding {
        private final RecordType type;

        Binding(String name) {
            type = RecordType.dynamic(name, this);
        }

        RecordType type() {
            return type;
        }

        boolean isInstance(Object value) {
            return value instanceof DynamicRecord record && record.type.equals(type);
        }

        Object[] deconstruct(Object value) {
            return ((DynamicRecord) value).values.clone();
        }

        Object construct(Object[] values) {
            return new DynamicRecord(type, values.clone());
        }
    }
}
