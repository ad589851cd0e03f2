package dev.covey.net;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Shareable;
import dev.covey.ecs.UseCodec;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.spi.TrackedResource;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.lag.ComponentSnapshot;
import dev.covey.net.internal.schema.WireForm;
import dev.covey.net.internal.schema.WireForms;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where things were in the latest ticks, so that a server can judge a shot by what its shooter saw. Take it as
 * {@code Res<LagHistory>}, with the {@link LagCompensationPlugin}. It is simulated state.
 */
@Resource
@Shareable
@UseCodec(LagHistoryCodec.class)
@SuppressWarnings("exports") // Only the generated class beside this one needs the codec.
public final class LagHistory extends TrackedResource {
    // By the component's stable name, newest first. Neither the lists nor the snapshots ever change.
    final SortedMap<String, List<ComponentSnapshot>> snapshots = new TreeMap<>();

    LagHistory() {}

    /**
     * Returns a component as a client saw it when it gave the running tick's input, or nothing if the entity lacked it then.
     * It is never between the two ends of a {@linkplain Teleported teleport}. A delay beyond the history counts as its oldest tick, so a client gains nothing more by lying.
     *
     * @throws ConfigurationException if the plugin was not told to remember the component
     */
    public <C> Optional<C> find(ViewDelay delay, Entity entity, Class<C> component) {
        return find(delay, entity, World.handleOf(component));
    }

    /** Does what {@link #find(ViewDelay, Entity, Class)} does, for a type that may have no class. */
    public <C> Optional<C> find(ViewDelay delay, Entity entity, TypeHandle<C> component) {
        List<ComponentSnapshot> past = snapshots.get(component.type().name());
        if (past == null) {
            throw new ConfigurationException(component + " has no history. Name it in the LagCompensationPlugin.");
        }
        if (past.isEmpty()) {
            return Optional.empty();
        }
        double age = delay.ticks() > 1 ? Math.min(past.size() - 1, delay.ticks() - 1.0) : 0;
        WireForm exact = WireForms.exact(component);
        Object newer = past.get((int) age).find(exact, entity);
        Object older = past.get((int) Math.ceil(age)).find(exact, entity);
        if (newer == null || older == null) {
            return Optional.ofNullable(newer == null ? older : newer).map(component::cast);
        }
        Object mark = markAt((int) age, entity);
        if (mark != null && !mark.equals(markAt((int) Math.ceil(age), entity))) {
            return Optional.of(component.cast(older));
        }
        return Optional.of(
                component.cast(WireForms.quantized(component).shift(older, older, newer, Math.ceil(age) - age)));
    }

    void add(DataType<?> type, ComponentSnapshot snapshot, int maxTicks) {
        beforeWrite();
        snapshots.put(
                type.name(),
                Stream.concat(Stream.of(snapshot), snapshots.getOrDefault(type.name(), List.of()).stream())
                        .limit(maxTicks)
                        .toList());
    }

    boolean remembers(DataType<?> type) {
        return snapshots.containsKey(type.name());
    }

    private @Nullable Object markAt(int age, Entity entity) {
        List<ComponentSnapshot> marks =
                snapshots.getOrDefault(World.typeOf(Teleported.class).name(), List.of());
        return age < marks.size() ? marks.get(age).find(WireForms.exact(Teleported.class), entity) : null;
    }

    void startEmpty(DataType<?> type) {
        beforeWrite();
        snapshots.put(type.name(), List.of());
    }
}
