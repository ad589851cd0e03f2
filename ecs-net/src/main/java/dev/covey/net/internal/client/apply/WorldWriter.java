package dev.covey.net.internal.client.apply;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Replica;
import dev.covey.ecs.World;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.LocalClient;
import dev.covey.net.OutOfView;
import dev.covey.net.Owner;
import dev.covey.net.Predicted;
import dev.covey.net.internal.client.decode.Sample;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes samples into the world by ordinary inserts and removals, so that filters, hooks and observers see only what changed. */
public final class WorldWriter {
    private final World world;
    private final Replica replica;
    private final Schema schema;
    private final RelationshipWriter relationships;
    private final Set<TypeHandle<?>> replicated;
    private final List<Object> values = new ArrayList<>();
    private final IdentityHashMap<Layout, NumberWriter> numberWriters = new IdentityHashMap<>();

    public WorldWriter(App app, Replica replica, Schema schema) {
        world = app.world();
        this.replica = replica;
        this.schema = schema;
        replicated = schema.states().stream().map(StateType::handle).collect(Collectors.toSet());
        relationships = new RelationshipWriter(app, schema, (source, link) -> replica.insert(source, replicated, link));
    }

    Replica replica() {
        return replica;
    }

    NumberWriter numbersOf(Layout layout) {
        NumberWriter known = numberWriters.get(layout);
        if (known == null) {
            known = new NumberWriter(layout, replica, replicated);
            numberWriters.put(layout, known);
        }
        return known;
    }

    public void ensureAlive(Entity entity) {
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
    public void write(Entity entity, Sample sample) {
        write(entity, sample, null, Long.MAX_VALUE);
    }

    /**
     * Makes a live entity hold a sample.
     *
     * @param written the one that it holds now, or null if it may hold anything
     * @param heldRevision the revision from which its components that are sent once date
     */
    void write(Entity entity, Sample sample, @Nullable Sample written, long heldRevision) {
        if (written == null || written.layout != sample.layout) {
            removeOthers(entity, written, sample::has);
        }
        insert(entity, sample, written, heldRevision, type -> true);
        // Last, so that a hook sees the new values.
        if (written == null) {
            world.remove(entity, OutOfView.class);
        }
    }

    /** Makes a live entity hold the last sample that was in view. An owner sees its entities, so this one is not the client's. */
    void writeOutOfView(Entity entity, Sample sample, long heldRevision) {
        Owner self = new Owner(world.resource(LocalClient.class).id());
        Predicate<StateType> stays = type -> sample.has(type)
                && type.rule().audience() == StateType.Audience.EVERYONE
                && !(type.type().javaClass() == Owner.class
                        && sample.value(type).equals(self));
        removeOthers(entity, null, stays);
        insert(entity, sample, null, heldRevision, stays);
        if (world.isAlive(entity) && !world.has(entity, OutOfView.class)) {
            replica.insert(entity, replicated, new OutOfView());
        }
    }

    /** Forgets the relationships that wait for their ends. */
    void startOver() {
        relationships.forgetAll();
    }

    /** Attaches the relationships whose two ends are here. */
    public void finish() {
        relationships.attach();
    }

    private boolean holds(Entity entity, StateType type, Sample sample) {
        return type.type().valueType().compare(world.get(entity, type.handle()), sample.decode(type)) == 0;
    }

    private void insert(
            Entity entity, Sample sample, @Nullable Sample written, long heldRevision, Predicate<StateType> wanted) {
        // The client's own systems are about to run on it, and need all that its components require.
        boolean becomesPredicted = sample.layout.exact && !world.has(entity, Predicted.class);
        values.clear();
        for (StateType type : sample.layout.types) {
            if (!wanted.test(type) || (!becomesPredicted && isSettled(entity, type, sample, written, heldRevision))) {
                continue;
            }
            if (type.isRelationship()) {
                relationships.want(entity, type, sample.decode(type));
            } else {
                values.add(sample.decode(type));
            }
        }
        if (!values.isEmpty() && world.isAlive(entity)) {
            replica.insert(entity, replicated, values.toArray());
        }
    }

    private boolean isSettled(
            Entity entity, StateType type, Sample sample, @Nullable Sample written, long heldRevision) {
        boolean once = sample.layout.isOnce(type);
        boolean kept = once && sample.notes.renewals().of(type) <= heldRevision;
        if (written == null || (once && !kept)) {
            return world.has(entity, type.handle()) && (kept || holds(entity, type, sample));
        }
        return kept ? written.has(type) : sample.agreesWith(written, type);
    }

    private void removeOthers(Entity entity, @Nullable Sample written, Predicate<StateType> stays) {
        for (StateType type : written != null ? Arrays.asList(written.layout.types) : schema.states()) {
            if (!type.isResource() && type.type().javaClass() != OutOfView.class && !stays.test(type)) {
                relationships.forget(entity, type);
                world.remove(entity, type.handle());
            }
        }
    }
}
