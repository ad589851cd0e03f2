package dev.covey.net.internal.client;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Replica;
import dev.covey.ecs.World;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes samples into the world by ordinary inserts and removals, so that filters, hooks and observers see only what changed. */
final class WorldWriter {
    private final World world;
    private final Replica replica;
    private final Schema schema;
    private final Relationships relationships;
    private final List<Object> values = new ArrayList<>();

    WorldWriter(World world, Replica replica, Schema schema) {
        this.world = world;
        this.replica = replica;
        this.schema = schema;
        relationships = new Relationships(world, schema);
    }

    void ensureAlive(Entity entity) {
        if (!world.isAlive(entity)) {
            replica.spawn(entity);
        }
    }

    void despawn(Entity entity, Predicate<Entity> stays) {
        if (world.isAlive(entity)) {
            relationships.release(entity, stays);
            world.despawn(entity);
        }
    }

    /** Makes a live entity that may hold anything hold a sample. */
    void write(Entity entity, Sample sample) {
        write(entity, sample, null, true);
    }

    /**
     * Makes a live entity hold a sample.
     *
     * @param written the one that it holds now, or null if it may hold anything
     * @param keepsOnce whether it keeps those of its components that are sent once
     */
    void write(Entity entity, Sample sample, @Nullable Sample written, boolean keepsOnce) {
        if (written == null || written.layout != sample.layout) {
            removeOthers(entity, sample, written);
        }
        values.clear();
        for (StateType type : sample.layout.types) {
            boolean kept = keepsOnce && sample.layout.isOnce(type);
            boolean settled = written == null
                    ? world.has(entity, type.javaClass()) && (kept || holds(entity, type, sample))
                    : (written.has(type) && kept) || sample.agreesWith(written, type);
            if (!settled && type.isRelationship()) {
                relationships.want(entity, type, sample.decode(type));
            } else if (!settled) {
                values.add(sample.decode(type));
            }
        }
        if (!values.isEmpty() && world.isAlive(entity)) {
            world.insert(entity, values.toArray());
        }
    }

    /** Attaches the relationships whose two ends are here. */
    void finish() {
        relationships.attach();
    }

    private boolean holds(Entity entity, StateType type, Sample sample) {
        return type.type().valueType().compare(world.get(entity, type.javaClass()), sample.decode(type)) == 0;
    }

    private void removeOthers(Entity entity, Sample sample, @Nullable Sample written) {
        for (StateType type : written != null ? Arrays.asList(written.layout.types) : schema.states()) {
            if (!type.isResource() && !sample.has(type)) {
                relationships.forget(entity, type);
                world.remove(entity, type.javaClass());
            }
        }
    }
}
