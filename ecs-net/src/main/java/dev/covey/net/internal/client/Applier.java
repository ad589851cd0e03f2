package dev.covey.net.internal.client;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.agrona.collections.Long2ObjectHashMap;
import org.agrona.collections.LongHashSet;
import org.jspecify.annotations.Nullable;

/** Brings the world up to date with the mirror, once per beat however many datagrams have arrived. */
final class Applier {
    private final World world;
    private final WorldWriter writer;
    private final Predictor predictor;
    private final LocalEdits localEdits;
    private final Set<Long> stale = new LinkedHashSet<>();
    private final LongHashSet disturbed = new LongHashSet();

    // What each key was last given. The predictor writes the predicted ones.
    private final Long2ObjectHashMap<Sample> written = new Long2ObjectHashMap<>();
    private final Map<StateType, Long> resourceKeys = new LinkedHashMap<>();
    private final List<StateType> formerServersResources = new ArrayList<>();

    Applier(App app, Schema schema, WorldWriter writer, Predictor predictor) {
        world = app.world();
        this.writer = writer;
        this.predictor = predictor;
        localEdits = new LocalEdits(app, schema, this::noteDisturbance);
    }

    void noteChange(long key) {
        stale.add(key);
    }

    /** Despawns all that an earlier connection brought. Resources stay until it is known whether the server has them. */
    void startOver() {
        predictor.startOver();
        written.keySet().stream()
                .filter(key -> !Records.isResource(key))
                .sorted()
                .map(Entity::fromBits)
                .toList()
                .forEach(world::despawn);
        formerServersResources.addAll(resourceKeys.keySet());
        resourceKeys.clear();
        written.clear();
        stale.clear();
        disturbed.clear();
    }

    void apply(Mirror mirror, Progress progress) {
        localEdits.suspend(type -> Optional.ofNullable(resourceKeys.get(type)).ifPresent(this::noteDisturbance));
        try {
            // Slots are freed before they are taken, and entities exist before any hook can follow a reference to one.
            stale.forEach(key -> removeIfGone(key, mirror));
            stale.forEach(key -> spawnIfNew(key, mirror.keys.get(key)));
            stale.forEach(key -> write(key, mirror.keys.get(key)));
            if (!stale.isEmpty()) {
                writer.finish();
                stale.clear();
                disturbed.clear();
            }
            if (!formerServersResources.isEmpty() && progress.completeFrame() >= 0) {
                formerServersResources.stream()
                        .filter(type -> !resourceKeys.containsKey(type))
                        .forEach(type -> world.removeResource(type.javaClass()));
                formerServersResources.clear();
            }
        } finally {
            localEdits.resume();
        }
    }

    private void noteDisturbance(long key) {
        if (written.containsKey(key) && !predictor.predicts(Entity.fromBits(key))) {
            disturbed.add(key);
            stale.add(key);
        }
    }

    private void removeIfGone(long key, Mirror mirror) {
        Sample last = mirror.keys.get(key) == null ? written.remove(key) : null;
        if (last != null && Records.isResource(key)) {
            resourceKeys.remove(last.layout.types[0]);
            world.removeResource(last.layout.types[0].javaClass());
        } else if (last != null) {
            predictor.forget(Entity.fromBits(key));
            writer.despawn(Entity.fromBits(key), other -> mirror.keys.get(other.toBits()) != null);
        }
    }

    private void spawnIfNew(long key, @Nullable Trail trail) {
        if (trail != null
                && !Records.isResource(key)
                && !(trail.newest().layout.exact && predictor.predicts(Entity.fromBits(key)))) {
            writer.ensureAlive(Entity.fromBits(key));
            // From here on it must be despawned when it leaves, even if a hook throws before it is written.
            if (written.putIfAbsent(Long.valueOf(key), trail.newest()) == null) {
                disturbed.add(key);
            }
        }
    }

    private void write(long key, @Nullable Trail trail) {
        if (trail == null) {
            return;
        }
        Sample sample = trail.newest();
        Sample last = disturbed.contains(key) ? null : written.get(key);
        Entity entity = Entity.fromBits(key);
        if (Records.isResource(key)) {
            writeResource(key, sample, last);
        } else if (sample.layout.exact) {
            predictor.adopt(entity, trail);
        } else if (world.isAlive(entity)) {
            writer.write(entity, sample, predictor.forget(entity) ? null : last);
        }
        written.put(key, sample);
    }

    private void writeResource(long key, Sample sample, @Nullable Sample last) {
        StateType type = sample.layout.types[0];
        resourceKeys.put(type, key);
        if (last == null || !(type.rule().once() || sample.agreesWith(last, type))) {
            world.insertResource(sample.decode(type));
        }
    }
}
