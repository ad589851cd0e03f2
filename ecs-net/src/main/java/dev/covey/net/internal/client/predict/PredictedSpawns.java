package dev.covey.net.internal.client.predict;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.LinkSource;
import dev.covey.ecs.Replica;
import dev.covey.ecs.World;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.net.Predicted;
import dev.covey.net.internal.protocol.Owners;
import dev.covey.net.internal.protocol.SpawnTag;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The entities that the client has spawned ahead of the server, until the server's own take their place.
 *
 * <p>The two sides cannot agree on an id, so they match by owner and {@link SpawnTag}. One that has no match once its
 * tick is confirmed was predicted wrongly, and is despawned. A pair is matched by its type and its ends.
 */
public final class PredictedSpawns {
    private static final int MAX_ALIASES = 1024;

    private final World world;
    private final Schema schema;

    private final SpawnTag.Counter counter = new SpawnTag.Counter();
    private final Map<Entity, Claim> unmatched = new LinkedHashMap<>();
    // The ends of those that are pairs.
    private final Map<Entity, Ends> pairs = new HashMap<>();
    private final Map<Long, Long> aliases = new LinkedHashMap<>();
    private boolean rewinding;

    public PredictedSpawns(App app, Schema schema) {
        this.schema = schema;
        world = app.world();
        app.onAdd(Predicted.class, (hookWorld, entity, marker) -> note(entity));
        if (schema.states().stream().anyMatch(StateType::isLink)) {
            app.onAdd(LinkSource.class, (hookWorld, pair, source) -> notePair(pair, source.entity()));
        }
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

    /** Returns the earliest local pair with the type and the ends that a server's components give, or null. */
    @Nullable
    Entity matchPair(List<Object> components) {
        Ends wanted = endsOf(components);
        for (Entity local : unmatched.keySet()) {
            Ends ends = pairs.get(local);
            if (ends != null
                    && new Ends(ends.type(), serverId(ends.source()), serverId(ends.target())).equals(wanted)) {
                unmatched.remove(local);
                pairs.remove(local);
                return local;
            }
        }
        return null;
    }

    /** Returns a value in which each matched entity has the server's id. */
    public Object withServerIds(Object value) {
        return aliases.isEmpty()
                ? value
                : withServerIds(World.handleOfValue(value).type().valueType(), value);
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
        wrong.forEach(pairs::remove);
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

    // The pairs of a source that is not predicted are the client's own.
    private void notePair(Entity pair, Entity source) {
        Ends ends = Replica.isLocal(pair) && !rewinding && world.has(source, Predicted.class)
                ? endsOf(world.componentsOf(pair))
                : null;
        if (ends != null) {
            pairs.put(pair, ends);
            // It takes no ordinal, as the server gives pairs none.
            unmatched.put(
                    pair,
                    new Claim(
                            Owners.NOBODY,
                            new SpawnTag(world.resource(FixedTime.class).tick(), -1)));
        }
    }

    /** Returns the ends in a pair's components, or null unless it is of a replicated type. */
    private @Nullable Ends endsOf(List<Object> components) {
        Entity source = Entity.NONE;
        Entity target = Entity.NONE;
        StateType link = null;
        for (Object value : components) {
            StateType type = schema.state(World.handleOfValue(value));
            if (value instanceof LinkSource from) {
                source = from.entity();
            } else if (type != null && type.isLink()) {
                link = type;
                target = type.targetOf(value);
            }
        }
        return link == null ? null : new Ends(link.id(), source, target);
    }

    private Entity serverId(Entity entity) {
        return Entity.fromBits(aliases.getOrDefault(entity.toBits(), entity.toBits()));
    }

    private record Ends(int type, Entity source, Entity target) {}

    private record Claim(int owner, SpawnTag tag) {}
}
