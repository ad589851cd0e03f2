package dev.covey.net.internal.client;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Transient;
import dev.covey.ecs.World;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The components of the predicted entities after each recent tick. */
final class PredictionHistory {
    private final World world;
    private final TreeMap<Long, Map<Entity, List<Object>>> byTick = new TreeMap<>();

    PredictionHistory(World world) {
        this.world = world;
    }

    void record(long tick, Collection<Entity> confirmed, Collection<Entity> spawned) {
        Map<Entity, List<Object>> state = new HashMap<>();
        Stream.concat(confirmed.stream(), spawned.stream())
                .filter(world::isAlive)
                .forEach(entity -> state.put(entity, simulatedComponents(entity)));
        byTick.put(tick, state);
        byTick.headMap(tick - InputClock.MAX_LEAD_TICKS - 1).clear();
    }

    /** Returns the entities that were alive after a tick, or null if that tick was not recorded. */
    @Nullable
    Map<Entity, List<Object>> at(long tick) {
        return byTick.get(tick);
    }

    /** Returns one of an entity's components after a tick, or null. */
    @Nullable
    Object valueAt(long tick, Entity entity, Class<?> component) {
        return byTick.getOrDefault(tick, Map.of()).getOrDefault(entity, List.of()).stream()
                .filter(component::isInstance)
                .findFirst()
                .orElse(null);
    }

    void rename(Entity former, Entity heir) {
        for (Map<Entity, List<Object>> state : byTick.values()) {
            List<Object> values = state.remove(former);
            if (values != null) {
                state.put(heir, values);
            }
        }
    }

    void forgetBefore(long tick) {
        byTick.headMap(tick).clear();
    }

    void clear() {
        byTick.clear();
    }

    List<Object> simulatedComponents(Entity entity) {
        return world.componentsOf(entity).stream()
                .filter(value -> !value.getClass().isAnnotationPresent(Transient.class))
                .toList();
    }
}
