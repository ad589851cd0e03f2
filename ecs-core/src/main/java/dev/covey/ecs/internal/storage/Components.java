package dev.covey.ecs.internal.storage;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The component types that a world has met, by handle, by class and by stable name. No two have one stable name.
 */
public final class Components {
    private final AccessGuard guard;

    private final IdentityHashMap<Class<?>, ComponentInfo> byClass = new IdentityHashMap<>();
    private final Map<String, ComponentInfo> byName = new TreeMap<>();
    private final List<Consumer<ComponentInfo>> listeners = new ArrayList<>();
    // The types that are made at run time, whose handles have no number.
    private final IdentityHashMap<TypeHandle<?>, ComponentInfo> added = new IdentityHashMap<>();
    private @Nullable ComponentInfo[] byHandle = new ComponentInfo[0];
    private ComponentInfo[] sparse = new ComponentInfo[0];
    private boolean closedToAdditions;
    private boolean hasLocalTransform;

    // Lookups come in runs of one class, and a hit here lets the JIT lift the lookup out of the caller's loop. It is an
    // index because a miss would otherwise pay the collector's write barrier.
    // It starts at none, as the first type may be a run-time one, which no class stands for.
    private int lastId = Integer.MAX_VALUE;
    private ComponentInfo[] byId = new ComponentInfo[0];

    Components(AccessGuard guard) {
        this.guard = guard;
    }

    /** Adds a listener for each component that the world meets from now on, before any entity has it. */
    public void onRegister(Consumer<ComponentInfo> listener) {
        listeners.add(listener);
    }

    public ComponentInfo of(Class<?> type) {
        return lastId < byId.length && byId[lastId].isOf(type) ? byId[lastId] : lookUp(type);
    }

    public ComponentInfo of(TypeHandle<?> handle) {
        ComponentInfo known = handle.id() < byHandle.length ? byHandle[handle.id()] : null;
        return known != null ? known : lookUp(handle);
    }

    public ComponentInfo ofValue(Object value) {
        return of(TypeHandles.ofComponent(value));
    }

    /** Admits a type that was made at run time. Unlike a compiled one it cannot be met first in a file, so none is used before. */
    public void add(TypeHandle<?> handle) {
        if (closedToAdditions) {
            throw new ConfigurationException("Cannot add " + handle + ": a plugin drives this app's ticks, and has"
                    + " settled its types with other machines. Add the type before that plugin.");
        }
        added.put(handle, register(handle));
    }

    public Set<TypeHandle<?>> added() {
        return added.keySet();
    }

    public void closeToAdditions() {
        closedToAdditions = true;
    }

    public boolean hasLocalTransform() {
        return hasLocalTransform;
    }

    public @Nullable ComponentInfo named(String name) {
        return byName.get(name);
    }

    /** Returns the components, sorted by name. */
    public Collection<ComponentInfo> all() {
        return byName.values();
    }

    /** Returns the components that live in sparse sets, sorted by name. */
    public ComponentInfo[] sparse() {
        return sparse;
    }

    private ComponentInfo lookUp(Class<?> type) {
        ComponentInfo known = byClass.get(type);
        ComponentInfo component = known != null ? known : register(type);
        lastId = component.id();
        return component;
    }

    private ComponentInfo lookUp(TypeHandle<?> handle) {
        if (handle.id() != 0 || !handle.type().is(Trait.COMPONENT)) {
            return register(handle);
        }
        ComponentInfo known = added.get(handle);
        if (known == null) {
            throw new InvalidDataException(
                    byName.containsKey(handle.type().name())
                            ? "This app has another description of " + handle + ". Use its own, or migrate with a save."
                            : "This app has no type " + handle + ". Give it to app.addComponentTypes first.");
        }
        return known;
    }

    private ComponentInfo register(Class<?> type) {
        ComponentInfo component = of(TypeHandles.require(type, Trait.COMPONENT));
        byClass.put(type, component);
        return component;
    }

    private ComponentInfo register(TypeHandle<?> handle) {
        String name = handle.type().name();
        if (!handle.type().is(Trait.COMPONENT)) {
            throw new InvalidDataException(name + " is not a component.");
        }
        ComponentInfo namesake = byName.get(name);
        if (namesake != null) {
            TypeHandles.requireSame(name, namesake.handle(), handle);
            return namesake;
        }
        ComponentInfo component = new ComponentInfo(byName.size(), TypeHandles.erased(handle), guard);
        byName.put(name, component);
        hasLocalTransform |= component.isLocalTransform();
        byId = Arrays.copyOf(byId, byName.size());
        byId[component.id()] = component;
        byHandle = Arrays.copyOf(byHandle, Math.max(byHandle.length, handle.id() + 1));
        byHandle[handle.id()] = handle.id() == 0 ? null : component;
        if (component.isSparse()) {
            sparse = byName.values().stream().filter(ComponentInfo::isSparse).toArray(ComponentInfo[]::new);
        }
        for (Consumer<ComponentInfo> listener : listeners) {
            listener.accept(component);
        }
        return component;
    }
}
