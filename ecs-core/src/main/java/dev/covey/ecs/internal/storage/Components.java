package dev.covey.ecs.internal.storage;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeBinding;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The component types that a world has met. */
public final class Components {
    private final Guard guard;

    private final IdentityHashMap<Class<?>, ComponentInfo> byClass = new IdentityHashMap<>();
    private final Map<String, ComponentInfo> byName = new TreeMap<>();
    private ComponentInfo[] sparse = new ComponentInfo[0];

    // Lookups come in runs of one class, and a hit here lets the JIT lift the lookup out of the caller's loop. It is an
    // index because a miss would otherwise pay the collector's write barrier.
    private int lastId;
    private ComponentInfo[] byId = new ComponentInfo[0];

    Components(Guard guard) {
        this.guard = guard;
    }

    public ComponentInfo of(Class<?> type) {
        return lastId < byId.length && byId[lastId].javaClass() == type ? byId[lastId] : lookUp(type);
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

    public static InvalidDataException duplicateName(String name, DataType<?> one, DataType<?> other) {
        return new InvalidDataException(one.javaClass().getName() + " and "
                + other.javaClass().getName() + " both have the stable name " + name + ". Change a @StableName.");
    }

    private ComponentInfo lookUp(Class<?> type) {
        ComponentInfo known = byClass.get(type);
        ComponentInfo component = known != null ? known : register(type);
        lastId = component.id();
        return component;
    }

    private ComponentInfo register(Class<?> type) {
        TypeBinding<Object> binding = Bindings.require(type, Trait.COMPONENT);
        String name = binding.type().name();
        ComponentInfo component = byName.get(name);
        if (component == null) {
            component = new ComponentInfo(byName.size(), binding, guard);
            byName.put(name, component);
            byId = Arrays.copyOf(byId, byName.size());
            byId[component.id()] = component;
            if (component.isSparse()) {
                sparse =
                        byName.values().stream().filter(ComponentInfo::isSparse).toArray(ComponentInfo[]::new);
            }
        } else if (component.type().javaClass() != binding.type().javaClass()) {
            throw duplicateName(name, component.type(), binding.type());
        }
        byClass.put(type, component);
        return component;
    }
}
