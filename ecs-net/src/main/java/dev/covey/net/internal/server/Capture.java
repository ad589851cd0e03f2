package dev.covey.net.internal.server;

import dev.covey.ecs.App;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.RestoreReport;
import dev.covey.ecs.World;
import dev.covey.net.internal.protocol.SpawnCounter;
import dev.covey.net.internal.protocol.SpawnTag;
import dev.covey.net.internal.protocol.Vocabulary;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.schema.StateType.Audience;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntPredicate;
import org.agrona.collections.Int2IntCounterMap;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** Brings the sources up to date with the world, once per frame and for all clients. It only reads the world. */
final class Capture {
    private final World world;
    private final Schema schema;
    private final Sources sources;

    private final Feeds feeds;
    private final Steering steering;
    // By the id of the replicated type.
    private final List<Sampler> samplers = new ArrayList<>();
    private final SpawnCounter spawns = new SpawnCounter();
    private final Long2ObjectHashMap<SpawnTag> newTags = new Long2ObjectHashMap<>();
    private final Int2IntCounterMap ownedCounts = new Int2IntCounterMap(0);
    private final IdentityHashMap<Source, IntPredicate> shownToFew = new IdentityHashMap<>();
    private final BitSet typeIds = new BitSet();
    private @Nullable RestoreReport lastRestore;
    private long timeline;

    Capture(App app, Schema schema, Vocabulary words, @Nullable Radius radius) {
        world = app.world();
        this.schema = schema;
        sources = new Sources(schema.states().size());
        PluginAccess access = app.pluginAccess();
        feeds = new Feeds(access, schema);
        steering = new Steering(feeds, sources, words, radius);
        for (StateType type : schema.states()) {
            samplers.add(new Sampler(type, sources, feeds.watch(type.javaClass()), access));
        }
        app.onAdd(
                words.predicted(),
                (hookWorld, entity, marker) ->
                        newTags.put(entity.toBits(), spawns.next(world, words.ownerOf(world, entity))));
    }

    Sources sources() {
        return sources;
    }

    /** Returns whether a client's id owns an entity, or is among the few that may see one. */
    boolean hasClaim(int client) {
        return ownedCounts.get(client) > 0 || shownToFew.values().stream().anyMatch(admits -> admits.test(client));
    }

    long clamped(StateType type) {
        return samplers.get(type.id()).clamped();
    }

    void beforeTick() {
        spawns.reset();
    }

    void run(long frame) {
        sources.touched().clear();
        noticeRestore();
        feeds.update(sources);
        for (Source source : sources.touched()) {
            settle(source, frame);
        }
        newTags.clear();
        samplers.forEach(sampler -> sampler.sampleChanges(frame));
        feeds.pass();
    }

    // After a restore an id may name another entity, so what was sent once has to be sent again.
    @SuppressWarnings("ReferenceEquality") // Each restore makes a report of its own.
    private void noticeRestore() {
        RestoreReport restore = world.findResource(RestoreReport.class).orElse(null);
        if (restore != lastRestore) {
            lastRestore = restore;
            timeline++;
            sources.forEach(source -> {
                if (hasOnce(source)) {
                    sources.touch(source.key);
                }
            });
        }
    }

    private boolean hasOnce(Source source) {
        return hasOnce(sources.tracks.layoutOf(source.shared)) || hasOnce(sources.tracks.layoutOf(source.owned));
    }

    private void settle(Source source, long frame) {
        steering.settle(source);
        if (source.admits != null && !source.admits.test(Vocabulary.NOBODY)) {
            shownToFew.put(source, source.admits);
        } else {
            shownToFew.remove(source);
        }

        source.tag = newTags.getOrDefault(source.key, source.tag);
        layOut(source, frame);
        if (steering.isViewpoint(source)) {
            sources.viewpoints.add(source);
        } else {
            sources.viewpoints.remove(source);
        }
        sources.settle(source);
    }

    // Both tracks start over together, because a client may go from one to the other.
    private void layOut(Source source, long frame) {
        int owner = source.claimant;
        Audience owners = steering.isPredicted(source) ? Audience.PREDICTOR : Audience.OWNER;
        Layout shared = layoutOf(source, Audience.EVERYONE);
        Layout owned = owner < 0 ? shared : layoutOf(source, owners);
        Tracks tracks = sources.tracks;
        int formerlyOwned = source.owned != Tracks.NONE ? source.owned : source.shared;
        boolean continues = owner == source.owner && (source.timeline == timeline || !hasOnce(source));
        if (continues && shared == tracks.layoutOf(source.shared) && owned == tracks.layoutOf(formerlyOwned)) {
            return;
        }
        boolean sameAudience = continues && isExact(owned) == isExact(tracks.layoutOf(formerlyOwned));
        Blobs sharedBlobs = sameAudience ? tracks.blobsOf(source.shared) : null;
        Blobs ownedBlobs = sameAudience ? tracks.blobsOf(formerlyOwned) : null;
        tracks.close(source.shared);
        tracks.close(source.owned);
        source.shared = shared == null ? Tracks.NONE : tracks.open(shared, frame, sharedBlobs);
        source.owned = owned == null || owned == shared ? Tracks.NONE : tracks.open(owned, frame, ownedBlobs);
        ownedCounts.decrementAndGet(source.owner);
        ownedCounts.incrementAndGet(owner);
        source.owner = owner;
        source.timeline = timeline;
        for (int id = nextType(source, 0); id >= 0; id = nextType(source, id + 1)) {
            samplers.get(id).sampleAll(source, world, frame);
        }
    }

    private @Nullable Layout layoutOf(Source source, Audience audience) {
        typeIds.clear();
        for (int id = nextType(source, 0); id >= 0; id = nextType(source, id + 1)) {
            typeIds.set(id, schema.states().get(id).rule().audience().compareTo(audience) <= 0);
        }
        return typeIds.isEmpty() ? null : schema.layout(typeIds, audience == Audience.PREDICTOR);
    }

    /** Returns the first id from one on of a replicated type that a source has, or -1. */
    private int nextType(Source source, int from) {
        int id = source.feeds.nextSetBit(from);
        return id < samplers.size() ? id : -1;
    }

    private static boolean hasOnce(@Nullable Layout layout) {
        return layout != null && layout.hasOnce;
    }

    private static boolean isExact(@Nullable Layout layout) {
        return layout != null && layout.exact;
    }
}
