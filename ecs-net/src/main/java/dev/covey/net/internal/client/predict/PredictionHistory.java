package dev.covey.net.internal.client.predict;

import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.net.internal.client.clock.InputClock;
import dev.covey.net.internal.schema.Schema;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The replicated components of the predicted entities after each recent tick. */
public final class PredictionHistory {
    private final World world;
    private final Schema schema;
    private final TreeMap<Long, Map<Entity, List<Object>>> byTick = new TreeMap<>();

    public PredictionHistory(World world, Schema schema) {
        this.schema = schema;
        this.world = world;
    }

    void record(long tick, Collection<Entity> confirmed, Collection<Entity> spawned) {
        Map<Entity, List<Object>> state = new HashMap<>();
        Stream.concat(confirmed.stream(), spawned.stream())
                .filter(world::isAlive)
                .forEach(entity -> state.put(entity, replicatedComponents(entity)));
        byTick.put(tick, state);
        byTick.headMap(tick - InputClock.MAX_LEAD_TICKS - 1).clear();
    }

    /** Returns the entities that were alive after a tick, or null if that tick was not recorded. */
    @Nullable
    Map<Entity, List<Object>> at(long tick) {
        return byTick.get(tick);
    }

    /** Returns the entities that were alive after a tick, which are none if it was not recorded. */
    public Map<Entity, List<Object>> entitiesAt(long tick) {
        return byTick.isEmpty() ? Map.of() : byTick.getOrDefault(tick, Map.of());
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

    List<Object> replicatedComponents(Entity entity) {
        return world.componentsOf(entity).stream()
                .filter(value -> schema.state(World.handleOfValue(value)) != null)
                .toList();
    }
}
