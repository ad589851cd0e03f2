package dev.covey.net.internal.server;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.World;
import dev.covey.net.internal.protocol.Records;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.agrona.collections.Int2IntCounterMap;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** Brings the sources up to date with the world, once per frame and for all clients. It only reads the world. */
final class Capture {
    private final World world;
    private final Schema schema;
    private final Sources sources;

    // The first feeds are those of the replicated types, by id. The others steer.
    private final List<Feed> feeds = new ArrayList<>();
    private final List<Sampler> samplers = new ArrayList<>();
    private final Map<Integer, Feed.RowAction> steering = new LinkedHashMap<>();
    private final int ownerFeed;
    private final int predictedFeed;
    private final int priorityFeed;
    private final int visibilityFeed;
    private final int positionFeed;
    private final int viewpointFeed;
    private final SpawnCounter spawns = new SpawnCounter();
    private final Long2ObjectHashMap<SpawnTag> newTags = new Long2ObjectHashMap<>();
    private final Int2IntCounterMap ownedCounts = new Int2IntCounterMap(0);
    private final IdentityHashMap<Source, IntPredicate> shownToFew = new IdentityHashMap<>();
    private final BitSet typeIds = new BitSet();

    Capture(App app, Schema schema, Vocabulary words, @Nullable Radius radius) {
        world = app.world();
        this.schema = schema;
        sources = new Sources(schema.states().size());
        PluginAccess access = app.pluginAccess();
        for (StateType type : schema.states()) {
            feeds.add(new Feed(access.watch(type.javaClass()), Records.resourceKey(type)));
            samplers.add(new Sampler(type, sources, feeds.get(type.id()), access));
        }
        ownerFeed = Objects.requireNonNull(schema.state(words.owner())).id();
        predictedFeed = Objects.requireNonNull(schema.state(words.predicted())).id();
        priorityFeed = addFeed(access, words.priority());
        visibilityFeed = addFeed(access, words.visibility());
        positionFeed = radius == null ? feeds.size() : addFeed(access, radius.position());
        viewpointFeed = radius == null || radius.marker() == null ? positionFeed : addFeed(access, radius.marker());
        steering.put(ownerFeed, (key, block, row) -> sources.touch(key).claimant = ((int[]) block.array(0))[row]);
        steering.put(priorityFeed, (key, block, row) -> sources.get(key).weight = ((float[]) block.array(0))[row]);
        steering.put(
                visibilityFeed,
                (key, block, row) -> sources.touch(key).admits = words.admits().apply(block.value(row)));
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
        findMembers();
        steering.forEach((feed, action) -> feeds.get(feed).changes(action));
        for (Source source : sources.touched()) {
            settle(source, frame);
        }
        newTags.clear();
        samplers.forEach(sampler -> sampler.sampleChanges(frame));
        feeds.forEach(feed -> feed.watch().pass());
    }

    private int addFeed(PluginAccess access, Class<?> component) {
        feeds.add(new Feed(access.watch(component), Entity.NONE.toBits()));
        return feeds.size() - 1;
    }

    // All departures come first, so that a slot's former occupant is done with before the next arrives.
    private void findMembers() {
        for (int i = 0; i < feeds.size(); i++) {
            int feed = i;
            feeds.get(feed).departures(key -> sources.touch(key).feeds.clear(feed));
        }
        for (int i = 0; i < feeds.size(); i++) {
            int feed = i;
            feeds.get(feed).arrivals((key, block, row) -> {
                sources.touch(key).feeds.set(feed);
                Feed.RowAction steer = steering.get(feed);
                if (steer != null) {
                    steer.accept(key, block, row);
                }
            });
        }
    }

    private void settle(Source source, long frame) {
        BitSet held = source.feeds;

        source.weight = held.get(priorityFeed) ? source.weight : 1;
        source.admits = held.get(visibilityFeed) ? source.admits : null;
        if (source.admits != null && !source.admits.test(Vocabulary.NOBODY)) {
            shownToFew.put(source, source.admits);
        } else {
            shownToFew.remove(source);
        }
        source.placed = held.get(positionFeed);

        source.tag = newTags.getOrDefault(source.key, source.tag);
        layOut(source, held.get(ownerFeed) ? source.claimant : Vocabulary.NOBODY, frame);
        if (source.placed && source.owner >= 0 && held.get(viewpointFeed)) {
            sources.viewpoints.add(source);
        } else {
            sources.viewpoints.remove(source);
        }
        sources.settle(source);
    }

    // Both tracks start over together, because a client may go from one to the other.
    private void layOut(Source source, int owner, long frame) {
        boolean predicted = source.feeds.get(predictedFeed);
        Layout shared = layoutOf(source, Audience.EVERYONE);
        Layout owned = owner < 0 ? shared : layoutOf(source, predicted ? Audience.PREDICTOR : Audience.OWNER);
        Tracks tracks = sources.tracks;
        int formerlyOwned = source.owned != Tracks.NONE ? source.owned : source.shared;
        if (owner == source.owner
                && shared == tracks.layoutOf(source.shared)
                && owned == tracks.layoutOf(formerlyOwned)) {
            return;
        }
        boolean sameAudience = owner == source.owner && isExact(owned) == isExact(tracks.layoutOf(formerlyOwned));
        Blobs sharedBlobs = sameAudience ? tracks.blobsOf(source.shared) : null;
        Blobs ownedBlobs = sameAudience ? tracks.blobsOf(formerlyOwned) : null;
        tracks.close(source.shared);
        tracks.close(source.owned);
        source.shared = shared == null ? Tracks.NONE : tracks.open(shared, frame, sharedBlobs);
        source.owned = owned == null || owned == shared ? Tracks.NONE : tracks.open(owned, frame, ownedBlobs);
        ownedCounts.decrementAndGet(source.owner);
        ownedCounts.incrementAndGet(owner);
        source.owner = owner;
        for (int id = source.feeds.nextSetBit(0);
                id >= 0 && id < samplers.size();
                id = source.feeds.nextSetBit(id + 1)) {
            samplers.get(id).sampleAll(source, world, frame);
        }
    }

    private @Nullable Layout layoutOf(Source source, Audience audience) {
        typeIds.clear();
        for (int id = source.feeds.nextSetBit(0);
                id >= 0 && id < samplers.size();
                id = source.feeds.nextSetBit(id + 1)) {
            typeIds.set(id, schema.states().get(id).rule().audience().compareTo(audience) <= 0);
        }
        return typeIds.isEmpty() ? null : schema.layout(typeIds, audience == Audience.PREDICTOR);
    }

    private static boolean isExact(@Nullable Layout layout) {
        return layout != null && layout.exact;
    }
}
