package dev.covey.ecs.reflect;

import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.internal.base.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A type that a world holds: a component, resource, message, input or bundle.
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
    private final List<Field> columns;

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
        List<Field> flattened = new ArrayList<>();
        flatten(new Field("", valueType), flattened, 0);
        this.columns = flattened.stream()
                .filter(field -> field.type().kind() != Kind.RECORD)
                .toList();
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

    /** Returns one field per dense array that holds the type. Nested records are flattened, depth first. */
    public List<Field> columns() {
        return columns;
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

    private void flatten(Field field, List<Field> flattened, int depth) {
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
                flatten(new Field(prefix + part.name(), part.type()), flattened, depth + 1);
            }
        }
    }
}
