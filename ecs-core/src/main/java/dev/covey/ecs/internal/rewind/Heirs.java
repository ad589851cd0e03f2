package dev.covey.ecs.internal.rewind;

import dev.covey.ecs.internal.message.Effects;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.system.Respawns;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * Pairs what a replica's re-run spawns with what the undone run had spawned. A correction may move a spawn far, so values do not
 * count: two are a pair if they begin with the same components, and have the same id or else nearly the same tick.
 */
final class Heirs {
    private final Storage storage;
    private final Respawns respawns;
    private final Map<Long, Spawn> undone = new LinkedHashMap<>();
    private final List<Spawn> unpaired = new ArrayList<>();

    Heirs(Storage storage, Respawns respawns, List<Spawn> spawns) {
        this.storage = storage;
        this.respawns = respawns;
        spawns.forEach(spawn -> undone.put(spawn.entity(), spawn));
    }

    /** Describes those of a tick's spawns that have outlived it. */
    static List<Spawn> describe(Storage storage, long[] entities, long tick) {
        return LongStream.of(entities)
                .filter(storage::isAlive)
                .mapToObj(entity -> new Spawn(
                        entity,
                        tick,
                        storage.componentsOf(entity).stream()
                                .filter(component -> !component.isTransient())
                                .toList()))
                .toList();
    }

    void add(Spawn spawn) {
        Spawn former = undone.get(spawn.entity());
        if (former != null && former.components().equals(spawn.components())) {
            undone.remove(spawn.entity());
            respawns.handOver(spawn.entity(), spawn.entity());
        } else {
            unpaired.add(spawn);
        }
    }

    void pairTheRest() {
        for (Spawn spawn : unpaired) {
            undone.values().stream()
                    .filter(former -> storage.isAlive(spawn.entity())
                            && Math.abs(former.tick() - spawn.tick()) <= Effects.MAX_SHIFT_TICKS
                            && former.components().equals(spawn.components()))
                    .findFirst()
                    .ifPresent(former -> {
                        undone.remove(former.entity());
                        respawns.handOver(former.entity(), spawn.entity());
                    });
        }
    }

    record Spawn(long entity, long tick, List<ComponentInfo> components) {}
}
