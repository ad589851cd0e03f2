package dev.covey.definitions.internal.value;

import dev.covey.definitions.PrefabName;
import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.TextLimits;
import dev.covey.definitions.internal.syntax.TextNode;
import dev.covey.definitions.internal.syntax.ValueBudget;
import dev.covey.ecs.Entity;
import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EntityType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.OpaqueType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.StandardType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes values from text. The fields of records are merged across layers, and any other value is that of the last layer.
 *
 * <p>A method that returns null has reported why, and its caller goes on with the other parts, so all problems are found.
 */
public final class ValueReader {
    private final TypeCatalog catalog;
    private final ProblemList problems;
    private final ValueBudget budget;
    private final Consumer<TextNode.Scalar> prefabNames;
    private final boolean partial;

    /**
     * @param prefabNames checks each string that is to be a definition's name
     * @param partial whether fields may be missing, as in a definition that is only extended
     */
    public ValueReader(
            TypeCatalog catalog,
            ProblemList problems,
            ValueBudget budget,
            Consumer<TextNode.Scalar> prefabNames,
            boolean partial) {
        this.catalog = catalog;
        this.problems = problems;
        this.budget = budget;
        this.prefabNames = prefabNames;
        this.partial = partial;
    }

    /** Returns a component in its stored form, or the {@link PairValues} of a link type. */
    public @Nullable Object component(DataType<?> type, List<ValueLayer> layers) {
        return type.is(Trait.LINK) ? readPairs(type, layers) : value(type.valueType(), layers);
    }

    public @Nullable Object value(ValueType type, List<ValueLayer> layers) {
        Object value = read(type, layers, null, false);
        return value == null ? null : made(type, last(layers).node(), () -> type.freeze(value));
    }

    private @Nullable Object readPairs(DataType<?> type, List<ValueLayer> layers) {
        SortedMap<Entity, List<ValueLayer>> byTarget = new TreeMap<>();
        String field = PairValues.targetField(type);
        for (ValueLayer layer : layers) {
            Map<String, TextNode> given = new LinkedHashMap<>();
            if (layer.node() instanceof TextNode.Members object) {
                given.putAll(object.byKey());
            } else {
                problems.names(layer.node()).forEach(name -> given.put(name.text(), new TextNode.Empty(name.place())));
            }
            given.forEach((key, data) -> {
                budget.spend(TextLimits.weightOf(key), data.place());
                TextNode.Scalar name = new TextNode.Scalar(data.place(), key);
                Entity target = layer.scope().entity(name);
                if (data instanceof TextNode.Members object && object.byKey().containsKey(field)) {
                    problems.add(data.place(), "The key of a pair is its target. Remove the field " + field + ".");
                } else if (target != null) {
                    byTarget.computeIfAbsent(target, unused -> new ArrayList<>())
                            .addAll(List.of(
                                    layer.part(data),
                                    layer.part(new TextNode.Members(data.place(), Map.of(field, name)))));
                }
            });
        }
        List<Object> pairs = new ArrayList<>();
        byTarget.values()
                .forEach(ofPair ->
                        Optional.ofNullable(value(type.valueType(), ofPair)).ifPresent(pairs::add));
        return pairs.size() < byTarget.size() ? null : pairs;
    }

    /**
     * @param base the value that a record's omitted fields come from, if the record around it has a default
     * @param namesPrefabs whether its strings are names of definitions
     */
    private @Nullable Object read(
            ValueType type, List<ValueLayer> layers, @Nullable Object base, boolean namesPrefabs) {
        ValueLayer layer = last(layers);
        TextNode node = layer.node();
        budget.spend(
                layers.size() - 1L + (node instanceof TextNode.Scalar text ? TextLimits.weightOf(text.text()) : 1),
                node.place());
        if (type instanceof RecordType record) {
            return readRecord(record, layers, base);
        } else if (type instanceof SealedType sealed) {
            return readVariant(sealed, layers, base);
        } else if (type instanceof CollectionType optional && isBare(optional)) {
            return readOptional(optional, layers, base, namesPrefabs);
        } else if (type instanceof CollectionType collection) {
            return readElements(collection, layer, namesPrefabs);
        } else if (type instanceof MapType map) {
            return readEntries(map, layer, namesPrefabs);
        } else if (type instanceof EntityType && node instanceof TextNode.Empty) {
            return Entity.NONE;
        } else if (type instanceof OpaqueType) {
            problems.add(
                    node.place(),
                    "Covey cannot look into " + type + ", so text cannot give one. Add it in a system or a hook.");
            return null;
        }
        Object value = null;
        if (node instanceof TextNode.Scalar text) {
            value = readWord(type, text, layer.scope());
            if (namesPrefabs && value instanceof String name && !name.isEmpty()) {
                prefabNames.accept(text);
            }
        } else {
            problems.expected(wanted(type), node);
        }
        return value;
    }

    private @Nullable Object readWord(ValueType type, TextNode.Scalar word, ValueLayer.Scope scope) {
        if (type instanceof EntityType) {
            return scope.entity(word);
        } else if (type instanceof EnumType constants) {
            return readConstant(constants, word);
        } else if (type instanceof StandardType standard) {
            return made(type, word, () -> standard.parse(word.text()));
        } else if (type instanceof CodedType coded) {
            return made(type, word, () -> coded.decode(Base64.getDecoder().decode(word.text())));
        }
        Object value = Scalars.parse(type.kind(), word);
        if (value == null) {
            problems.expected(wanted(type), word);
        }
        return value;
    }

    private @Nullable Object readConstant(EnumType type, TextNode.Scalar word) {
        List<String> names = type.constantNames();
        int[] alike = names.contains(word.text())
                ? new int[] {names.indexOf(word.text())}
                : IntStream.range(0, names.size())
                        .filter(i -> names.get(i).equalsIgnoreCase(word.text()))
                        .toArray();
        if (alike.length != 1) {
            problems.unknown(word.place(), "constant", word.text(), names);
            return null;
        }
        return type.constants().get(alike[0]);
    }

    private @Nullable Object readRecord(RecordType type, List<ValueLayer> layers, @Nullable Object base) {
        List<Field> fields = type.fields();
        List<List<ValueLayer>> given = new ArrayList<>();
        fields.forEach(field -> given.add(new ArrayList<>()));
        boolean understood = true;
        for (ValueLayer layer : layers) {
            understood &= sortIntoFields(type, layer, given);
        }
        boolean hasFieldDefaults = IntStream.range(0, fields.size()).anyMatch(type::hasFieldDefault);
        Object whole =
                base != null || hasFieldDefaults ? base : type.defaultValue().orElse(null);
        Object[] values = whole == null ? new Object[fields.size()] : type.deconstruct(whole);
        List<String> missing = new ArrayList<>();
        // What has parts may be laid over its field's default, which the constructor gives only once it has the rest.
        List<Integer> later = new ArrayList<>();
        boolean allRead = true;
        for (int i = 0; i < values.length; i++) {
            Field field = fields.get(i);
            boolean usesDefault = whole == null && type.hasFieldDefault(i);
            if (given.get(i).isEmpty()) {
                if (values[i] == null && !usesDefault) {
                    values[i] = ownDefault(field.type());
                    if (values[i] == null) {
                        missing.add(field.name());
                    }
                }
            } else if (usesDefault && !(field.type() instanceof ScalarType)) {
                later.add(i);
            } else {
                values[i] = readField(field, given.get(i), values[i]);
                allRead &= values[i] != null;
            }
        }
        for (int i : later) {
            Object fieldDefault = allRead && missing.isEmpty() ? fieldDefault(type, values, i) : null;
            values[i] = readField(fields.get(i), given.get(i), fieldDefault);
            allRead &= values[i] != null;
        }
        TextNode node = last(layers).node();
        if (!missing.isEmpty() && understood && !partial) {
            problems.add(
                    node.place(),
                    "There is no value for " + String.join(", ", missing) + ". Give one, or give " + type
                            + " a @Default.");
        }
        // An abstract definition's values may make sense only together with those of its heirs.
        return partial || !allRead || !missing.isEmpty() ? null : made(type, node, () -> type.complete(values));
    }

    private @Nullable Object readField(Field field, List<ValueLayer> layers, @Nullable Object base) {
        return read(
                field.type(), layers, base, field.annotation(PrefabName.class).isPresent());
    }

    private static @Nullable Object fieldDefault(RecordType type, Object[] others, int place) {
        try {
            return type.deconstruct(type.complete(others))[place];
        } catch (RuntimeException refusal) {
            return null; // The default does not fit the other fields, so the text has to give a whole value.
        }
    }

    private static @Nullable Object ownDefault(ValueType type) {
        if (type instanceof RecordType record) {
            return record.defaultValue().orElse(null);
        }
        return type.kind() == Kind.OPTIONAL ? type.initialValue() : null;
    }

    private boolean sortIntoFields(RecordType type, ValueLayer layer, List<List<ValueLayer>> given) {
        if (!(layer.node() instanceof TextNode.Members object)) {
            if (layer.node() instanceof TextNode.Empty) {
                return true;
            } else if (hasShortForm(type)) {
                return given.get(0).add(layer);
            }
            problems.expected("an object with the fields " + fieldNames(type), layer.node());
            return false;
        }
        boolean understood = true;
        for (Map.Entry<String, TextNode> member : object.byKey().entrySet()) {
            int index = type.indexOf(member.getKey());
            if (index >= 0) {
                given.get(index).add(layer.part(member.getValue()));
            } else {
                problems.unknown(member.getValue().place(), "field", member.getKey(), fieldNames(type));
                understood = false;
            }
        }
        return understood;
    }

    /** Returns whether a record can be given as its only field. That must be no record again, or the descent might not end. */
    static boolean hasShortForm(RecordType type) {
        return type.fields().size() == 1 && !(type.fields().get(0).type() instanceof RecordType);
    }

    // A layer adds to those before it only while they name the same variant.
    private @Nullable Object readVariant(SealedType type, List<ValueLayer> layers, @Nullable Object base) {
        ValueType variant = null;
        List<ValueLayer> contents = new ArrayList<>();
        for (ValueLayer layer : layers) {
            TextNode node = layer.node();
            Map.Entry<String, TextNode> named;
            if (node instanceof TextNode.Scalar name) {
                named = Map.entry(name.text(), new TextNode.Empty(node.place()));
            } else if (node instanceof TextNode.Members object && object.byKey().size() == 1) {
                named = object.byKey().entrySet().iterator().next();
            } else {
                problems.expected("a variant of " + type + ", alone or as the only key of an object", node);
                return null;
            }
            ValueType next = catalog.variantsOf(type).find(named.getKey(), "variant", node.place(), problems);
            if (!Objects.equals(next, variant)) {
                contents.clear();
            }
            variant = next;
            contents.add(layer.part(named.getValue()));
        }
        return variant == null
                ? null
                : read(variant, contents, base != null && type.variantOf(base).equals(variant) ? base : null, false);
    }

    /** Returns whether it is an optional that is written as its value. One whose value may itself be null is a list. */
    static boolean isBare(CollectionType type) {
        return type.kind() == Kind.OPTIONAL
                && type.element().kind() != Kind.OPTIONAL
                && type.element().kind() != Kind.ENTITY;
    }

    // Layers merge, back to the last one that says that there is no value.
    private @Nullable Object readOptional(
            CollectionType type, List<ValueLayer> layers, @Nullable Object base, boolean namesPrefabs) {
        int from = layers.size();
        while (from > 0 && !(layers.get(from - 1).node() instanceof TextNode.Empty)) {
            from--;
        }
        if (from == layers.size()) {
            return type.initialValue();
        }
        Object inner = from == 0 && base != null
                ? type.elements(base).stream().findFirst().orElse(null)
                : null;
        Object value = read(type.element(), layers.subList(from, layers.size()), inner, namesPrefabs);
        return value == null ? null : type.construct(List.of(value));
    }

    private @Nullable Object readElements(CollectionType type, ValueLayer layer, boolean namesPrefabs) {
        TextNode node = layer.node();
        boolean lone = node instanceof TextNode.Scalar && type.kind() == Kind.OPTIONAL;
        if (!(node instanceof TextNode.Sequence || node instanceof TextNode.Empty || lone)) {
            problems.expected("a list", node);
            return null;
        }
        List<TextNode> items = node instanceof TextNode.Sequence list ? list.items() : lone ? List.of(node) : List.of();
        List<Object> elements = new ArrayList<>();
        Set<Object> seen = new TreeSet<>(type.element()::compare);
        for (TextNode item : items) {
            Object element = read(type.element(), List.of(layer.part(item)), null, namesPrefabs);
            if (element != null && type.kind() != Kind.LIST && !seen.add(element)) {
                problems.add(item.place(), "The set has this element already. Keep one of the two.");
            } else if (element != null) {
                elements.add(element);
            }
        }
        return elements.size() < items.size() ? null : made(type, node, () -> type.construct(elements));
    }

    private @Nullable Object readEntries(MapType type, ValueLayer layer, boolean namesPrefabs) {
        List<TextNode> pairs = new ArrayList<>();
        if (layer.node() instanceof TextNode.Sequence list) {
            pairs.addAll(list.items());
        } else {
            problems.members(layer.node())
                    .forEach((key, value) -> pairs.add(new TextNode.Sequence(
                            value.place(), List.of(new TextNode.Scalar(value.place(), key), value))));
        }
        Map<Object, Object> entries = new LinkedHashMap<>();
        Set<Object> seen = new TreeSet<>(type.key()::compare);
        for (TextNode node : pairs) {
            if (!(node instanceof TextNode.Sequence pair) || pair.items().size() != 2) {
                problems.expected("a [key, value] pair", node);
                continue;
            }
            Object key = read(type.key(), List.of(layer.part(pair.items().get(0))), null, namesPrefabs);
            Object value = read(type.value(), List.of(layer.part(pair.items().get(1))), null, namesPrefabs);
            if (key != null && !seen.add(key)) {
                problems.add(node.place(), "The map has this key already. Keep one of the two.");
            } else if (key != null && value != null) {
                entries.put(key, value);
            }
        }
        return entries.size() < pairs.size()
                ? null
                : made(type, layer.node(), () -> type.convert(entries, key -> key, value -> value));
    }

    /** Runs the game's own code, such as a constructor or a codec, which may refuse what the file says. */
    private @Nullable Object made(ValueType type, TextNode node, Supplier<Object> maker) {
        try {
            return maker.get();
        } catch (RuntimeException refusal) {
            problems.add(
                    node.place(),
                    type + " refuses this: " + Objects.toString(refusal.getMessage(), refusal.toString()));
            return null;
        }
    }

    private static String wanted(ValueType type) {
        return switch (type.kind()) {
            case UUID, BIG_INTEGER, BIG_DECIMAL, DURATION, INSTANT, BIT_SET -> "the text of one " + type;
            case ENTITY -> "the name of an entity";
            case ENUM -> "a constant of " + type;
            case CODED -> "the bytes of its codec in Base64";
            default -> Scalars.wanted(type.kind());
        };
    }

    private static List<String> fieldNames(RecordType type) {
        return type.fields().stream().map(Field::name).collect(Collectors.toList());
    }

    private static ValueLayer last(List<ValueLayer> layers) {
        return layers.get(layers.size() - 1);
    }
}
