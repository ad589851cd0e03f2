package dev.covey.ecs.internal.system;

import dev.covey.ecs.internal.message.Likeness;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.platform.Lexicographic;
import dev.covey.ecs.reflect.ValueType;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The components that an entity began with, by which a re-run's spawn is known for a repeat. */
final class Birth {
    final long entity;
    private final ComponentInfo[] components;

    // Transient components can be any object, and are not compared.
    private final Object[] values;

    Birth(Storage storage, long entity) {
        this.entity = entity;
        components = storage.componentsOf(entity).stream()
                .sorted(Comparator.comparingInt(ComponentInfo::id))
                .toArray(ComponentInfo[]::new);
        values = Stream.of(components)
                .map(component -> component.isTransient()
                        ? component
                        : TypeHandles.detach(component.handle(), storage.get(entity, component)))
                .toArray();
    }

    int compare(Birth other) {
        int order = Lexicographic.compare(components, other.components, Comparator.comparingInt(ComponentInfo::id));
        for (int i = 0; order == 0 && i < components.length; i++) {
            order = components[i].isTransient() ? 0 : typeAt(i).compare(values[i], other.values[i]);
        }
        return order;
    }

    boolean isLike(Birth other) {
        return Arrays.equals(components, other.components)
                && IntStream.range(0, components.length)
                        .filter(i -> !components[i].isTransient())
                        .allMatch(i -> Likeness.areAlike(typeAt(i), values[i], other.values[i]));
    }

    private ValueType typeAt(int index) {
        return components[index].type().valueType();
    }
}
