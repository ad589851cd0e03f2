package dev.covey.definitions.internal.document;

import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.TextNode;
import dev.covey.definitions.internal.syntax.TextPlace;
import dev.covey.definitions.internal.syntax.ValueBudget;
import dev.covey.definitions.internal.value.FieldTypeText;
import dev.covey.definitions.internal.value.ShortNames;
import dev.covey.definitions.internal.value.TypeCatalog;
import dev.covey.definitions.internal.value.ValueLayer;
import dev.covey.definitions.internal.value.ValueReader;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.reflect.AnnotationType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.ecs.runtime.RuntimeTypeBuilder;
import dev.covey.ecs.spi.TypeHandle;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the component types that files declare. A later source adds fields to a type, or changes them key by key. */
public final class TypeDeclarations {
    private final ProblemList problems;
    private final ShortNames<Class<? extends Annotation>> annotations;
    private final ValueReader defaults;
    private final Map<String, Declared> byName = new TreeMap<>();

    /** @param allowed the annotations that a file may name */
    public TypeDeclarations(List<Class<? extends Annotation>> allowed, ProblemList problems) {
        this.problems = problems;
        annotations = new ShortNames<>(allowed, AnnotationType::nameOf, "");
        defaults =
                new ValueReader(new TypeCatalog(List.of(), ""), problems, new ValueBudget(problems), name -> {}, false);
    }

    public void addSource(List<TextNode> documents) {
        Map<String, TextPlace> inThisSource = new HashMap<>();
        for (TextNode document : documents) {
            problems.members(problems.members(document).get(Keywords.TYPES)).forEach((name, node) -> {
                TextPlace twin = inThisSource.putIfAbsent(name, node.place());
                if (twin != null) {
                    problems.add(
                            node.place(),
                            "This type is already declared at " + twin
                                    + ". Rename one, or patch it from a later folder.");
                } else {
                    byName.computeIfAbsent(name, unused -> new Declared(node.place()))
                            .add(problems.members(node, Keywords.OF_TYPE));
                }
            });
        }
    }

    /**
     * Returns the types that the app lacks. A field that has a problem is left out.
     *
     * @param starting whether the app can still take new ones
     */
    public List<RuntimeType> build(List<TypeHandle<?>> known, boolean starting) {
        Map<String, TypeHandle<?>> taken = new HashMap<>();
        known.forEach(type -> taken.put(type.type().name(), type));
        List<RuntimeType> fresh = new ArrayList<>();
        byName.forEach((name, declared) -> reporting(declared.place, () -> {
            RuntimeType type = build(name, declared);
            TypeHandle<?> namesake = taken.get(name);
            if (namesake == null && starting) {
                fresh.add(type);
            } else if (!type.equals(namesake)) {
                problems.add(
                        declared.place,
                        starting
                                ? "The game has another type of this name. Begin the name with that of the mod."
                                : "Types are made when the plugin is added, and this one is new or has changed. Start the game again.");
            }
        }));
        if (fresh.size() > RuntimeType.MAX_TYPES) {
            throw problems.stop(
                    Objects.requireNonNull(byName.get(fresh.get(0).name())).place,
                    "There are too many types: types=" + fresh.size() + " limit=" + RuntimeType.MAX_TYPES
                            + ". Let similar things share one.");
        }
        return fresh;
    }

    private RuntimeType build(String name, Declared declared) {
        RuntimeTypeBuilder builder = RuntimeType.builder(name);
        if (problems.flag(declared.keys.get(Keywords.SPARSE), false)) {
            builder.sparse();
        }
        if (problems.flag(declared.keys.get(Keywords.IMMUTABLE), false)) {
            builder.immutable();
        }
        annotate(declared.keys.get(Keywords.ANNOTATIONS), builder::annotate);
        declared.fields.forEach((field, given) -> reporting(given.place, () -> {
            if (addField(builder, field, given)) {
                annotate(
                        given.keys.get(Keywords.ANNOTATIONS),
                        (annotation, members) -> builder.annotateField(field, annotation, members));
            }
        }));
        return builder.build();
    }

    private boolean addField(RuntimeTypeBuilder builder, String name, Declared field) {
        TextNode typeNode = field.keys.get(Keywords.TYPE);
        TextNode choices = field.keys.get(Keywords.CHOICES);
        if ((typeNode == null) == (choices == null)) {
            problems.add(field.place, "A field has either a type or choices. Give one of the two.");
            return false;
        } else if (typeNode == null) {
            List<String> names =
                    problems.names(choices).stream().map(TextNode.Scalar::text).collect(Collectors.toList());
            Object first = names.isEmpty() ? "" : defaultOf(new EnumType(name, names, names), field);
            builder.choice(name, names, first == null ? names.get(0) : (String) first);
            return true;
        }
        ValueType type = FieldTypeText.read(typeNode, problems);
        if (type != null) {
            builder.field(name, type, Objects.requireNonNullElse(defaultOf(type, field), type.initialValue()));
        }
        return type != null;
    }

    private @Nullable Object defaultOf(ValueType type, Declared field) {
        TextNode given = field.keys.get(Keywords.DEFAULT);
        return given == null
                ? type.initialValue()
                : defaults.value(type, List.of(new ValueLayer(given, entity -> {
                    problems.add(entity.place(), "A default cannot name an entity. Give it in a prefab.");
                    return null;
                })));
    }

    private void annotate(@Nullable TextNode given, BiConsumer<Class<? extends Annotation>, Map<String, ?>> target) {
        problems.members(given).forEach((name, node) -> {
            if (!annotations.has(name)) {
                problems.add(node.place(), notAllowed(name));
                return;
            }
            Class<? extends Annotation> annotation =
                    annotations.find(name, "allowed annotation", node.place(), problems);
            if (annotation != null) {
                reporting(node.place(), () -> target.accept(annotation, membersOf(annotation, node)));
            }
        });
    }

    private String notAllowed(String name) {
        String allowed = annotations.all().stream()
                .map(annotation -> annotations.shortest(AnnotationType.nameOf(annotation)))
                .collect(Collectors.joining(", "));
        return "There is no allowed annotation " + ProblemList.quote(name) + ". Use one of " + allowed
                + ", or have the game pass its class to plugin.allowing.";
    }

    private Map<String, Object> membersOf(Class<? extends Annotation> annotation, TextNode node) {
        Map<String, ScalarType> types = new TreeMap<>();
        AnnotationType.of(annotation)
                .members()
                .forEach((name, member) -> ScalarType.of(member).ifPresent(type -> types.put(name, type)));
        Map<String, Object> members = new HashMap<>();
        problems.members(node, List.copyOf(types.keySet())).forEach((name, text) -> {
            ScalarType type = types.get(name);
            if (type != null) {
                Object value = defaults.value(type, List.of(new ValueLayer(text, entity -> null)));
                members.put(name, Objects.requireNonNullElse(value, type.initialValue()));
            }
        });
        return members;
    }

    private void reporting(TextPlace place, Runnable step) {
        try {
            step.run();
        } catch (InvalidDataException | LimitException refusal) {
            problems.add(place, String.valueOf(refusal.getMessage()));
        }
    }

    /** What the sources say of a type, or of one of its fields. */
    private final class Declared {
        final TextPlace place;
        final Map<String, TextNode> keys = new HashMap<>();
        final Map<String, Declared> fields = new LinkedHashMap<>();

        Declared(TextPlace place) {
            this.place = place;
        }

        void add(Map<String, TextNode> body) {
            keys.putAll(body);
            problems.members(body.get(Keywords.FIELDS))
                    .forEach((name, node) -> fields.computeIfAbsent(name, unused -> new Declared(node.place()))
                            .keys
                            .putAll(
                                    node instanceof TextNode.Scalar
                                            ? Map.of(Keywords.TYPE, node)
                                            : problems.members(node, Keywords.OF_FIELD)));
        }
    }
}
