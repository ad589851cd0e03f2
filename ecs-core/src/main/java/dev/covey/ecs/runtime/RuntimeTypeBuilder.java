package dev.covey.ecs.runtime;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Indexed;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.reflect.AnnotationValues;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Collects the description of a {@link RuntimeType}. Each method checks what it is given at once, and throws an {@link
 * InvalidDataException} or a {@link LimitException} that names the type and the field.
 */
public final class RuntimeTypeBuilder {
    private final String name;
    private final Set<Trait> traits = EnumSet.of(Trait.COMPONENT);
    private final List<AnnotationValues> annotations = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();
    private final List<Object> defaults = new ArrayList<>();

    RuntimeTypeBuilder(String name) {
        this.name = RuntimeNames.qualified("a type", name);
        if (name.startsWith("dev.covey.ecs.")) {
            throw new InvalidDataException(name + " is among Covey's own names. Begin it with the name of the mod.");
        }
    }

    /** Adds a field of the default's own type, which is a primitive, {@code String} or {@link Entity}. */
    public RuntimeTypeBuilder field(String field, Object defaultValue) {
        ValueType type = defaultValue instanceof Entity
                ? Entity.TYPE
                : ScalarType.of(defaultValue.getClass())
                        .orElseThrow(() -> new InvalidDataException("The default of " + name + "."
                                + Text.printable(field, RuntimeType.MAX_NAME_LENGTH)
                                + " is no primitive, String or Entity. Give the field's type too."));
        return field(field, type, defaultValue);
    }

    /**
     * Adds a field of a {@link ScalarType}, {@link Entity#TYPE}, an {@link EnumType}, a JDK value such as {@code Duration}, or an optional, list, set or map of those. The default
     * is converted as by {@link RuntimeValue#with}.
     */
    public RuntimeTypeBuilder field(String field, ValueType type, Object defaultValue) {
        return field(new Field(field, type), defaultValue);
    }

    /** Does the same for a field that may have annotations. */
    public RuntimeTypeBuilder field(Field field, Object defaultValue) {
        RuntimeNames.simple("a field of " + name, field.name());
        if (fields.size() == RuntimeType.MAX_FIELDS) {
            throw new LimitException(name + " has too many fields: fields=" + (fields.size() + 1) + " limit="
                    + RuntimeType.MAX_FIELDS + ". Split the type, or use a list.");
        }
        if (indexOf(field.name()) >= 0) {
            throw new InvalidDataException(name + " has two fields called " + field.name() + ". Rename one.");
        }
        FieldTypes.requireSupported(name, field);
        requireIndexable(field);
        Object value = FieldTypes.fit(name, field, defaultValue);
        field.type().freeze(value, key -> {
            if (key != Entity.NONE.toBits()) {
                throw new InvalidDataException("The default of " + name + "." + field.name()
                        + " names an entity, which another world would not have. Use Entity.NONE.");
            }
            return key;
        });
        fields.add(field);
        defaults.add(value);
        return this;
    }

    /** Adds a field that holds one of some names, as an enum does. Its values are strings, and its default is the first. */
    public RuntimeTypeBuilder choice(String field, String... choices) {
        return choice(field, List.of(choices), choices.length == 0 ? "" : choices[0]);
    }

    /** Does the same with any of the names as the default. */
    public RuntimeTypeBuilder choice(String field, List<String> choices, String defaultChoice) {
        String path = name + "." + RuntimeNames.simple("a field of " + name, field);
        FieldTypes.requireChoiceCount(path, choices.size());
        Set<String> seen = new HashSet<>();
        for (String choice : choices) {
            if (!seen.add(RuntimeNames.simple("a choice of " + path, choice))) {
                throw new InvalidDataException(path + " has the choice " + choice + " twice. Remove one.");
            }
        }
        return field(field, new EnumType(path, choices, choices), defaultChoice);
    }

    /** Keeps the type in a sparse set: much faster to add and remove, slower to loop over. */
    public RuntimeTypeBuilder sparse() {
        traits.add(Trait.SPARSE);
        return this;
    }

    /** Lets no query write the type. Every change is then an insert, so hooks see them all. */
    public RuntimeTypeBuilder immutable() {
        traits.add(Trait.IMMUTABLE);
        return this;
    }

    /** Annotates the type, as with {@code Replicated.class}. */
    public RuntimeTypeBuilder annotate(Class<? extends Annotation> annotation) {
        return annotate(annotation, Map.of());
    }

    /** Annotates the type. Members that are left out have their defaults. */
    public RuntimeTypeBuilder annotate(Class<? extends Annotation> annotation, Map<String, ?> members) {
        if (annotation == Indexed.class) {
            fields.forEach(field -> FieldTypes.requireIndexable(name, field.type()));
        }
        RuntimeAnnotations.add(name, annotation, members, annotations);
        return this;
    }

    /** Annotates a field that has been added, as with {@code Quantize.class}. */
    public RuntimeTypeBuilder annotateField(
            String field, Class<? extends Annotation> annotation, Map<String, ?> members) {
        int index = indexOf(field);
        if (index < 0) {
            throw new InvalidDataException(name + " has no field " + Text.printable(field, RuntimeType.MAX_NAME_LENGTH)
                    + " to annotate. Add the field first.");
        }
        List<AnnotationValues> all = new ArrayList<>(fields.get(index).annotations());
        RuntimeAnnotations.add(name + "." + field, annotation, members, all);
        Field annotated = new Field(field, fields.get(index).type(), all);
        requireIndexable(annotated);
        fields.set(index, annotated);
        return this;
    }

    /** Returns the type. One with no fields is a marker. */
    public RuntimeType build() {
        return RuntimeType.of(
                name, List.copyOf(traits), List.copyOf(annotations), List.copyOf(fields), List.copyOf(defaults));
    }

    private void requireIndexable(Field field) {
        if (field.annotation(Indexed.class).isPresent()) {
            FieldTypes.requireIndexable(name + "." + field.name(), field.type());
        } else if (annotations.stream().anyMatch(annotation -> annotation.is(Indexed.class))) {
            FieldTypes.requireIndexable(name, field.type());
        }
    }

    private int indexOf(String field) {
        return fields.stream().map(Field::name).toList().indexOf(field);
    }
}
