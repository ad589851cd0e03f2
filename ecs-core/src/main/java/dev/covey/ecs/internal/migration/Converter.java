package dev.covey.ecs.internal.migration;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EntityType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.StandardType;
import dev.covey.ecs.reflect.ValueType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns foreign values into the game's, across the differences that need no step. It loses nothing: any other difference is a
 * problem, and a value that meets one converts to null.
 */
final class Converter {
    private final Problems problems;
    private final boolean withoutValues;
    private final Map<List<ValueType>, RecordConversion> records = new HashMap<>();

    // Records can mention each other, so their fields are planned from a queue.
    private final Deque<RecordConversion> unplanned = new ArrayDeque<>();

    /**
     * Creates a converter.
     *
     * @param withoutValues whether a problem is noted as soon as a value could meet it, and not only when one does
     */
    Converter(Problems problems, boolean withoutValues) {
        this.problems = problems;
        this.withoutValues = withoutValues;
    }

    Conversion between(DataType<?> from, DataType<?> to) {
        Conversion conversion = plan(from.valueType(), to.valueType(), new Place(from.name(), null));
        while (!unplanned.isEmpty()) {
            unplanned.remove().planFields();
        }
        return conversion;
    }

    private Conversion plan(ValueType from, ValueType to, Place place) {
        if (to.kind() == Kind.OPTIONAL && from.kind() != Kind.OPTIONAL) {
            return planPresent(from, (CollectionType) to, place);
        } else if (from instanceof SealedType sealed) {
            IdentityHashMap<ValueType, Conversion> variants = new IdentityHashMap<>();
            sealed.variants().forEach(variant -> variants.put(variant, plan(variant, to, place)));
            return value -> Objects.requireNonNull(variants.get(sealed.variantOf(value)))
                    .apply(value);
        }
        ValueType target = to instanceof SealedType sealed ? variantNamed(from.name(), sealed) : to;
        boolean sameName = from.name().equals(target.name());
        if (from instanceof RecordType saved && target instanceof RecordType record && sameName) {
            return records.computeIfAbsent(List.of(saved, record), unused -> new RecordConversion(saved, record));
        } else if (from instanceof EnumType saved && target instanceof EnumType constants && sameName) {
            return planConstants(saved, constants, place);
        } else if (from instanceof CollectionType saved
                && target instanceof CollectionType collection
                && (from.kind() != Kind.LIST || target.kind() == Kind.LIST)) {
            return planElements(saved, collection, place);
        } else if (from instanceof MapType saved && target instanceof MapType map) {
            return planEntries(saved, map, place);
        } else if (from instanceof CodedType saved && target instanceof CodedType coded && sameName) {
            return value -> coded.decode(saved.encode(value));
        } else if (target instanceof ScalarType scalar && scalar.holds(from)) {
            return scalar::widen;
        } else if (from.kind() == target.kind() && (from instanceof EntityType || from instanceof StandardType)) {
            return value -> value;
        } else if (target.kind() == Kind.BIG_INTEGER && isWhole(from)) {
            return Converter::toBigInteger;
        } else if (target.kind() == Kind.BIG_DECIMAL && isWhole(from)) {
            return value -> new BigDecimal(toBigInteger(value));
        }
        return refusal(() -> mismatch(from, to, place));
    }

    // Entity.NONE is how a plain field said that it had no entity.
    private Conversion planPresent(ValueType from, CollectionType to, Place place) {
        Conversion element = plan(from, to.element(), place);
        return value -> {
            if (from instanceof EntityType entity
                    && to.element().kind() == Kind.ENTITY
                    && entity.key(value) == Keys.NONE) {
                return to.initialValue();
            }
            Object present = element.apply(value);
            return present == null ? null : to.construct(List.of(present));
        };
    }

    private static boolean isWhole(ValueType type) {
        return type.kind() == Kind.BIG_INTEGER || (type.kind() != Kind.CHAR && ScalarType.LONG.holds(type));
    }

    private static BigInteger toBigInteger(Object whole) {
        return whole instanceof BigInteger big ? big : BigInteger.valueOf(((Number) whole).longValue());
    }

    private Conversion planConstants(EnumType from, EnumType to, Place place) {
        Map<String, Object> present = new HashMap<>();
        IntStream.range(0, to.constants().size())
                .forEach(i ->
                        present.put(to.constantNames().get(i), to.constants().get(i)));
        List<Conversion> byOrdinal = new ArrayList<>();
        for (String name : from.constantNames()) {
            Object constant = present.get(name);
            byOrdinal.add(
                    constant != null
                            ? value -> constant
                            : refusal(() -> place + " holds " + name + ", which " + to + " no longer has. Declare "
                                    + Change.call("mapConstant", to.name(), name, "…") + " or "
                                    + Change.call("dropConstant", to.name(), name)));
        }
        return value -> byOrdinal.get(from.ordinal(value)).apply(value);
    }

    private Conversion planElements(CollectionType from, CollectionType to, Place place) {
        Conversion element = plan(from.element(), to.element(), place);
        return value -> {
            List<Object> elements = convertAll(from.elements(value), element);
            if (elements == null) {
                return null;
            }
            Object converted = to.construct(elements);
            return converted instanceof Set<?> set && set.size() < elements.size() ? merged(place) : converted;
        };
    }

    private Conversion planEntries(MapType from, MapType to, Place place) {
        Conversion key = plan(from.key(), to.key(), place);
        Conversion value = plan(from.value(), to.value(), place);
        return saved -> {
            List<Object> keys = convertAll(((Map<?, ?>) saved).keySet(), key);
            List<Object> values = convertAll(((Map<?, ?>) saved).values(), value);
            if (keys == null || values == null) {
                return null;
            }
            Map<Object, Object> entries = new LinkedHashMap<>();
            IntStream.range(0, keys.size()).forEach(i -> entries.put(keys.get(i), values.get(i)));
            Map<?, ?> converted = (Map<?, ?>) to.convert(entries, each -> each, each -> each);
            return converted.size() < keys.size() ? merged(place) : converted;
        };
    }

    // It goes on after a failure, as a later value may meet another problem.
    private static @Nullable List<Object> convertAll(Collection<?> values, Conversion conversion) {
        List<Object> converted = new ArrayList<>(values.size());
        for (Object value : values) {
            Object each = conversion.apply(value);
            if (each != null) {
                converted.add(each);
            }
        }
        return converted.size() == values.size() ? converted : null;
    }

    private @Nullable Object merged(Place place) {
        problems.add("keys of " + place + " that differed when saved are now equal. " + place.converting());
        return null;
    }

    private Conversion refusal(Supplier<String> problem) {
        if (withoutValues) {
            problems.add(problem.get());
        }
        AtomicBoolean noted = new AtomicBoolean();
        return value -> {
            if (!noted.getAndSet(true)) {
                problems.add(problem.get());
            }
            return null;
        };
    }

    private static String mismatch(ValueType from, ValueType to, Place place) {
        boolean named = from instanceof RecordType || from instanceof EnumType || from instanceof CodedType;
        if (named && to instanceof SealedType) {
            return place + " holds a " + from + ", which is no variant of " + to + ". Declare "
                    + Change.call("renameType", from.name(), "…") + " or " + Change.call("dropType", from.name());
        }
        if (from instanceof CodedType && !(to instanceof CodedType)) {
            return place + " was saved by a codec for " + from
                    + ", and now has none. Put its @UseCodec back. Otherwise: " + place.converting();
        }
        return place + " was saved as " + from + " and is now " + to + ". "
                + (named && from.kind() == to.kind()
                        ? "If that is a new name, declare " + Change.call("renameType", from.name(), to.name())
                                + ". Otherwise: "
                        : "")
                + place.converting();
    }

    /** Returns the variant with this name, or the interface itself if it has none. */
    private static ValueType variantNamed(String name, SealedType sealed) {
        return sealed.variants().stream()
                .filter(variant -> variant.name().equals(name))
                .findFirst()
                .orElse(sealed);
    }

    /** Converts one value. */
    interface Conversion {
        @Nullable
        Object apply(Object value);
    }

    /** A field of a record, or a whole entry if {@code field} is null. */
    private record Place(String type, @Nullable String field) {
        String converting() {
            if (field != null) {
                return "Convert it with " + Change.call("convertField", type, field);
            }
            return "Start it anew with "
                    + Change.call(EntryNames.isLocal(type) ? "dropSystemState" : "dropType", EntryNames.subject(type));
        }

        @Override
        public String toString() {
            return field == null ? type : type + "." + field;
        }
    }

    private final class RecordConversion implements Conversion {
        private final RecordType from;
        private final RecordType to;

        // Each takes all the saved fields. Those of the game's fields come first, and then a refusal for each that is
        // gone.
        private final List<Conversion> fields = new ArrayList<>();

        RecordConversion(RecordType from, RecordType to) {
            this.from = from;
            this.to = to;
            unplanned.add(this);
        }

        void planFields() {
            for (int i = 0; i < to.fields().size(); i++) {
                fields.add(planField(i));
            }
            for (Field field : from.fields()) {
                if (to.indexOf(field.name()) < 0) {
                    fields.add(refusal(() -> from + " no longer has the saved field " + field.name() + ". Declare "
                            + Change.call("renameField", from.name(), field.name(), "…") + " or "
                            + Change.call("dropField", from.name(), field.name())));
                }
            }
        }

        @Override
        public @Nullable Object apply(Object value) {
            Object[] saved = from.deconstruct(value);
            Object[] values = new Object[fields.size()];
            boolean whole = true;
            for (int i = 0; i < values.length; i++) {
                Object field = fields.get(i).apply(saved);
                if (field == null) {
                    whole = false;
                } else if (field != LeftOut.FIELD) {
                    values[i] = field;
                }
            }
            return whole ? to.complete(values) : null;
        }

        private Conversion planField(int place) {
            Field field = to.fields().get(place);
            int index = from.indexOf(field.name());
            if (index >= 0) {
                Conversion conversion =
                        plan(from.fields().get(index).type(), field.type(), new Place(from.name(), field.name()));
                return saved -> conversion.apply(((Object[]) saved)[index]);
            } else if (to.hasFieldDefault(place)) {
                return saved -> LeftOut.FIELD;
            }
            Optional<Object> whole = to.defaultValue();
            if (whole.isEmpty()) {
                return refusal(() -> to + " has the field " + field.name()
                        + ", which the file lacks. Give the record a static final field with @Default, or declare "
                        + Change.call("addField", to.name(), field.name()));
            }
            Object standIn = to.deconstruct(whole.get())[place];
            return saved -> field.type().freeze(standIn);
        }
    }

    /** Stands for a new field that gets its constructor's default. A null would drop the whole value. */
    private enum LeftOut {
        FIELD
    }
}
