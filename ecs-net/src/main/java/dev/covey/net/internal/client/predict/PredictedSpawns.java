package dev.covey.net.internal.client.predict;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Replica;
import dev.covey.ecs.World;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.net.Predicted;
import dev.covey.net.internal.protocol.Owners;
import dev.covey.net.internal.protocol.SpawnTag;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The entities that the client has spawned ahead of the server, until the server's own take their place.
 *
 * <p>The two sides cannot agree on an id, so they match by owner and {@link SpawnTag}. One that has no match once its
 * tick is confirmed was predicted wrongly, and is despawned.
 */
public final class PredictedSpawns {
    private static final int MAX_ALIASES = 1024;

    private final World world;

    private final SpawnTag.Counter counter = new SpawnTag.Counter();
    private final Map<Entity, Claim> unmatched = new LinkedHashMap<>();
    private final Map<Long, Long> aliases = new LinkedHashMap<>();
    private boolean rewinding;

    public PredictedSpawns(App app) {
        world = app.world();
        app.onAdd(Predicted.class, (hookWorld, entity, marker) -> note(entity));
    }

    Collection<Entity> entities() {
        return unmatched.keySet();
    }

    void beforeTick() {
        counter.reset();
    }

    /** Returns the local entity that a server's stands for, and remembers the two as one; or null. */
    @Nullable
    Entity match(Entity heir, int owner, SpawnTag tag, Predicate<Entity> isAlike) {
        Entity local = find(new Claim(owner, tag));
        if (local == null || (world.isAlive(local) && !isAlike.test(local))) {
            return null;
        }
        unmatched.remove(local);
        aliases.put(local.toBits(), heir.toBits());
        if (aliases.size() > MAX_ALIASES) {
            aliases.remove(aliases.keySet().iterator().next());
        }
        return local;
    }

    /** Returns a value in which each matched entity has the server's id. */
    public Object withServerIds(Object value) {
        return aliases.isEmpty()
                ? value
                : withServerIds(World.typeOf(value.getClass()).valueType(), value);
    }

    Object withServerIds(ValueType type, Object value) {
        return aliases.isEmpty() ? value : type.freeze(value, id -> aliases.getOrDefault(id, id));
    }

    /** Despawns and returns those that the server should have spawned by a tick, and has not. */
    List<Entity> expire(long tick) {
        List<Entity> wrong = unmatched.entrySet().stream()
                .filter(spawn -> spawn.getValue().tag().tick() <= tick)
                .map(Map.Entry::getKey)
                .toList();
        wrong.forEach(unmatched::remove);
        wrong.forEach(world::despawn);
        return wrong;
    }

    /** Runs a rewind, whose re-run will spawn its own. An entity that it brings back is no spawn. */
    void whileRewinding(Runnable rewind) {
        rewinding = true;
        try {
            rewind.run();
        } finally {
            rewinding = false;
        }
    }

    /** Forgets which of the server's entities the matched ones are, as those ids may mean others now. */
    public void forgetMatches() {
        aliases.clear();
    }

    void clear() {
        expire(Long.MAX_VALUE);
        aliases.clear();
    }

    private @Nullable Entity find(Claim claim) {
        return unmatched.entrySet().stream()
                .filter(spawn -> spawn.getValue().equals(claim))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    private void note(Entity entity) {
        if (Replica.isLocal(entity) && !rewinding) {
            int owner = Owners.of(world, entity);
            unmatched.put(entity, new Claim(owner, counter.next(world, owner)));
        }
    }

    private record Claim(int owner, SpawnTag tag) {}
}
