package dev.covey.ecs.internal.migration;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.reflect.DynamicRecord;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A change to one field of a record, wherever that record is nested. */
public sealed interface FieldChange extends Change {
    String record();

    /** Returns the name of the field before the change, or that of a new field. */
    String field();

    /** Changes the fields of a record that this {@linkplain #concerns concerns}, and returns what does so to a value's. */
    Consumer<List<Object>> apply(RecordType saved, List<Field> fields);

    @Override
    default boolean concerns(ValueType declared) {
        return declared instanceof RecordType saved && saved.name().equals(record()) && saved.indexOf(field()) >= 0;
    }

    /** Gives a field another name. */
    record Rename(String record, String field, String to) implements FieldChange {
        @Override
        public String call() {
            return Change.call("renameField", record, field, to);
        }

        @Override
        public Consumer<List<Object>> apply(RecordType saved, List<Field> fields) {
            if (saved.indexOf(to) >= 0) {
                throw new FormatException(
                        call() + " meets a " + record + " that has " + to + " already. Drop or rename that first");
            }
            int index = saved.indexOf(field);
            fields.set(index, new Field(to, fields.get(index).type()));
            return values -> {};
        }
    }

    /** Leaves a field out. */
    record Drop(String record, String field) implements FieldChange {
        @Override
        public String call() {
            return Change.call("dropField", record, field);
        }

        @Override
        public Consumer<List<Object>> apply(RecordType saved, List<Field> fields) {
            int index = saved.indexOf(field);
            fields.remove(index);
            return values -> values.remove(index);
        }
    }

    /** Computes a new field from the others. */
    record Add(String record, String field, ValueType type, Function<DynamicRecord, ?> compute) implements FieldChange {
        @Override
        public String call() {
            return Change.call("addField", record, field);
        }

        @Override
        public boolean concerns(ValueType declared) {
            return declared instanceof RecordType saved && saved.name().equals(record) && saved.indexOf(field) < 0;
        }

        @Override
        public Consumer<List<Object>> apply(RecordType saved, List<Field> fields) {
            RecordType before = RecordType.dynamic(record).define(fields.toArray(Field[]::new));
            fields.add(new Field(field, type));
            return values -> values.add(
                    SavedValues.conform(type, compute.apply((DynamicRecord) before.construct(values.toArray())), this));
        }
    }

    /** Replaces a field's values, and its type too unless {@code to} is null. */
    record Convert(
            String record,
            String field,
            Class<?> from,
            @Nullable ValueType to,
            Function<Object, ?> convert) implements FieldChange {
        @Override
        public String call() {
            return Change.call("convertField", record, field);
        }

        @Override
        public Consumer<List<Object>> apply(RecordType saved, List<Field> fields) {
            int index = saved.indexOf(field);
            ValueType savedType = fields.get(index).type();
            // An earlier version may have widened the field, which takes no step.
            Optional<ScalarType> wider = ScalarType.of(from).filter(scalar -> scalar.holds(savedType));
            if (wider.isEmpty() && !from.isAssignableFrom(SavedValues.classOf(savedType))) {
                throw new FormatException(call() + " takes " + from.getSimpleName() + ", but the field was saved as "
                        + savedType + ", which comes as "
                        + SavedValues.classOf(savedType).getSimpleName());
            }
            ValueType result = to != null ? to : wider.isPresent() ? wider.get() : savedType;
            fields.set(index, new Field(field, result));
            return values -> {
                Object given = wider.isPresent() ? wider.get().widen(values.get(index)) : values.get(index);
                values.set(index, SavedValues.conform(result, convert.apply(given), this));
            };
        }
    }
}
