package dev.covey.ecs.internal.format;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.base.Text;
import dev.covey.ecs.internal.storage.Bindings;
import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.DynamicRecord;
import dev.covey.ecs.reflect.EntityType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.TypeBinding;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns a file's values into the game's. It loses nothing that the game has not declared lost. */
public final class Converter {
    private static final Map<Kind, Set<Kind>> WIDER = Map.of(
            Kind.BYTE, Set.of(Kind.SHORT, Kind.INT, Kind.LONG, Kind.FLOAT, Kind.DOUBLE),
            Kind.SHORT, Set.of(Kind.INT, Kind.LONG, Kind.FLOAT, Kind.DOUBLE),
            Kind.CHAR, Set.of(Kind.INT, Kind.LONG),
            Kind.INT, Set.of(Kind.LONG, Kind.DOUBLE),
            Kind.FLOAT, Set.of(Kind.DOUBLE));

    private final MigrationRules rules;
    private final Catalog catalog;
    private final Map<List<ValueType>, Boolean> alike = new HashMap<>();

    public Converter(MigrationRules rules, Catalog catalog) {
        this.rules = rules;
        this.catalog = catalog;
    }

    /** Returns the game's type for a saved one, or null if that is declared removed. */
    public @Nullable TypeBinding<Object> targetOf(Section section, TypeBinding<Object> saved) {
        String name = saved.type().name();
        if (!TypeEntries.isForeign(saved.type())) {
            return saved;
        }
        MigrationRules.Hook hook = rules.hooks().get(name);
        String wanted = hook == null
                ? rules.renamed().getOrDefault(name, name)
                : Bindings.find(hook.target())
                        .map(binding -> binding.type().name())
                        .orElse(name);
        TypeBinding<Object> target = catalog.find(section, wanted);
        if (target == null && !rules.dropped().contains(name)) {
            throw new FormatException("it holds " + name
                    + ", which is not simulated data of this game. If it was renamed, pin the old name with @StableName; if it is gone, say LoadOptions.dropType("
                    + Text.quote(name) + ")");
        }
        return target;
    }

    /**
     * Returns the saved places of the systems that watch or read something, under their present names. A system that seems
     * to have been renamed or moved is refused, as it would otherwise see again what it has already seen.
     */
    public <P> SortedMap<String, P> places(SortedMap<String, P> saved, List<String> present) {
        SortedMap<String, P> places = new TreeMap<>();
        saved.forEach((name, place) -> places.put(rules.renamed().getOrDefault(name, name), place));
        Optional<String> gone = places.keySet().stream()
                .filter(name -> !present.contains(name) && !rules.dropped().contains(name))
                .findFirst();
        Optional<String> arrived =
                present.stream().filter(name -> !places.containsKey(name)).findFirst();
        if (gone.isPresent() && arrived.isPresent()) {
            throw new FormatException("it knows how far " + gone.get() + " has read, and this game has " + arrived.get()
                    + " instead. If they are one system, say LoadOptions.renameSystemState(" + Text.quote(gone.get())
                    + ", " + Text.quote(arrived.get()) + "); if not, dropType(" + Text.quote(gone.get()) + ")");
        }
        return places;
    }

    /** Converts a value of a whole type. */
    public Object convert(Object value, DataType<?> from, DataType<?> to) {
        return TypeEntries.isForeign(from) ? convert(value, from.valueType(), to.valueType(), from.name()) : value;
    }

    private Object convert(Object value, ValueType from, ValueType to, String path) {
        if (from instanceof SealedType sealed) {
            return convert(value, sealed.variantOf(value), to, path);
        }
        MigrationRules.Hook hook = from instanceof RecordType ? rules.hooks().get(from.name()) : null;
        ValueType target = to instanceof SealedType sealed ? variantNamed(from.name(), sealed) : to;
        if (hook != null && !areAlike(from, target)) {
            return to.freeze(hook.convert().apply((DynamicRecord) value));
        } else if (from instanceof RecordType saved
                && target instanceof RecordType record
                && saved.name().equals(record.name())) {
            return convertRecord(saved.deconstruct(value), saved, record);
        } else if (from instanceof EnumType saved
                && target instanceof EnumType constants
                && saved.name().equals(constants.name())) {
            return convertConstant((String) value, constants, path);
        } else if (from instanceof CollectionType saved
                && target instanceof CollectionType collection
                && (from.kind() == Kind.SET || target.kind() == Kind.LIST)) {
            return convertElements(value, saved, collection, path);
        } else if (from instanceof MapType saved && target instanceof MapType map) {
            return convertEntries((Map<?, ?>) value, saved, map, path);
        } else if (from instanceof CodedType
                && target instanceof CodedType coded
                && from.name().equals(coded.name())) {
            return coded.decode((byte[]) value);
        } else if (from.kind() == target.kind() && (from instanceof ScalarType || from instanceof EntityType)) {
            return value;
        } else if (WIDER.getOrDefault(from.kind(), Set.of()).contains(target.kind())) {
            return widen(
                    value instanceof Character character ? Integer.valueOf(character) : (Number) value, target.kind());
        }
        throw new FormatException(
                path + " was saved as " + from + " and is now " + to
                        + ". If that type was renamed, pin the old name with @StableName; otherwise convert the record with LoadOptions.migrate");
    }

    private Object convertRecord(Object[] saved, RecordType from, RecordType to) {
        for (Field field : from.fields()) {
            if (to.indexOf(field.name()) < 0 && !rules.dropped().contains(from.name() + "." + field.name())) {
                throw new FormatException(from + " no longer has the saved field " + field.name()
                        + ". If it was renamed, pin the old name with @StableName; if it is gone, say LoadOptions.dropField("
                        + Text.quote(from.name()) + ", " + Text.quote(field.name()) + ")");
            }
        }
        Object[] values = new Object[to.fields().size()];
        for (int i = 0; i < values.length; i++) {
            Field field = to.fields().get(i);
            int index = from.indexOf(field.name());
            if (index >= 0) {
                String path = from.name() + "." + field.name();
                values[i] = convert(saved[index], from.fields().get(index).type(), field.type(), path);
            } else {
                values[i] = defaultOf(to, i);
            }
        }
        return to.construct(values);
    }

    private Object convertElements(Object saved, CollectionType from, CollectionType to, String path) {
        List<Object> elements = from.elements(saved).stream()
                .map(each -> convert(each, from.element(), to.element(), path))
                .toList();
        Object converted = to.construct(elements);
        if (converted instanceof Set<?> set) {
            requireNoneMerged(elements.size(), set.size(), path);
        }
        return converted;
    }

    private Object convertEntries(Map<?, ?> saved, MapType from, MapType to, String path) {
        Map<?, ?> converted = (Map<?, ?>) to.convert(
                saved,
                key -> convert(key, from.key(), to.key(), path),
                value -> convert(value, from.value(), to.value(), path));
        requireNoneMerged(saved.size(), converted.size(), path);
        return converted;
    }

    /** Returns the variant with this name, or the interface itself if it has none. */
    private static ValueType variantNamed(String name, SealedType sealed) {
        return sealed.variants().stream()
                .filter(variant -> variant.name().equals(name))
                .findFirst()
                .orElse(sealed);
    }

    private static Object defaultOf(RecordType type, int field) {
        Optional<Object> whole = type.defaultValue();
        if (whole.isEmpty()) {
            throw new FormatException(
                    type + " has the field " + type.fields().get(field).name()
                            + ", which the file lacks. Give the record a static final field with @Default, or use LoadOptions.migrate");
        }
        return type.deconstruct(whole.get())[field];
    }

    private static Object convertConstant(String name, EnumType to, String path) {
        int ordinal = to.constantNames().indexOf(name);
        if (ordinal < 0) {
            throw new FormatException(
                    path + " holds " + name + ", which " + to
                            + " no longer has. If it was renamed, pin the old name with @StableName; otherwise convert the record with LoadOptions.migrate");
        }
        return to.constants().get(ordinal);
    }

    private static Object widen(Number number, Kind kind) {
        return switch (kind) {
            case SHORT -> (Object) number.shortValue();
            case INT -> (Object) number.intValue();
            case LONG -> (Object) number.longValue();
            case FLOAT -> (Object) number.floatValue();
            default -> (Object) number.doubleValue();
        };
    }

    private static void requireNoneMerged(int savedSize, int size, String path) {
        if (size != savedSize) {
            throw new FormatException(
                    "keys of " + path
                            + " that differed when saved are now equal. Convert the record that holds them with LoadOptions.migrate");
        }
    }

    private boolean areAlike(ValueType from, ValueType to) {
        return alike.computeIfAbsent(
                List.of(from, to), unused -> Arrays.equals(SchemaWriter.bytesOf(from), SchemaWriter.bytesOf(to)));
    }
}
