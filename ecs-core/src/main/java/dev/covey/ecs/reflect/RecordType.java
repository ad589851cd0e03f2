package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A record. Its fields are given after it is created, so that types can refer to each other. */
public final class RecordType extends ValueType {
    private final Predicate<Object> isInstance;
    private final Code<Object> code;
    private List<AnnotationValues> annotations = List.of();
    private @Nullable Supplier<?> declaredDefault;
    private @Nullable Function<@Nullable Object[], ?> completion;
    private int[] defaulted = {};
    private @Nullable List<Field> fields;
    private boolean generic;
    private boolean onlyPrimitives;

    private RecordType(String name, Predicate<Object> isInstance, Code<Object> code) {
        super(Kind.RECORD, name);
        this.isInstance = isInstance;
        this.code = code;
    }

    /** Describes a class by how to take it apart and put it together. {@link #define} must follow. */
    public static <T> RecordType of(
            String name, Class<T> type, Function<T, Object[]> deconstructor, Function<Object[], T> constructor) {
        return of(name, type, new Functions<>(deconstructor, constructor));
    }

    /** Does the same with one object, which spares generated code two lambdas for each type. */
    @SuppressWarnings("unchecked") // A description is given only values of its own class.
    public static <T> RecordType of(String name, Class<T> type, Code<T> code) {
        return new RecordType(name, type::isInstance, (Code<Object>) code);
    }

    /** Describes a record that has no class here. Its values are {@link DynamicRecord}s. {@link #define} must follow. */
    public static RecordType dynamic(String name) {
        return new DynamicRecord.Binding(name).type();
    }

    static RecordType dynamic(String name, DynamicRecord.Binding binding) {
        return new RecordType(name, binding::isInstance, new Functions<>(binding::deconstruct, binding::construct));
    }

    /** Gives the fields in declaration order, once. */
    public RecordType define(Field... declared) {
        requireUndefined();
        fields = List.of(declared);
        onlyPrimitives = !generic;
        for (Field field : declared) {
            onlyPrimitives &= field.type() instanceof ScalarType && field.type().kind() != Kind.STRING;
        }
        return this;
    }

    /** Gives the record's default value, before {@link #define}. */
    public RecordType withDefault(Supplier<?> value) {
        requireUndefined();
        declaredDefault = value;
        return this;
    }

    /**
     * Says, before {@link #define}, that the constructor has default values for some fields, as a Kotlin data class's can.
     *
     * @param complete makes a value from its fields, among which null stands for a default
     * @param places the fields that have a default, in ascending order
     */
    public RecordType withFieldDefaults(Function<@Nullable Object[], ?> complete, int... places) {
        requireUndefined();
        completion = complete;
        defaulted = places.clone();
        return this;
    }

    /**
     * Says, before {@link #define}, that this is one use of a generic record, whose numbers may be boxes and so null. Each use is a
     * type of its own, and all have the record's stable name.
     */
    public RecordType generic() {
        requireUndefined();
        generic = true;
        return this;
    }

    /** Gives the record's own annotations, before {@link #define}. */
    public RecordType withAnnotations(AnnotationValues... given) {
        requireUndefined();
        annotations = List.of(given);
        return this;
    }

    /** Returns the fields in declaration order. */
    public List<Field> fields() {
        return Objects.requireNonNull(fields, "fields");
    }

    /** Returns the place of the field with this stable name, or -1. */
    public int indexOf(String fieldName) {
        for (int i = 0; i < fields().size(); i++) {
            if (fields().get(i).name().equals(fieldName)) {
                return i;
            }
        }
        return -1;
    }

    /** Returns an annotation on the record itself, if it is kept at run time. */
    public Optional<AnnotationValues> annotation(Class<? extends Annotation> annotation) {
        return AnnotationValues.find(annotations, annotation);
    }

    /** Returns the value marked {@code @Default}, or that of a constructor which needs no arguments. */
    public Optional<Object> defaultValue() {
        if (declaredDefault != null) {
            return Optional.of(freeze(declaredDefault.get()));
        }
        return defaulted.length == fields().size()
                ? Optional.of(complete(new Object[defaulted.length]))
                : Optional.empty();
    }

    /** Returns whether the constructor has a default value for the field at a place. */
    public boolean hasFieldDefault(int place) {
        return Arrays.binarySearch(defaulted, place) >= 0;
    }

    /** Calls the constructor, and leaves out each null. Only a field that {@linkplain #hasFieldDefault has a default} may be null. */
    @SuppressWarnings("NullAway") // With no defaults there is no null.
    public Object complete(@Nullable Object[] values) {
        return completion == null ? construct(values) : freeze(completion.apply(values));
    }

    /** Returns a value's fields in declaration order, in a new array. */
    public Object[] deconstruct(Object value) {
        return code.deconstruct(value);
    }

    /** Calls the record's canonical constructor. */
    public Object construct(Object[] values) {
        return code.construct(values);
    }

    boolean isInstance(Object value) {
        return isInstance.test(value);
    }

    @Override
    public Object initialValue() {
        return defaultValue().orElseGet(() -> {
            @Nullable Object[] values = new Object[fields().size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = hasFieldDefault(i) ? null : typeAt(i).initialValue();
            }
            return complete(values);
        });
    }

    @Override
    public int compare(Object left, Object right) {
        Object[] lefts = deconstruct(left);
        Object[] rights = deconstruct(right);
        int order = 0;
        for (int i = 0; i < lefts.length && order == 0; i++) {
            order = typeAt(i).compare(lefts[i], rights[i]);
        }
        return order;
    }

    @Override
    public void write(Object value, ByteWriter out) {
        Object[] values = deconstruct(value);
        if (needsFiller()) {
            out.writeByte(0);
        }
        for (int i = 0; i < values.length; i++) {
            typeAt(i).write(values[i], out);
        }
    }

    @Override
    Object read(ByteReader in, int depth) {
        Object[] values = new Object[fields().size()];
        if (needsFiller()) {
            in.readBelow(1, "a record's filler");
        }
        for (int i = 0; i < values.length; i++) {
            values[i] = typeAt(i).readPart(in, depth);
        }
        return construct(values);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A field that came back as the same object needs no new record.
    Object rebuild(Object value, LongUnaryOperator entities, int depth) {
        if (onlyPrimitives) {
            return value;
        }
        Object[] values = deconstruct(value);
        boolean same = true;
        for (int i = 0; i < values.length; i++) {
            if (values[i] == null) {
                throw nullPart(name() + "." + fields().get(i).name());
            }
            Object frozen = typeAt(i).freezePart(values[i], entities, depth);
            same &= frozen == values[i];
            values[i] = frozen;
        }
        return same ? value : construct(values);
    }

    // With it, a file cannot unfold into more than two values per byte, however its records nest.
    private boolean needsFiller() {
        return fields().size() < 2;
    }

    private void requireUndefined() {
        if (fields != null) {
            throw new IllegalStateException(name() + " is already defined.");
        }
    }

    private ValueType typeAt(int index) {
        return fields().get(index).type();
    }

    /**
     * Takes the values of a class apart, and puts them together.
     *
     * @param <T> the class
     */
    public interface Code<T> {
        /** Returns a value's fields in declaration order, in a new array. */
        Object[] deconstruct(T value);

        /** Calls the canonical constructor. */
        T construct(Object[] fields);
    }

    private record Functions<T>(Function<T, Object[]> deconstructor, Function<Object[], T> constructor)
            implements Code<T> {
        @Override
        public Object[] deconstruct(T value) {
            return deconstructor.apply(value);
        }

        @Override
        public T construct(Object[] fields) {
            return constructor.apply(fields);
        }
    }
}
