package dev.covey.net;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Shareable;
import dev.covey.ecs.UseCodec;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.net.internal.schema.Form;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Where things were in the latest ticks, so that a server can judge a shot by what its shooter saw. Take it as
 * {@code Res<LagHistory>}, with the {@link LagCompensationPlugin}. It is simulated state.
 */
@Resource
@Shareable
@UseCodec(LagHistoryCodec.class)
@SuppressWarnings("exports") // Only the generated class beside this one needs the codec.
public final class LagHistory {
    // By the component's stable name, newest first. Neither the lists nor the snapshots ever change.
    final SortedMap<String, List<ComponentSnapshot>> snapshots = new TreeMap<>();

    LagHistory() {}

    /**
     * Returns a component as a client saw it when it gave the running tick's input, or nothing if the entity lacked it then.
     * A delay beyond the history counts as its oldest tick, so a client gains nothing more by lying.
     *
     * @throws ConfigurationException if the plugin was not told to remember the component
     */
    public <C> Optional<C> find(ViewDelay delay, Entity entity, Class<C> component) {
        List<ComponentSnapshot> past = snapshots.get(World.typeOf(component).name());
        if (past == null) {
            throw new ConfigurationException(
                    component.getSimpleName() + " has no history. Name it in the LagCompensationPlugin.");
        }
        if (past.isEmpty()) {
            return Optional.empty();
        }
        double age = delay.ticks() > 1 ? Math.min(past.size() - 1, delay.ticks() - 1.0) : 0;
        Form exact = Forms.exact(component);
        Object newer = past.get((int) age).find(exact, entity);
        Object older = past.get((int) Math.ceil(age)).find(exact, entity);
        if (newer == null || older == null) {
            return Optional.ofNullable(component.cast(newer == null ? older : newer));
        }
        return Optional.of(component.cast(Forms.quantized(component).shift(older, older, newer, Math.ceil(age) - age)));
    }

    void add(DataType<?> type, ComponentSnapshot snapshot, int maxTicks) {
        snapshots.put(
                type.name(),
                Stream.concat(Stream.of(snapshot), snapshots.getOrDefault(type.name(), List.of()).stream())
                        .limit(maxTicks)
                        .toList());
    }
}
