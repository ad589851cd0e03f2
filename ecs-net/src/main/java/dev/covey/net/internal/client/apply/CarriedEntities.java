package dev.covey.net.internal.client.apply;

import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkSource;
import dev.covey.ecs.World;
import dev.covey.net.internal.client.clock.RevisionProgress;
import dev.covey.net.internal.client.decode.Mirror;
import dev.covey.net.internal.protocol.Records;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The entities that an earlier connection brought and the present one has not named yet. They stay through a failover, with all that
 * the client has attached to them, so that the player sees no gap.
 */
final class CarriedEntities {
    // With a tight budget no revision may ever be complete.
    private static final int MAX_BEATS = 300;

    private final World world;
    private final WorldWriter writer;
    private final NavigableMap<Integer, Entity> byIndex = new TreeMap<>();
    private int beats;

    CarriedEntities(World world, WorldWriter writer) {
        this.world = world;
        this.writer = writer;
    }

    void add(Entity entity) {
        byIndex.put(Records.indexOf(entity.toBits()), entity);
    }

    /** Despawns them all, unless the world is the same. Pairs go in any case, as an old one could be in a new one's way. */
    void startOver(boolean sameWorld) {
        beats = 0;
        for (Entity entity : List.copyOf(byIndex.values())) {
            if (!sameWorld || world.has(entity, LinkSource.class)) {
                byIndex.remove(Records.indexOf(entity.toBits()));
                world.despawn(entity);
            }
        }
    }

    /** Notes that the server shows an entity, and returns whether it was carried. One that held its slot is despawned. */
    boolean claim(Entity entity, Mirror mirror) {
        Entity former = byIndex.isEmpty() ? null : byIndex.remove(Records.indexOf(entity.toBits()));
        if (former != null && !former.equals(entity)) {
            despawn(former, mirror);
        }
        return entity.equals(former);
    }

    /** Returns whether an entity is one that the server shows, or may yet. */
    boolean stays(Entity entity, Mirror mirror) {
        return mirror.keys.get(entity.toBits()) != null
                || (!byIndex.isEmpty() && entity.equals(byIndex.get(Records.indexOf(entity.toBits()))));
    }

    /** Despawns those that are left, once the server has sent all that it has. */
    void expire(Mirror mirror, RevisionProgress progress) {
        if (!byIndex.isEmpty() && (progress.completeRevision() >= 0 || ++beats > MAX_BEATS)) {
            List<Entity> gone = List.copyOf(byIndex.values());
            byIndex.clear();
            gone.forEach(entity -> despawn(entity, mirror));
        }
    }

    private void despawn(Entity entity, Mirror mirror) {
        writer.despawn(entity, other -> stays(other, mirror));
    }
}
