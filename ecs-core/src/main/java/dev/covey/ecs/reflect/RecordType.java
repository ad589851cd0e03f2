package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import java.lang.annotation.Annotation;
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
    private final Function<Object, Object[]> deconstructor;
    private final Function<Object[], ?> constructor;
    private final @Nullable Class<?> javaClass;
    private @Nullable Supplier<?> declaredDefault;
    private @Nullable List<Field> fields;
    private boolean onlyPrimitives;

    private RecordType(
            String name,
            @Nullable Class<?> javaClass,
            Predicate<Object> isInstance,
            Function<Object, Object[]> deconstructor,
            Function<Object[], ?> constructor) {
        super(Kind.RECORD, name);
        this.javaClass = javaClass;
        this.isInstance = isInstance;
        this.deconstructor = deconstructor;
        this.constructor = constructor;
    }

    /** Describes a class by how to take it apart and put it together. {@link #define} must follow. */
    public static <T> RecordType of(
            String name, Class<T> type, Function<T, Object[]> deconstructor, Function<Object[], T> constructor) {
        return new RecordType(
                name, type, type::isInstance, value -> deconstructor.apply(type.cast(value)), constructor);
    }

    /** Describes a record that has no class here. Its values are {@link DynamicRecord}s. {@link #define} must follow. */
    public static RecordType dynamic(String name) {
        return new DynamicRecord.Binding(name).type();
    }

    static RecordType dynamic(String name, DynamicRecord.Binding binding) {
        return new RecordType(name, null, binding::isInstance, binding::deconstruct, binding::construct);
    }

    /** Gives the fields in declaration order, once. */
    public RecordType define(Field... declared) {
        if (fields != null) {
            throw new IllegalStateException(name() + " is already defined.");
        }
        fields = List.of(declared);
        onlyPrimitives = fields.stream()
                .allMatch(field ->
                        field.type() instanceof ScalarType && field.type().kind() != Kind.STRING);
        return this;
    }

    /** Gives the record's default value, before {@link #define}. */
    public RecordType withDefault(Supplier<?> value) {
        if (fields != null) {
            throw new IllegalStateException(name() + " is already defined.");
        }
        declaredDefault = value;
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

    /** Returns an annotation on the field at {@code index}, if it has one that is kept at run time. */
    public <A extends Annotation> Optional<A> fieldAnnotation(int index, Class<A> annotation) {
        Objects.checkIndex(index, fields().size());
        return javaClass != null && javaClass.isRecord()
                ? Optional.ofNullable(javaClass.getRecordComponents()[index].getAnnotation(annotation))
                : Optional.empty();
    }

    /** Returns an annotation on the record itself, if it is kept at run time. */
    public <A extends Annotation> Optional<A> annotation(Class<A> annotation) {
        return Optional.ofNullable(javaClass == null ? null : javaClass.getAnnotation(annotation));
    }

    /** Returns the value marked {@code @Default}, or the only value of a record with no fields. */
    public Optional<Object> defaultValue() {
        if (declaredDefault != null) {
            return Optional.of(freeze(declaredDefault.get()));
        }
        return fields().isEmpty() ? Optional.of(construct(new Object[0])) : Optional.empty();
    }

    /** Returns a value's fields in declaration order, in a new array. */
    public Object[] deconstruct(Object value) {
        return deconstructor.apply(value);
    }

    /** Calls the record's canonical constructor. */
    public Object construct(Object[] values) {
        return constructor.apply(values);
    }

    boolean isInstance(Object value) {
        return isInstance.test(value);
    }

    @Override
    public Object initialValue() {
        return defaultValue()
                .orElseGet(() -> construct(fields().stream()
                        .map(field -> field.type().initialValue())
                        .toArray()));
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

    private ValueType typeAt(int index) {
        return fields().get(index).type();
    }
}
