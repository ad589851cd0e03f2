package dev.covey.ecs.internal.scene;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GroupLabel;
import dev.covey.ecs.World;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.command.SceneContents;
import dev.covey.ecs.internal.relation.PairIndex;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.world.LiveWorld;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.agrona.collections.Long2LongHashMap;
import org.agrona.collections.LongArrayList;
import org.agrona.collections.LongHashSet;
import org.jspecify.annotations.Nullable;

/**
 * Copies entities, with all that they own, out of a world. Each entity is visited a fixed number of times.
 *
 * <p>All members get their places before any value is copied. So an entity that is first met inside a value is an
 * outsider, and takes the next place.
 */
public final class SceneCapture {
    private static final long NO_PLACE = -1;

    private final World world;
    private final WorldState state;

    // By place: the members, and after them the outsiders as they are met.
    private final LongArrayList keys = new LongArrayList();
    private final Long2LongHashMap places = new Long2LongHashMap(NO_PLACE);

    // By group label that names no member, the place of the first member that bears it.
    private final Long2LongHashMap standIns = new Long2LongHashMap(NO_PLACE);
    private final SceneContents contents;
    private @Nullable String fixedReference;

    public SceneCapture(World world, Collection<Entity> chosen) {
        this.world = world;
        state = LiveWorld.stateOf(world);
        state.storage().guard().requireOwner();
        placeMembers(chosen.stream().mapToLong(Entity::toBits).toArray());
        int count = keys.size();
        List<List<Object>> members = new ArrayList<>();
        for (int place = 0; place < count; place++) {
            members.add(copyOf(keys.getLong(place), count));
        }
        List<SceneContents.Outside> outsiders = keys.subList(count, keys.size()).stream()
                .map(Entity::fromBits)
                .map(entity -> new SceneContents.Outside(
                        entity.toBits(), world.isAlive(entity), SceneOrigin.nameOf(world, entity)))
                .toList();
        contents = new SceneContents(members, outsiders, linkOrders(members));
    }

    public SceneContents contents() {
        return contents;
    }

    /** Returns the entity that each member was copied from. */
    public List<Entity> originals() {
        return keys.subList(0, contents.members().size()).stream()
                .map(Entity::fromBits)
                .toList();
    }

    public SceneOrigin origin() {
        return new SceneOrigin(world, contents.outsiders(), fixedReference);
    }

    // The order is the one that Scene.spawn promises.
    private void placeMembers(long[] chosen) {
        Relation family =
                state.mutator().relations().of(state.storage().components().of(ChildOf.class));
        LongHashSet descendants = descendantsOf(chosen, family);
        for (long entity : chosen) {
            if (!descendants.contains(entity)) {
                placeOf(entity);
            }
        }
        for (int top = 0, tops = keys.size(); top < tops; top++) {
            int next = keys.size();
            forEachOwned(family, keys.getLong(top), this::placeOf);
            for (; next < keys.size(); next++) {
                forEachOwned(family, keys.getLong(next), this::placeOf);
            }
        }
        for (int next = 0; next < keys.size(); next++) {
            for (Relation relation : state.mutator().relations().all()) {
                if (relation.despawnsWithTarget() && relation.pairs() == null) {
                    forEachOwned(relation, keys.getLong(next), this::placeOf);
                }
            }
        }
    }

    private LongHashSet descendantsOf(long[] chosen, Relation family) {
        LongHashSet descendants = new LongHashSet();
        LongHashSet expanded = new LongHashSet();
        LongArrayList waiting = new LongArrayList();
        for (long entity : chosen) {
            state.mutator().locateLive(entity, "make a scene of");
            waiting.addLong(entity);
        }
        while (!waiting.isEmpty()) {
            long parent = waiting.popLong();
            if (expanded.add(parent)) {
                forEachOwned(family, parent, child -> {
                    descendants.add(child);
                    waiting.addLong(child);
                });
            }
        }
        return descendants;
    }

    // What presentation has hung on a simulated entity is no part of it.
    private static void forEachOwned(Relation relation, long owner, LongConsumer action) {
        relation.forEachSource(owner, Realm.TRANSIENT.holds(owner), action);
    }

    private int placeOf(long entity) {
        long place = places.get(entity);
        if (place == NO_PLACE) {
            place = keys.size();
            places.put(entity, place);
            keys.addLong(entity);
        }
        return (int) place;
    }

    private List<Object> copyOf(long member, int memberCount) {
        List<Object> copies = new ArrayList<>();
        List<Object> values = new ArrayList<>(world.componentsOf(Entity.fromBits(member)));
        addPairs(member, memberCount, values);
        for (Object value : values) {
            if (!SceneContents.typeOf(value).is(Trait.TRANSIENT)) {
                boolean isLabel =
                        SceneContents.typeOf(value).annotation(GroupLabel.class).isPresent();
                Object copy = SceneContents.remap(
                        value, key -> Keys.pack(isLabel ? placeOfLabel(key, member, memberCount) : placeOf(key), 0));
                CodedReferences.forEach(copy, (where, entity) -> noteFixedReference(where, entity, memberCount));
                copies.add(copy);
            }
        }
        return copies;
    }

    private int placeOfLabel(long label, long bearer, int memberCount) {
        long place = places.get(label);
        return place != NO_PLACE && place < memberCount
                ? (int) place
                : (int) standIns.computeIfAbsent(label, (long unused) -> places.get(bearer));
    }

    // A symmetric pair between two members goes with the one that is stored as its source.
    private void addPairs(long member, int memberCount, List<Object> values) {
        for (PairIndex index : state.mutator().relations().pairs()) {
            for (long pair : index.pairsAt(member, true, true)) {
                long place = places.get(index.source(pair));
                if (index.source(pair) == member || place == NO_PLACE || place >= memberCount) {
                    values.add(index.valueFrom(member, pair));
                }
            }
        }
    }

    private void noteFixedReference(String where, Entity entity, int memberCount) {
        String problem = where + " holds entity " + entity + ", and a scene cannot remap what a codec stores."
                + " Keep that entity in a field of the record itself.";
        long place = places.get(entity.toBits());
        if (place != NO_PLACE && place < memberCount) {
            throw new InvalidDataException("Cannot make a scene: " + problem);
        }
        if (fixedReference == null) {
            fixedReference = problem;
        }
    }

    // Sorting all of a relationship's sources by their index among their siblings puts each target's in order.
    private Map<TypeHandle<Object>, int[]> linkOrders(List<List<Object>> members) {
        Map<TypeHandle<Object>, List<Link>> links = new LinkedHashMap<>();
        for (int place = 0; place < members.size(); place++) {
            for (Object value : members.get(place)) {
                TypeHandle<Object> handle = SceneContents.handleOf(value);
                if (handle.type().is(Trait.RELATIONSHIP) && !handle.type().is(Trait.LINK)) {
                    Relation relation = state.mutator()
                            .relations()
                            .of(state.storage().components().of(handle));
                    links.computeIfAbsent(handle, unused -> new ArrayList<>())
                            .add(new Link(place, relation.indexOf(keys.getLong(place))));
                }
            }
        }
        Map<TypeHandle<Object>, int[]> orders = new LinkedHashMap<>();
        links.forEach((relationship, sources) -> orders.put(
                relationship,
                sources.stream()
                        .sorted(Comparator.comparingInt(Link::index))
                        .mapToInt(Link::place)
                        .toArray()));
        return Collections.unmodifiableMap(orders);
    }

    private record Link(int place, int index) {}
}
