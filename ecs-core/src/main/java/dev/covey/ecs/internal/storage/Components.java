package dev.covey.ecs.internal.storage;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeBinding;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The component types that a world has met. */
public final class Components {
    private final Guard guard;
    private final Epoch epoch;
    private final IdentityHashMap<Class<?>, ComponentInfo> byClass = new IdentityHashMap<>();
    private final Map<String, ComponentInfo> byName = new TreeMap<>();
    private ComponentInfo[] sparse = new ComponentInfo[0];

    Components(Guard guard, Epoch epoch) {
        this.guard = guard;
        this.epoch = epoch;
    }

    public ComponentInfo of(Class<?> type) {
        ComponentInfo component = byClass.get(type);
        return component != null ? component : register(type);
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

    private ComponentInfo register(Class<?> type) {
        TypeBinding<Object> binding = Bindings.require(type, Trait.COMPONENT);
        String name = binding.type().name();
        ComponentInfo component = byName.get(name);
        if (component == null) {
            component = new ComponentInfo(byName.size(), binding, guard, epoch);
            byName.put(name, component);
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
