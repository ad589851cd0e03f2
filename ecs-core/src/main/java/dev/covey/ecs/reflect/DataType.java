package dev.covey.ecs.reflect;

import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.error.Text;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A type that a world holds: a component, resource, message, input or bundle. The processor generates one for each, and storage,
 * saves, networking and the inspector all work from it.
 *
 * <p>A value is stored as one element in each of the type's {@linkplain #columns columns}. Their order is fixed by the order of the
 * fields, and generated code, files and the wire all rely on it.
 *
 * @param <T> the class of its values
 */
public final class DataType<T> {
    /** How many fields a type may have once nested records are flattened, counting those records too. */
    public static final int MAX_FIELDS = 4096;

    private static final int MAX_PATH = 1024;

    private final String name;
    private final Class<T> javaClass;
    private final ValueType valueType;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final List<Field> flattened = new ArrayList<>();
    private final List<Field> columns;
    private List<AnnotationValues> annotations = List.of();

    /** Describes a type under its value type's name. */
    public DataType(Class<T> javaClass, ValueType valueType, Trait... traits) {
        this(valueType.name(), javaClass, valueType, traits);
    }

    /** Describes a type under a stable name of its own. */
    public DataType(String name, Class<T> javaClass, ValueType valueType, Trait... traits) {
        this.name = name;
        this.javaClass = javaClass;
        this.valueType = valueType;
        Collections.addAll(this.traits, traits);
        flatten(new Field("", valueType), 0);
        List<Field> leaves = new ArrayList<>();
        for (Field field : flattened) {
            if (field.type().kind() != Kind.RECORD) {
                leaves.add(field);
            }
        }
        columns = List.copyOf(leaves);
    }

    /** Gives the annotations of a class that is not described as a record. For generated code, before it registers the type. */
    public DataType<T> withAnnotations(AnnotationValues... given) {
        annotations = List.of(given);
        return this;
    }

    /** Returns the stable name. */
    public String name() {
        return name;
    }

    /** Returns the class of its values. */
    public Class<T> javaClass() {
        return javaClass;
    }

    /** Returns the description of its values. */
    public ValueType valueType() {
        return valueType;
    }

    /** Returns whether the type has a trait. */
    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /** Returns the annotations on a class that is not described as a record, as far as they are kept at run time. */
    public List<AnnotationValues> annotations() {
        return annotations;
    }

    /** Returns an annotation on its class, if it is kept at run time. */
    public Optional<AnnotationValues> annotation(Class<? extends Annotation> annotation) {
        return AnnotationValues.find(annotations, annotation)
                .or(() -> valueType instanceof RecordType record ? record.annotation(annotation) : Optional.empty());
    }

    /** Returns one field per dense array that holds the type. Nested records are flattened, depth first. */
    public List<Field> columns() {
        return columns;
    }

    /** Returns the place of the first column of entities, or -1. Of a relationship or a link type, that is the target. */
    public int entityColumn() {
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).type().kind() == Kind.ENTITY) {
                return i;
            }
        }
        return -1;
    }

    /** Takes a value apart into one field for each column. Primitives are boxed. */
    public Object[] toColumns(Object value) {
        List<Object> fields = new ArrayList<>(columns.size());
        takeApart(valueType, value, fields);
        return fields.toArray();
    }

    /** Puts together what {@link #toColumns} took apart, through the records' constructors. */
    public Object fromColumns(Object[] fields) {
        return putTogether(valueType, Arrays.asList(fields).iterator());
    }

    /** Renders a value for people, unless the type is secret. */
    public String describe(Object value) {
        return is(Trait.SECRET)
                ? Text.printable(name.substring(name.lastIndexOf('.') + 1)) + "(secret)"
                : ValueText.plain(valueType, value);
    }

    @Override
    public String toString() {
        return name;
    }

    /** Returns the columns, with each record before its own: first of all the whole value, whose path is empty. */
    List<Field> flattened() {
        return flattened;
    }

    private static void takeApart(ValueType type, Object value, List<Object> fields) {
        if (type instanceof RecordType record) {
            Object[] parts = record.deconstruct(value);
            for (int i = 0; i < parts.length; i++) {
                takeApart(record.fields().get(i).type(), parts[i], fields);
            }
        } else {
            fields.add(value);
        }
    }

    private static Object putTogether(ValueType type, Iterator<Object> fields) {
        if (type instanceof RecordType record) {
            Object[] parts = new Object[record.fields().size()];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = putTogether(record.fields().get(i).type(), fields);
            }
            return record.construct(parts);
        }
        return fields.next();
    }

    private void flatten(Field field, int depth) {
        if (flattened.size() > MAX_FIELDS
                || depth > ValueType.MAX_DEPTH
                || field.name().length() > MAX_PATH) {
            throw new LimitException(name + " has too many fields or nests too deeply: the limits are fields="
                    + MAX_FIELDS + " depth=" + ValueType.MAX_DEPTH + " pathLength=" + MAX_PATH + ".");
        }
        flattened.add(field);
        if (field.type() instanceof RecordType record) {
            String prefix = depth == 0 ? "" : field.name() + ".";
            for (Field part : record.fields()) {
                flatten(new Field(prefix + part.name(), part.type(), part.annotations()), depth + 1);
            }
        }
    }
}
