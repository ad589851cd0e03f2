package dev.covey.net.internal.server.capture;

import dev.covey.ecs.App;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.RestoreReport;
import dev.covey.ecs.World;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.OutOfView;
import dev.covey.net.Predicted;
import dev.covey.net.internal.protocol.Owners;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.protocol.SpawnTag;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.schema.StateType.Audience;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.agrona.collections.Int2IntCounterMap;
import org.agrona.collections.Long2ObjectHashMap;
import org.agrona.collections.LongHashSet;
import org.jspecify.annotations.Nullable;

/**
 * Brings the {@link CapturedEntities} up to date with the world, once per revision and for all clients. It only reads
 * the world.
 *
 * <p>It first finds the entities that have gained or lost a type, and gives each the tracks that its types now call
 * for. Then it samples the values that changed. So the cost follows the changes, and not the size of the world.
 *
 * <p>An entity has one track for most clients, and a second for its owner if that gets more types or exact values. A
 * track never changes its layout. An entity whose layout changes gets a new track, which has no past, so each client
 * gets it whole.
 */
public final class Capture {
    private final World world;
    private final Schema schema;
    private final CapturedEntities entities;

    private final TypeWatches watches;
    private final DeliveryRules rules;
    private final PairEnds pairs;
    // By the id of the replicated type.
    private final List<ValueSampler> samplers = new ArrayList<>();
    private final SpawnTag.Counter spawns = new SpawnTag.Counter();
    private final Long2ObjectHashMap<SpawnTag> newTags = new Long2ObjectHashMap<>();
    private final Set<String> spawners = new HashSet<>();
    private final Int2IntCounterMap ownedCounts = new Int2IntCounterMap(0);
    private final StatesWatch machines;
    private final List<SiblingRanks> ranks = new ArrayList<>();
    // Of the types that are sent once, with the types' ids.
    private final List<TypeWatch> additions = new ArrayList<>();
    private final int disabledId;
    private final int outOfViewId;
    private final BitSet typeIds = new BitSet();
    private @Nullable RestoreReport lastRestore;

    /**
     * Starts to watch an app's world.
     *
     * @param requestedMachines the enums of the state machines that are replicated although they are not annotated
     * @param position the component that places an entity, if distance limits what clients see
     * @param viewpoint the component that an owned entity needs for its owner to look from it, if any
     */
    public Capture(
            App app,
            Schema schema,
            Set<Class<?>> requestedMachines,
            @Nullable TypeHandle<?> position,
            @Nullable TypeHandle<?> viewpoint) {
        world = app.world();
        this.schema = schema;
        PluginAccess access = app.pluginAccess();
        entities = new CapturedEntities(schema.states().size(), new Hierarchy(access));
        machines = new StatesWatch(app, requestedMachines);
        watches = new TypeWatches(access, schema, machines);
        disabledId = idOf(Disabled.class);
        outOfViewId = idOf(OutOfView.class);
        rules = new DeliveryRules(watches, entities, position, viewpoint);
        pairs = new PairEnds(world, access, schema, entities);
        for (StateType type : schema.states()) {
            samplers.add(new ValueSampler(type, entities, watches.of(type), access));
            if (type.keepsOrder()) {
                ranks.add(new SiblingRanks(app, type, entities));
            }
            if (type.rule().once()) {
                additions.add(
                        new TypeWatch(type.id(), access.watchAdditions(type.handle()), Records.resourceKey(type)));
            }
        }
        PluginAccess acting = app.pluginAccess();
        app.onAdd(Predicted.class, (hookWorld, entity, marker) -> {
            newTags.put(entity.toBits(), spawns.next(world, Owners.of(world, entity)));
            spawners.add(acting.actingSystem());
        });
    }

    /** Returns the names of the systems that have made an entity predicted. It only grows. */
    public Set<String> spawners() {
        return spawners;
    }

    public CapturedEntities entities() {
        return entities;
    }

    /** Returns whether a client's id owns an entity, or is named by one's visibility. */
    public boolean hasClaim(int client) {
        return ownedCounts.get(client) > 0 || rules.names(client);
    }

    public long clamped(StateType type) {
        return samplers.get(type.id()).clamped();
    }

    public void beforeTick() {
        spawns.reset();
    }

    /** Captures a revision. {@code vanished} has the keys of the entities that restores have taken away since the last. */
    public void run(long revision, LongHashSet vanished) {
        boolean first = entities.revision() == 0;
        entities.beginRevision(revision);
        if (!vanished.isEmpty()) {
            vanished.forEachLong(this::replace);
        }
        boolean restored = noticeRestore(revision);
        machines.update(restored);
        watches.update(entities);
        additions.forEach(watch -> renewAdded(watch, revision));
        ranks.forEach(siblings -> siblings.update(first || restored));
        settleTouched(revision);
        entities.hierarchy.update();
        newTags.clear();
        samplers.forEach(sampler -> sampler.sampleChanges(revision));
        watches.pass();
    }

    // Pairs come last, as they follow their ends.
    private void settleTouched(long revision) {
        List<CapturedEntity> touched = entities.touched();
        for (int i = 0, count = touched.size(); i < count; i++) {
            CapturedEntity captured = touched.get(i);
            if (!pairs.isPair(captured)) {
                long audience = audienceOf(captured);
                captured.ends = null;
                settle(captured, revision);
                if (audienceOf(captured) != audience) {
                    pairs.touchPairsAt(captured);
                }
            }
        }
        for (int i = 0; i < touched.size(); i++) {
            if (touched.get(i).touched) {
                pairs.read(touched.get(i));
                settle(touched.get(i), revision);
            }
        }
    }

    /** Returns a number that changes with an entity's owner, and with whether it is sent to all, sent to its owner, and predicted. */
    private long audienceOf(CapturedEntity captured) {
        return (long) captured.owner << 3
                | (captured.shared != Tracks.NONE ? 4 : 0)
                | (captured.owned != Tracks.NONE ? 2 : 0)
                | (isExact(entities.tracks.layoutOf(captured.owned)) ? 1 : 0);
    }

    private void replace(long key) {
        if (entities.contains(key)) {
            CapturedEntity captured = entities.touch(key);
            captured.replaced = true;
            captured.tag = SpawnTag.NONE;
        }
    }

    // After a restore an id may name another entity, so what was sent once has to be sent again.
    @SuppressWarnings("ReferenceEquality") // Each restore makes a report of its own.
    private boolean noticeRestore(long revision) {
        RestoreReport restore = world.findResource(RestoreReport.class).orElse(null);
        if (restore == lastRestore) {
            return false;
        }
        lastRestore = restore;
        entities.forEach(captured -> {
            captured.since = revision;
            if (hasOnce(captured)) {
                entities.touch(captured.key).renewed = true;
            }
        });
        return true;
    }

    // A client may never learn of the removal before an addition, so the addition itself says that the former value is
    // void.
    private void renewAdded(TypeWatch watch, long revision) {
        StateType type = schema.states().get(watch.id);
        watch.changes((key, block, row) -> {
            CapturedEntity captured = entities.touch(key);
            renew(captured, type, revision);
            Layout widest = entities.tracks.layoutOf(captured.trackFor(captured.owner));
            captured.renewed |= widest != null && widest.offset(type) >= 0;
        });
        watch.watch().markSeen();
    }

    private static void renew(CapturedEntity captured, StateType type, long revision) {
        if (captured.since != revision) {
            captured.renewals = captured.renewals.with(type, revision);
        }
    }

    private boolean hasOnce(CapturedEntity captured) {
        return hasOnce(entities.tracks.layoutOf(captured.shared)) || hasOnce(entities.tracks.layoutOf(captured.owned));
    }

    private void settle(CapturedEntity captured, long revision) {
        rules.settle(captured);
        captured.tag = newTags.getOrDefault(captured.key, captured.tag);
        layOut(captured, revision);
        captured.replaced = false;
        captured.renewed = false;
        captured.shifted = false;
        if (captured.kept && entities.outOfViewTrack == Tracks.NONE) {
            typeIds.clear();
            typeIds.set(outOfViewId);
            entities.outOfViewTrack = entities.tracks.open(schema.layout(typeIds, false), revision, null);
        }
        entities.settle(captured);
    }

    // Both tracks start over together, because a client may go from one to the other.
    private void layOut(CapturedEntity captured, long revision) {
        int owner = captured.claimant;
        Audience owners = rules.isPredicted(captured) ? Audience.PREDICTOR : Audience.OWNER;
        Layout shared = layoutOf(captured, Audience.EVERYONE);
        Layout owned = owner < 0 ? shared : layoutOf(captured, owners);
        Tracks tracks = entities.tracks;
        int formerlyOwned = captured.owned != Tracks.NONE ? captured.owned : captured.shared;
        boolean continues = !captured.replaced && !captured.renewed && owner == captured.owner;
        if (continues
                && !captured.shifted
                && shared == tracks.layoutOf(captured.shared)
                && owned == tracks.layoutOf(formerlyOwned)) {
            return;
        }
        boolean sameAudience = continues && isExact(owned) == isExact(tracks.layoutOf(formerlyOwned));
        ObjectFields sharedObjects = sameAudience ? tracks.objectsOf(captured.shared) : null;
        ObjectFields ownedObjects = sameAudience ? tracks.objectsOf(formerlyOwned) : null;
        tracks.close(captured.shared);
        tracks.close(captured.owned);
        captured.shared = shared == null ? Tracks.NONE : tracks.open(shared, revision, sharedObjects);
        captured.owned = owned == null || owned == shared ? Tracks.NONE : tracks.open(owned, revision, ownedObjects);
        ownedCounts.decrementAndGet(captured.owner);
        ownedCounts.incrementAndGet(owner);
        boolean lostOwner = captured.owner >= 0 && owner != captured.owner;
        captured.owner = owner;
        for (int id = nextType(captured, 0); id >= 0; id = nextType(captured, id + 1)) {
            StateType type = schema.states().get(id);
            if (lostOwner && type.rule().once() && type.rule().audience() != Audience.EVERYONE) {
                renew(captured, type, revision);
            }
            samplers.get(id).sampleAll(captured, world, revision);
        }
    }

    private @Nullable Layout layoutOf(CapturedEntity captured, Audience audience) {
        typeIds.clear();
        for (int id = nextType(captured, 0); id >= 0; id = nextType(captured, id + 1)) {
            typeIds.set(id, schema.states().get(id).rule().audience().compareTo(audience) <= 0);
        }
        typeIds.clear(outOfViewId);
        // Being disabled is no reason to send an entity, nor is having a source a reason to send a pair.
        boolean isSent = typeIds.cardinality() > (typeIds.get(disabledId) || typeIds.get(pairs.sourceId()) ? 1 : 0);
        return isSent ? schema.layout(typeIds, audience == Audience.PREDICTOR) : null;
    }

    private int idOf(Class<?> builtIn) {
        return Objects.requireNonNull(schema.state(World.handleOf(builtIn))).id();
    }

    /** Returns the first id from one on of a replicated type that an entity has, or -1. */
    private int nextType(CapturedEntity captured, int from) {
        int id = captured.watches.nextSetBit(from);
        return id < samplers.size() ? id : -1;
    }

    private static boolean hasOnce(@Nullable Layout layout) {
        return layout != null && layout.hasOnce;
    }

    private static boolean isExact(@Nullable Layout layout) {
        return layout != null && layout.exact;
    }
}
