package dev.covey.net.internal.client;

import dev.covey.ecs.App;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Replica;
import dev.covey.ecs.World;
import dev.covey.net.internal.protocol.SpawnCounter;
import dev.covey.net.internal.protocol.SpawnTag;
import dev.covey.net.internal.protocol.Vocabulary;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The entities that the client has spawned ahead of the server, until the server's own take their place. */
final class Spawns {
    private static final int MAX_ALIASES = 1024;

    private final World world;
    private final Replica replica;
    private final Vocabulary vocabulary;
    private final SpawnCounter counter = new SpawnCounter();
    private final Map<Entity, Claim> unmatched = new LinkedHashMap<>();
    private final Map<Entity, Claim> parked = new LinkedHashMap<>();
    private final Map<Long, Long> aliases = new LinkedHashMap<>();

    Spawns(App app, Replica replica, Vocabulary vocabulary) {
        world = app.world();
        this.replica = replica;
        this.vocabulary = vocabulary;
        app.onAdd(vocabulary.predicted(), (hookWorld, entity, marker) -> note(entity));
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
    Object withServerIds(Object value) {
        return aliases.isEmpty()
                ? value
                : World.typeOf(value.getClass()).valueType().freeze(value, id -> aliases.getOrDefault(id, id));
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

    /** Takes them all out of play before a re-run, which will spawn its own. */
    void park() {
        parked.putAll(unmatched);
        unmatched.clear();
        parked.keySet().stream().filter(world::isAlive).forEach(entity -> world.insert(entity, new Disabled()));
    }

    /** Hands what the parked ones carry, such as their sprites, to those that the re-run spawned in their place. */
    void unpark() {
        parked.forEach((former, claim) -> {
            Entity heir = find(claim);
            if (heir != null && world.isAlive(heir) && world.remove(former, Disabled.class)) {
                replica.replace(former, heir);
            } else {
                world.despawn(former);
            }
        });
        parked.clear();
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
        if (Replica.isLocal(entity)) {
            int owner = vocabulary.ownerOf(world, entity);
            unmatched.put(entity, new Claim(owner, counter.next(world, owner)));
        }
    }

    private record Claim(int owner, SpawnTag tag) {}
}
