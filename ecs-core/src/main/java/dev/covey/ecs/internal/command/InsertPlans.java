package dev.covey.ecs.internal.command;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.runtime.RuntimeValue;
import dev.covey.ecs.spi.TypeHandle;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the plan for a sequence of values, through a trie of their classes. The values of run-time types all have one class, so their
 * handles lead further from where the classes end. Such a plan is never the {@link #last}, which is checked by class alone.
 */
public final class InsertPlans {
    private static final Object GIVEN = new Object();

    private final Storage storage;
    private final Map<ComponentInfo, Map<ComponentInfo, Object>> declared = new HashMap<>();
    private Map<TypeHandle<Object>, List<TypeHandle<Object>>> registered = Map.of();
    private final Map<Mirroring, InsertPlan> mirrored = new HashMap<>();
    private final Map<SceneRecipe, ScenePlans> ofScenes = new WeakHashMap<>();
    private Node root = new Node();
    private @Nullable InsertPlan last;
    private @Nullable ScenePlans lastScene;
    private @Nullable InsertPlan undecided;

    InsertPlans(Storage storage) {
        this.storage = storage;
    }

    /** Appends the values to a list, with every bundle replaced by its components. */
    public static List<Object> flatten(Object[] values, int from, int count, List<Object> flat) {
        for (int i = from; i < from + count; i++) {
            RecordType bundle = bundleType(TypeHandles.classOf(values[i], "component"));
            if (bundle == null) {
                flat.add(values[i]);
            } else {
                Object[] parts = bundle.deconstruct(values[i]);
                flatten(parts, 0, parts.length, flat);
            }
        }
        return flat;
    }

    /**
     * Makes one component bring another, with this value, whenever the entity lacks it.
     *
     * @throws ConfigurationException if it has been given another value, or an entity has the one without the other
     */
    public void require(ComponentInfo component, Object value) {
        ComponentInfo required = storage.components().ofValue(value);
        Object stored = TypeHandles.detach(required.handle(), value);
        Object earlier = declared.getOrDefault(component, Map.of()).get(required);
        if (earlier != null && !isSame(required, earlier, stored)) {
            throw new ConfigurationException(component + " already requires " + required + " with another value: "
                    + Text.printable(earlier + ", not " + stored) + ". Register the requirement once.");
        }
        if (earlier == null) {
            Map<ComponentInfo, Object> brought = new LinkedHashMap<>();
            addRequired(new ArrayList<>(List.of(component)), Map.of(required, stored), brought);
            brought.keySet().removeAll(requirementsOf(component).keySet());
            requireHoldersHave(component, brought.keySet());
            declared.computeIfAbsent(component, unused -> new LinkedHashMap<>()).put(required, stored);
            Map<TypeHandle<Object>, List<TypeHandle<Object>>> handles = new HashMap<>();
            declared.forEach((holder, values) -> handles.put(
                    holder.handle(),
                    values.keySet().stream().map(ComponentInfo::handle).toList()));
            registered = Map.copyOf(handles);
            invalidate();
        }
    }

    /** Returns the requirements that were given to {@link #require}, as a value that a snapshot can hold. */
    public Map<TypeHandle<Object>, List<TypeHandle<Object>>> registered() {
        return registered;
    }

    /**
     * Returns all that a component brings, directly or through other requirements, with the value of each, in the
     * order in which an insert adds them. The values are shared: copy one before changing it.
     */
    public Map<ComponentInfo, Object> requirementsOf(ComponentInfo component) {
        Map<ComponentInfo, Object> required = new LinkedHashMap<>();
        addRequired(new ArrayList<>(List.of(component)), requiredBy(component), required);
        return required;
    }

    /** Forgets every plan, because what a component sets off has changed. */
    public void invalidate() {
        root = new Node();
        last = null;
        mirrored.clear();
        ofScenes.clear();
        lastScene = null;
    }

    /** Returns the plan that was used last, which is nearly always the one that is wanted next. */
    @Nullable
    InsertPlan last() {
        return last;
    }

    InsertPlan of(Object[] values, int from, int count) {
        InsertPlan plan = last;
        return plan != null && plan.matches(values, from, count) ? plan : lookUp(values, from, count);
    }

    /** Returns the plan that each member of a scene had last time, if any. Its members differ, so one last plan would not do. */
    InsertPlan[] lastOf(SceneRecipe scene) {
        ScenePlans known = lastScene;
        if (known == null || known.scene().get() != scene) {
            known = ofScenes.computeIfAbsent(
                    scene, first -> new ScenePlans(new WeakReference<>(first), new InsertPlan[first.size()]));
            lastScene = known;
        }
        return known.byPlace();
    }

    /** Returns the plan for a member of a scene, and keeps it among those of {@link #lastOf}. */
    InsertPlan ofMember(InsertPlan[] likely, int place, Object[] values) {
        InsertPlan plan = likely[place];
        if (plan == null || !plan.matches(values, 0, values.length)) {
            plan = of(values, 0, values.length);
            if (plan == last) { // Only such a plan is told by the classes alone.
                likely[place] = plan;
            }
        }
        return plan;
    }

    /** Takes the class and not the value, which the JIT can then keep off the heap. */
    InsertPlan of(Class<?> type) {
        InsertPlan plan = last;
        return plan != null && plan.onlyClass == type ? plan : lookUp(type);
    }

    /** Returns the plan for one value of a component. */
    InsertPlan of(ComponentInfo component) {
        return component.handle().id() == 0
                ? lookUp(new Object[] {component.type().valueType().initialValue()}, 0, 1)
                : of(component.type().javaClass());
    }

    /** Returns a plan for the same classes that adds only what {@code Replica.insert} does. */
    InsertPlan mirrored(InsertPlan plan, Set<? extends TypeHandle<?>> replicated, boolean predicted) {
        return mirrored.computeIfAbsent(new Mirroring(plan, predicted), unused -> {
            List<ComponentInfo> kept = new ArrayList<>(List.of(plan.components).subList(0, plan.classes.length));
            for (int i = 0; i < kept.size(); i++) {
                ComponentInfo holder = kept.get(i);
                boolean isOwn = predicted || i >= plan.classes.length;
                for (ComponentInfo required : requiredBy(holder).keySet()) {
                    boolean wanted = isOwn
                            || required.isTransient()
                            || declared.getOrDefault(holder, Map.of()).containsKey(required);
                    if (wanted && !replicated.contains(required.handle()) && !kept.contains(required)) {
                        kept.add(required);
                    }
                }
            }
            Map<ComponentInfo, Object> contents = new LinkedHashMap<>();
            for (int i = 0; i < plan.components.length; i++) {
                contents.put(plan.components[i], plan.defaults[i]);
            }
            contents.keySet().retainAll(kept);
            return new InsertPlan(plan.classes, false, contents, storage);
        });
    }

    private InsertPlan lookUp(Class<?> type) {
        Node node = root.followedBy(type);
        if (node.plan == null) {
            if (hasRuntimeValue(type)) {
                return undecided();
            }
            node.plan = create(new Class<?>[] {type}, null, 0);
        }
        last = node.plan;
        return node.plan;
    }

    private InsertPlan lookUp(Object[] values, int from, int count) {
        Node node = root;
        for (int i = from; i < from + count; i++) {
            node = node.followedBy(TypeHandles.classOf(values[i], "component"));
        }
        if (node.plan == null) {
            Class<?>[] classes = new Class<?>[count];
            for (int i = 0; i < count; i++) {
                classes[i] = values[from + i].getClass();
            }
            if (hasRuntimeValue(classes)) {
                return lookUpByHandles(node, classes, values, from);
            }
            node.plan = create(classes, null, 0);
        }
        last = node.plan;
        return node.plan;
    }

    private InsertPlan lookUpByHandles(Node ofClasses, Class<?>[] classes, Object[] values, int from) {
        Node node = ofClasses;
        for (int i = from; i < from + classes.length; i++) {
            if (values[i] instanceof RuntimeValue value) {
                node = node.followedBy(value.type());
            }
        }
        if (node.plan == null) {
            node.plan = create(classes, values, from);
        }
        return node.plan;
    }

    /** Returns a plan that allows no short cut, so that the caller comes back with the value. */
    private InsertPlan undecided() {
        if (undecided == null) {
            undecided = new InsertPlan(new Class<?>[] {RuntimeValue.class}, false, Map.of(), storage);
        }
        return undecided;
    }

    private static boolean hasRuntimeValue(Class<?>... classes) {
        for (Class<?> type : classes) {
            if (!Record.class.isAssignableFrom(type)
                    && type == RuntimeValue.class) { // In this order, a game of records never loads that class.
                return true;
            }
        }
        return false;
    }

    private static boolean isSame(ComponentInfo component, Object one, Object other) {
        return one.equals(other)
                || (!component.isTransient() && component.type().valueType().compare(one, other) == 0);
    }

    private void requireHoldersHave(ComponentInfo component, Set<ComponentInfo> required) {
        Stream<Table> holders = component.isSparse()
                ? Stream.of(Realm.values())
                        .map(realm -> component.sparseSet(realm).dense())
                : storage.tables().sorted().stream().filter(table -> table.column(component) != null);
        holders.flatMapToLong(table -> Arrays.stream(table.entities(), 0, table.size()))
                .forEach(holder -> required.forEach(other -> {
                    if (!storage.has(holder, other)) {
                        throw new ConfigurationException("Cannot make " + component + " require " + other + ": entity "
                                + Keys.text(holder) + " already has the one without the other. Register the requirement"
                                + " before spawning or loading, or give those entities " + other + " first.");
                    }
                }));
    }

    /** Takes the values too, if their classes do not tell their types. */
    private InsertPlan create(Class<?>[] classes, Object @Nullable [] values, int from) {
        for (Class<?> type : classes) {
            if (bundleType(type) != null) {
                return new InsertPlan(classes, true, Map.of(), storage);
            }
        }
        Map<ComponentInfo, Object> contents = new LinkedHashMap<>();
        for (int i = 0; i < classes.length; i++) {
            ComponentInfo given = values == null
                    ? storage.components().of(classes[i])
                    : storage.components().ofValue(values[from + i]);
            if (contents.put(given, GIVEN) != null) {
                throw new InvalidDataException(given.simpleName()
                        + " is given twice. An entity has one component of a type: keep one, or hold a list in it.");
            }
        }
        for (ComponentInfo given : List.copyOf(contents.keySet())) {
            if (!given.handle().required().isEmpty() || declared.containsKey(given)) {
                addRequired(new ArrayList<>(List.of(given)), requiredBy(given), contents);
            }
        }
        return new InsertPlan(classes, false, contents, storage);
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
        for (Class<?> type : component.handle().required()) {
            ComponentInfo other = storage.components().of(type);
            required.put(other, other.type().valueType().initialValue());
        }
        required.putAll(declared.getOrDefault(component, Map.of()));
        return required;
    }

    private static @Nullable RecordType bundleType(Class<?> type) {
        TypeHandle<Object> handle = TypeHandles.find(type).orElse(null);
        return handle != null && handle.type().is(Trait.BUNDLE)
                ? (RecordType) handle.type().valueType()
                : null;
    }

    private record Mirroring(InsertPlan plan, boolean predicted) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record ScenePlans(WeakReference<SceneRecipe> scene, InsertPlan[] byPlace) {}

    private static final class Node {
        private final IdentityHashMap<Object, Node> longer = new IdentityHashMap<>(2);

        @Nullable
        InsertPlan plan;

        Node followedBy(Object type) {
            Node next = longer.get(type);
            if (next == null) {
                next = new Node();
                longer.put(type, next);
            }
            return next;
        }
    }
}
