package dev.covey.net.internal.client;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** Brings the world up to date with the mirror, once per beat however many datagrams have arrived. */
final class Applier {
    private final World world;
    private final WorldWriter writer;
    private final Predictor predictor;
    private final LocalEdits localEdits;
    private final Long2ObjectHashMap<Copy> copies = new Long2ObjectHashMap<>();
    private final List<Copy> stale = new ArrayList<>();
    private final Map<StateType, Long> resourceKeys = new LinkedHashMap<>();
    private final List<StateType> formerServersResources = new ArrayList<>();

    Applier(App app, Schema schema, WorldWriter writer, Predictor predictor) {
        world = app.world();
        this.writer = writer;
        this.predictor = predictor;
        localEdits = new LocalEdits(app, schema, this::noteLocalEdit);
    }

    void noteChange(long key) {
        markStale(copies.computeIfAbsent(key, (long absent) -> new Copy(absent)));
    }

    /** Despawns all that an earlier connection brought. Resources stay until it is known whether the server has them. */
    void startOver() {
        predictor.startOver();
        copies.values().stream()
                .filter(copy -> copy.written != null && !Records.isResource(copy.key))
                .map(copy -> copy.key)
                .sorted()
                .map(Entity::fromBits)
                .toList()
                .forEach(world::despawn);
        formerServersResources.addAll(resourceKeys.keySet());
        resourceKeys.clear();
        copies.clear();
        stale.clear();
    }

    void apply(Mirror mirror, Progress progress) {
        localEdits.suspend(type -> Optional.ofNullable(resourceKeys.get(type)).ifPresent(this::noteLocalEdit));
        try {
            if (!stale.isEmpty()) {
                refreshStale(mirror);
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

    // Slots are freed before they are taken, and entities exist before any hook can follow a reference to one.
    private void refreshStale(Mirror mirror) {
        stale.forEach(copy -> removeIfGone(copy, mirror));
        stale.forEach(copy -> spawnIfNew(copy, mirror.keys.get(copy.key)));
        stale.forEach(copy -> write(copy, mirror.keys.get(copy.key)));
        writer.finish();
        for (Copy copy : stale) {
            copy.stale = false;
            copy.unknown = false;
            if (copy.written == null) {
                copies.remove(copy.key);
            }
        }
        stale.clear();
    }

    private void markStale(Copy copy) {
        if (!copy.stale) {
            copy.stale = true;
            stale.add(copy);
        }
    }

    private void noteLocalEdit(long key) {
        Copy copy = copies.get(key);
        if (copy != null && copy.written != null && !predictor.predicts(copy.entity)) {
            copy.unknown = true;
            markStale(copy);
        }
    }

    private void removeIfGone(Copy copy, Mirror mirror) {
        Sample last = copy.written;
        if (last == null || mirror.keys.get(copy.key) != null) {
            return;
        }
        copy.written = null;
        if (Records.isResource(copy.key)) {
            resourceKeys.remove(last.layout.types[0]);
            world.removeResource(last.layout.types[0].javaClass());
        } else {
            predictor.forget(copy.entity);
            writer.despawn(copy.entity, other -> mirror.keys.get(other.toBits()) != null);
        }
    }

    private void spawnIfNew(Copy copy, @Nullable Trail trail) {
        if (trail != null
                && !Records.isResource(copy.key)
                && !(trail.newest().layout.exact && predictor.predicts(copy.entity))) {
            writer.ensureAlive(copy.entity);
            // From here on it must be despawned when it leaves, even if a hook throws before it is written.
            if (copy.written == null) {
                copy.written = trail.newest();
                copy.unknown = true;
            }
        }
    }

    private void write(Copy copy, @Nullable Trail trail) {
        if (trail == null) {
            return;
        }
        Sample sample = trail.newest();
        boolean outdated = copy.written != null && copy.written.timeline != sample.timeline;
        Sample last = copy.unknown || outdated ? null : copy.written;
        if (Records.isResource(copy.key)) {
            writeResource(copy.key, sample, last);
        } else if (sample.layout.exact) {
            predictor.adopt(copy.entity, trail);
        } else if (world.isAlive(copy.entity)) {
            writer.write(copy.entity, sample, predictor.forget(copy.entity) ? null : last, !outdated);
        }
        copy.written = sample;
    }

    private void writeResource(long key, Sample sample, @Nullable Sample last) {
        StateType type = sample.layout.types[0];
        resourceKeys.put(type, key);
        if (last == null || !(type.rule().once() || sample.agreesWith(last, type))) {
            world.insertResource(sample.decode(type));
        }
    }

    /** The world's copy of one key. */
    private static final class Copy {
        final long key;
        final Entity entity;
        /** What it was last given, or null while the world lacks it. The predictor writes the predicted ones. */
        @Nullable
        Sample written;
        /** Whether it waits to be refreshed. */
        boolean stale;
        /** Whether the world may hold something other than what was written. */
        boolean unknown;

        Copy(long key) {
            this.key = key;
            entity = Entity.fromBits(key);
        }
    }
}
