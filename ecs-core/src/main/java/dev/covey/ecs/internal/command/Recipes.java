package dev.covey.ecs.internal.command;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.storage.Bindings;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeBinding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the recipe for a sequence of values, through a trie of their classes. */
public final class Recipes {
    private static final Object GIVEN = new Object();

    private final Storage storage;
    private final Map<ComponentInfo, Map<ComponentInfo, Object>> declared = new HashMap<>();
    private Node root = new Node();
    private @Nullable Recipe last;

    Recipes(Storage storage) {
        this.storage = storage;
    }

    /** Appends the values to a list, with every bundle replaced by its components. */
    public static List<Object> flatten(Object[] values, int from, int count, List<Object> flat) {
        for (int i = from; i < from + count; i++) {
            RecordType bundle = bundleType(Bindings.classOf(values[i], "component"));
            if (bundle == null) {
                flat.add(values[i]);
            } else {
                Object[] parts = bundle.deconstruct(values[i]);
                flatten(parts, 0, parts.length, flat);
            }
        }
        return flat;
    }

    /** Makes one component bring another, with this value, whenever the entity lacks it. */
    public void require(ComponentInfo component, Object value) {
        ComponentInfo required = storage.components().of(value.getClass());
        addRequired(new ArrayList<>(List.of(component)), Map.of(required, value), new LinkedHashMap<>());
        declared.computeIfAbsent(component, unused -> new LinkedHashMap<>())
                .put(required, Bindings.detach(required.binding(), value));
        invalidate();
    }

    /** Forgets every recipe, because what a component sets off has changed. */
    public void invalidate() {
        root = new Node();
        last = null;
    }

    /** Returns the recipe that was used last, which is nearly always the one that is wanted next. */
    @Nullable
    Recipe last() {
        return last;
    }

    Recipe of(Object[] values, int from, int count) {
        Recipe recipe = last;
        return recipe != null && recipe.matches(values, from, count) ? recipe : lookUp(values, from, count);
    }

    /** Takes the class and not the value, which the JIT can then keep off the heap. */
    Recipe of(Class<?> type) {
        Recipe recipe = last;
        return recipe != null && recipe.onlyClass == type ? recipe : lookUp(type);
    }

    private Recipe lookUp(Class<?> type) {
        Node node = root.followedBy(type);
        if (node.recipe == null) {
            node.recipe = create(new Class<?>[] {type});
        }
        last = node.recipe;
        return node.recipe;
    }

    private Recipe lookUp(Object[] values, int from, int count) {
        Node node = root;
        for (int i = from; i < from + count; i++) {
            node = node.followedBy(Bindings.classOf(values[i], "component"));
        }
        if (node.recipe == null) {
            node.recipe = create(Arrays.stream(values, from, from + count)
                    .map(Object::getClass)
                    .toArray(Class<?>[]::new));
        }
        last = node.recipe;
        return node.recipe;
    }

    private Recipe create(Class<?>[] classes) {
        if (Stream.of(classes).anyMatch(type -> bundleType(type) != null)) {
            return new Recipe(classes, true, Map.of(), storage);
        }
        Map<ComponentInfo, Object> contents = new LinkedHashMap<>();
        for (Class<?> type : classes) {
            if (contents.put(storage.components().of(type), GIVEN) != null) {
                throw new InvalidDataException(type.getSimpleName()
                        + " is given twice. An entity has one component of a type: keep one, or hold a list in it.");
            }
        }
        for (ComponentInfo given : List.copyOf(contents.keySet())) {
            addRequired(new ArrayList<>(List.of(given)), requiredBy(given), contents);
        }
        return new Recipe(classes, false, contents, storage);
    }

    private void addRequired(
            List<ComponentInfo> path, Map<ComponentInfo, Object> required, Map<ComponentInfo, Object> contents) {
        required.forEach(contents::putIfAbsent);
        for (ComponentInfo next : required.keySet()) {
            boolean loops = path.contains(next);
            path.add(next);
            if (loops) {
                throw new ConfigurationException("Components require each other: "
                        + path.stream().map(ComponentInfo::name).collect(Collectors.joining(" -> "))
                        + ". Remove one requirement, or use a bundle.");
            }
            addRequired(path, requiredBy(next), contents);
            path.remove(path.size() - 1);
        }
    }

    private Map<ComponentInfo, Object> requiredBy(ComponentInfo component) {
        Map<ComponentInfo, Object> required = new LinkedHashMap<>();
        for (Class<?> type : component.binding().required()) {
            ComponentInfo other = storage.components().of(type);
            required.put(other, other.type().valueType().initialValue());
        }
        required.putAll(declared.getOrDefault(component, Map.of()));
        return required;
    }

    private static @Nullable RecordType bundleType(Class<?> type) {
        TypeBinding<Object> binding = Bindings.find(type).orElse(null);
        return binding != null && binding.type().is(Trait.BUNDLE)
                ? (RecordType) binding.type().valueType()
                : null;
    }

    private static final class Node {
        private final IdentityHashMap<Class<?>, Node> longer = new IdentityHashMap<>(2);

        @Nullable
        Recipe recipe;

        Node followedBy(Class<?> type) {
            Node next = longer.get(type);
            return next != null ? next : longer.computeIfAbsent(type, unused -> new Node());
        }
    }
}
