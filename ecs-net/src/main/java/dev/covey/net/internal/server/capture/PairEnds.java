package dev.covey.net.internal.server.capture;

import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkSource;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.World;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.List;
import java.util.Objects;

/** Ties each replicated pair to its ends. It is owned and predicted as its source is, and seen only with both. */
final class PairEnds {
    private final World world;
    private final PluginAccess access;
    private final CapturedEntities entities;
    private final List<StateType> linkTypes;
    private final int sourceId;

    PairEnds(World world, PluginAccess access, Schema schema, CapturedEntities entities) {
        this.world = world;
        this.access = access;
        this.entities = entities;
        linkTypes = schema.states().stream().filter(StateType::isLink).toList();
        sourceId = Objects.requireNonNull(schema.state(World.handleOf(LinkSource.class)))
                .id();
    }

    int sourceId() {
        return sourceId;
    }

    boolean isPair(CapturedEntity captured) {
        return captured.watches.get(sourceId);
    }

    /** Reads a touched pair's ends from the world. One of a type that is not replicated gets none. */
    void read(CapturedEntity pair) {
        Entity id = Entity.fromBits(pair.key);
        pair.ends = null;
        for (StateType type : linkTypes) {
            if (pair.watches.get(type.id())) {
                pair.ends = new CapturedEntity.Ends(
                        world.get(id, LinkSource.class).entity().toBits(),
                        type.targetOf(world.get(id, type.handle())).toBits());
            }
        }
    }

    /** Touches the pairs of an entity whose owner or audience has changed. */
    void touchPairsAt(CapturedEntity end) {
        if (!linkTypes.isEmpty()) {
            for (Entity pair : access.pairsAt(Entity.fromBits(end.key))) {
                if (pair.key().index() >= 0 && entities.contains(pair.toBits())) {
                    entities.touch(pair.toBits());
                }
            }
        }
    }
}
