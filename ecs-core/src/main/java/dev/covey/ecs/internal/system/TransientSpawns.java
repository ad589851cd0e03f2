package dev.covey.ecs.internal.system;

import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.internal.command.Hooks;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.message.EffectKind;
import dev.covey.ecs.internal.message.EffectLog;
import dev.covey.ecs.internal.message.Effects;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import java.util.Iterator;
import org.agrona.collections.Long2ObjectHashMap;
import org.agrona.collections.LongArrayList;

/**
 * Treats the transient entities that steps spawn as effects. When a re-run spawns one again, the first stays and the copy goes before
 * presentation sees it. One that the corrected run does not spawn goes too. Two are the same spawn if they began with alike components.
 */
final class TransientSpawns implements EffectKind {
    private final Storage storage;
    private final Mutator mutator;
    private final Effects effects;
    private final EffectLog log;
    private final Long2ObjectHashMap<Spawn> alive = new Long2ObjectHashMap<>();
    private final LongArrayList unwanted = new LongArrayList();

    TransientSpawns(Mutator mutator, Effects effects) {
        this.mutator = mutator;
        this.effects = effects;
        storage = mutator.storage();
        log = effects.newLog(this);
    }

    /** Starts to follow spawns. The hooks take transient entities off the fastest path, so they are not there from the start. */
    void follow() {
        ComponentInfo marker = storage.components().of(TransientEntity.class);
        mutator.addHook(Hooks.Moment.ADD, marker, (entity, value) -> spawned(entity));
        mutator.addHook(Hooks.Moment.REMOVE, marker, (entity, value) -> despawned(entity));
    }

    /** Notes those that a restore took away with their parents. It runs no hooks. */
    void afterRestore() {
        for (Iterator<Spawn> spawns = alive.values().iterator(); spawns.hasNext(); ) {
            Spawn spawn = spawns.next();
            if (!storage.isAlive(spawn.birth.entity)) {
                spawn.needsReplacing = true;
                spawns.remove();
            }
        }
    }

    boolean isOfAStep(long entity) {
        return alive.containsKey(entity);
    }

    void despawnUnwanted() {
        while (!unwanted.isEmpty()) {
            mutator.despawn(unwanted.popLong());
        }
    }

    @Override
    public int compare(Object left, Object right) {
        return ((Spawn) left).birth.compare(((Spawn) right).birth);
    }

    @Override
    public boolean areAlike(Object left, Object right) {
        return ((Spawn) left).birth.isLike(((Spawn) right).birth);
    }

    @Override
    public Object merge(Object earlier, Object later) {
        if (((Spawn) earlier).needsReplacing) {
            return later;
        }
        retract(later);
        return earlier;
    }

    @Override
    public void retract(Object value) {
        unwanted.addLong(((Spawn) value).birth.entity);
    }

    private void spawned(long entity) {
        Effects.Step step = effects.running();
        if (step != null) {
            Spawn spawn = new Spawn(storage, entity);
            alive.put(entity, spawn);
            log.add(spawn, step);
        }
    }

    private void despawned(long entity) {
        Spawn spawn = alive.remove(entity);
        if (spawn != null) {
            spawn.needsReplacing = effects.running() != null;
        }
    }

    private static final class Spawn {
        final Birth birth;

        /** Whether a step or a restore ended it. One that presentation ended has had its life, and is not to have another. */
        boolean needsReplacing;

        Spawn(Storage storage, long entity) {
            birth = new Birth(storage, entity);
        }
    }
}
