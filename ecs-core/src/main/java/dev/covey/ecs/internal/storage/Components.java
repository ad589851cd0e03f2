package dev.covey.ecs.internal.storage;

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
    private @Nullable ComponentInfo[] byHandle = new ComponentInfo[0];
    private ComponentInfo[] sparse = new ComponentInfo[0];

    // Lookups come in runs of one class, and a hit here lets the JIT lift the lookup out of the caller's loop. It is an
    // index because a miss would otherwise pay the collector's write barrier.
    private int lastId;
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
        return known != null ? known : register(handle);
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
        byId = Arrays.copyOf(byId, byName.size());
        byId[component.id()] = component;
        byHandle = Arrays.copyOf(byHandle, Math.max(byHandle.length, handle.id() + 1));
        byHandle[handle.id()] = component;
        if (component.isSparse()) {
            sparse = byName.values().stream().filter(ComponentInfo::isSparse).toArray(ComponentInfo[]::new);
        }
        for (Consumer<ComponentInfo> listener : listeners) {
            listener.accept(component);
        }
        return component;
    }
}
