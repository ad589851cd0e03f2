package dev.covey.ecs.save;

import dev.covey.ecs.Entity;
import dev.covey.ecs.StableName;
import dev.covey.ecs.World;
import dev.covey.ecs.internal.migration.Change;
import dev.covey.ecs.internal.migration.FieldChange;
import dev.covey.ecs.reflect.DynamicRecord;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.ValueType;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one version of a game changed. It is a value: each method returns a new one. The changes apply in the order given, and each
 * uses the {@linkplain StableName stable names} as the one before left them. They reach a type wherever it is: in components,
 * resources, locals and messages, however deeply nested.
 *
 * <p>Values come in their saved form, which {@link DynamicRecord#get} describes, and not as the game's classes. So a step still
 * compiles and means the same when those have changed again.
 */
public final class MigrationStep {
    final List<Change> changes;
    final List<Consumer<World>> worldChanges;

    // Counts the calls on all the steps that come from one empty step.
    private final AtomicInteger calls;

    private MigrationStep(List<Change> changes, List<Consumer<World>> worldChanges, AtomicInteger calls) {
        this.changes = changes;
        this.worldChanges = worldChanges;
        this.calls = calls;
    }

    /** Returns the step that a function declares. A change that got lost would let saves pass a version unconverted. */
    static MigrationStep declare(int version, UnaryOperator<MigrationStep> declaration) {
        AtomicInteger calls = new AtomicInteger();
        MigrationStep step =
                Objects.requireNonNull(declaration.apply(new MigrationStep(List.of(), List.of(), calls)), "step");
        if (calls.get() > step.changes.size() + step.worldChanges.size()) {
            throw new IllegalArgumentException("The step to version=" + version
                    + " makes a change and does not return it. Each call returns a new step, so chain the calls"
                    + " and return the result of the last.");
        }
        return step;
    }

    /** Renames every type and system in a package, and in the packages below it. */
    public MigrationStep renamePackage(String from, String to) {
        return with(new Change.RenamePackage(name(from), name(to)));
    }

    /** Renames a class, with the types and systems that are declared inside it. */
    public MigrationStep renameType(String from, String to) {
        return with(new Change.RenameType(name(from), name(to)));
    }

    /**
     * Leaves out the values of a component, resource, input, message or state machine. For a variant of a sealed interface it does
     * what {@link #dropConstant} does.
     */
    public MigrationStep dropType(String type) {
        return with(new Change.DropType(name(type)));
    }

    /** Renames a record's field. */
    public MigrationStep renameField(String record, String from, String to) {
        return with(new FieldChange.Rename(name(record), name(from), name(to)));
    }

    /** Leaves out a record's field. */
    public MigrationStep dropField(String record, String field) {
        return with(new FieldChange.Drop(name(record), name(field)));
    }

    /** Computes a new field from the record's others. It is a primitive, a {@code String} or an {@link Entity}. */
    public <T> MigrationStep addField(String record, String field, Class<T> type, Function<DynamicRecord, T> value) {
        return addField(record, field, typeOf(type), value);
    }

    /** Computes a new field of any type. Its values are given in their saved form. */
    public MigrationStep addField(String record, String field, ValueType type, Function<DynamicRecord, ?> value) {
        return with(new FieldChange.Add(
                name(record),
                name(field),
                Objects.requireNonNull(type, "type"),
                Objects.requireNonNull(value, "value")));
    }

    /** Replaces a field's values by others of the same type. A number that was saved narrower is widened first. */
    public <T> MigrationStep convertField(String record, String field, Class<T> type, UnaryOperator<T> convert) {
        return convert(record, field, type, null, convert);
    }

    /** Replaces a field's values by those of a primitive, {@code String} or {@link Entity}. */
    public <F, T> MigrationStep convertField(
            String record, String field, Class<F> from, Class<T> to, Function<F, T> convert) {
        return convert(record, field, from, typeOf(to), convert);
    }

    /** Replaces a field's values by those of any type, which are given in their saved form. */
    public <F> MigrationStep convertField(
            String record, String field, Class<F> from, ValueType to, Function<F, ?> convert) {
        return convert(record, field, from, Objects.requireNonNull(to, "to"), convert);
    }

    /** Replaces the bytes that a class's codec wrote by those that it would write now. */
    public MigrationStep convertBytes(String type, UnaryOperator<byte[]> convert) {
        return with(new Change.ConvertBytes(name(type), Objects.requireNonNull(convert, "convert")));
    }

    /** Renames an enum's constant, or merges it into another. */
    public MigrationStep mapConstant(String enumType, String from, String to) {
        return with(new Change.MapConstant(name(enumType), name(from), name(to)));
    }

    /**
     * Leaves out what holds an enum's constant: the nearest element of a list, set or map, or else the whole component, resource or
     * message. To keep that, use {@link #mapConstant}, as a state machine always needs.
     */
    public MigrationStep dropConstant(String enumType, String constant) {
        return with(new Change.MapConstant(name(enumType), name(constant), null));
    }

    /** Hands the locals of a system or condition, and its places among changes and messages, to its new name. */
    public MigrationStep renameSystem(String from, String to) {
        return with(new Change.MapSystem(name(from), name(to)));
    }

    /** Leaves out the locals and places of a system or condition, but not those of the conditions that it ran under. */
    public MigrationStep dropSystem(String system) {
        return with(new Change.MapSystem(name(system), null));
    }

    /** Hands one local or place to another name. The error that asks for it gives the names. */
    public MigrationStep renameSystemState(String from, String to) {
        return with(new Change.MapState(name(from), name(to)));
    }

    /** Leaves out one local or place. The error that asks for it gives the name. */
    public MigrationStep dropSystemState(String state) {
        return with(new Change.MapState(name(state), null));
    }

    /**
     * Changes the loaded world, as a system of the simulation could. A world holds only today's types, so this runs after the other
     * changes of every version, later ones included, and after the world changes of earlier versions. If it throws, the load changes
     * nothing. It applies to saves, as a scene has no world.
     */
    public MigrationStep changeWorld(Consumer<World> change) {
        return next(changes, appended(worldChanges, Objects.requireNonNull(change, "change")));
    }

    @SuppressWarnings(
            "unchecked") // The change checks the saved type against the class, and T of a primitive is its box.
    private <F> MigrationStep convert(
            String record, String field, Class<F> from, @Nullable ValueType to, Function<F, ?> convert) {
        return with(new FieldChange.Convert(
                name(record), name(field), Objects.requireNonNull(from, "from"), to, (Function<Object, ?>)
                        Objects.requireNonNull(convert, "convert")));
    }

    private MigrationStep with(Change change) {
        return next(appended(changes, change), worldChanges);
    }

    private MigrationStep next(List<Change> nextChanges, List<Consumer<World>> nextWorldChanges) {
        calls.incrementAndGet();
        return new MigrationStep(nextChanges, nextWorldChanges, calls);
    }

    private static <T> List<T> appended(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }

    private static ValueType typeOf(Class<?> type) {
        if (type == Entity.class) {
            return Entity.TYPE;
        }
        return ScalarType.of(type)
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                type.getSimpleName()
                                        + " is no primitive, String or Entity. Describe it with a ValueType, so that the step does not change with the class."));
    }

    private static String name(String name) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("A name in a migration step is empty.");
        }
        return name;
    }
}
