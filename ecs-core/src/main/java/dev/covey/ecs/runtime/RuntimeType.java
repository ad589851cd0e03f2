package dev.covey.ecs.runtime;

import dev.covey.ecs.App;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.reflect.AnnotationValues;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A component type that is described by its fields, and has no class. {@link App#addComponentTypes} gives it to an app. It goes
 * wherever a {@link TypeHandle} does.
 *
 * <p>A type never changes, so any number of apps and threads can share it. Building one description twice gives the same object.
 *
 * <pre>{@code
 * RuntimeType poison = RuntimeType.builder("swamp.Poison")
 *         .field("damage", 2)
 *         .field("seconds", 5f)
 *         .build();
 * app.addComponentTypes(poison);
 *
 * Entity frog = app.world().spawn(new Health(20), poison.defaults().with("damage", 3));
 * int strength = app.world().get(frog, poison).getInt("damage");
 * }</pre>
 */
public final class RuntimeType extends TypeHandle<RuntimeValue> {
    /** How many run-time types one app may have. */
    public static final int MAX_TYPES = 4096;

    /** How many fields a type may have. */
    public static final int MAX_FIELDS = 256;

    /** How many characters the name of a type, field or choice may have. */
    public static final int MAX_NAME_LENGTH = 128;

    /** How many choices a field may have. */
    public static final int MAX_CHOICES = 4096;

    // The engine compares handles by identity. Sharing them lets a snapshot or scene pass between two apps that have
    // each
    // read the same mod. An entry lasts only as long as its type, which holds the key.
    private static final Map<Description, WeakReference<RuntimeType>> BUILT = new WeakHashMap<>();

    private final Description description;
    private final RecordType record;
    private final RuntimeValue defaults;

    private RuntimeType(Description description, DataType<RuntimeValue> type, List<Object> defaults) {
        super(type, null, value -> false, List.of());
        this.description = description;
        record = (RecordType) type.valueType();
        this.defaults = new RuntimeValue(this, defaults.toArray());
    }

    /**
     * Starts the description of a type.
     *
     * @param name its stable name, such as {@code swamp.Poison}: words of ASCII letters, digits and underscores, with dots between
     */
    public static RuntimeTypeBuilder builder(String name) {
        return new RuntimeTypeBuilder(name);
    }

    static RuntimeType of(
            String name,
            List<Trait> traits,
            List<AnnotationValues> annotations,
            List<Field> fields,
            List<Object> defaults) {
        Description description = new Description(
                name,
                traits,
                annotations,
                fields.stream().map(FieldTypes::identityOf).toList(),
                defaults);
        synchronized (BUILT) {
            WeakReference<RuntimeType> known = BUILT.get(description);
            RuntimeType type = known == null ? null : known.get();
            if (type == null) {
                type = create(description, fields);
                BUILT.remove(description); // Or the map would keep the old key, which nothing holds.
                BUILT.put(type.description, new WeakReference<>(type));
            }
            return type;
        }
    }

    /** Returns the stable name. */
    public String name() {
        return record.name();
    }

    /** Returns the fields in the order of declaration. */
    public List<Field> fields() {
        return record.fields();
    }

    /** Returns the handle by which queries read and write a field. */
    public FieldHandle field(String name) {
        return FieldHandle.of(this, name);
    }

    /** Returns the value in which each field has its default. */
    public RuntimeValue defaults() {
        return defaults;
    }

    /**
     * Returns the value with these fields, and the defaults of the others. They are converted as by {@link RuntimeValue#with}.
     *
     * @throws InvalidDataException if there is no such field, or a value does not fit
     */
    public RuntimeValue value(Map<String, ?> given) {
        Object[] values = defaults.toArray();
        given.forEach((field, value) -> {
            int index = indexOf(field);
            values[index] = fit(index, value);
        });
        return new RuntimeValue(this, values);
    }

    int indexOf(String field) {
        int index = record.indexOf(field);
        if (index < 0) {
            throw FieldHandle.noSuchField(type(), field);
        }
        return index;
    }

    Object fit(int index, @Nullable Object value) {
        return FieldTypes.fit(name(), fields().get(index), value);
    }

    private static RuntimeType create(Description description, List<Field> fields) {
        Code code = new Code();
        RecordType record = RecordType.of(description.name(), RuntimeValue.class, code)
                .withAnnotations(description.annotations().toArray(AnnotationValues[]::new))
                .withDefault(() -> code.type().defaults)
                .define(fields.toArray(Field[]::new));
        code.type = new RuntimeType(
                description,
                new DataType<>(RuntimeValue.class, record, description.traits().toArray(Trait[]::new)),
                description.defaults());
        return code.type;
    }

    private record Description(
            String name,
            List<Trait> traits,
            List<AnnotationValues> annotations,
            List<Object> fields,
            List<Object> defaults) {}

    private static final class Code implements RecordType.Code<RuntimeValue> {
        private @Nullable RuntimeType type;

        RuntimeType type() {
            return Objects.requireNonNull(type);
        }

        @Override
        public Object[] deconstruct(RuntimeValue value) {
            if (value.type() != type) {
                throw new InvalidDataException(
                        Text.printable(value.toString(), MAX_NAME_LENGTH) + " is no value of this " + type + ".");
            }
            return value.toArray();
        }

        @Override
        public RuntimeValue construct(Object[] fields) {
            Object[] values = new Object[type().fields().size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = type().fit(i, fields[i]);
            }
            return new RuntimeValue(type(), values);
        }
    }
}
