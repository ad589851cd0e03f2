package dev.covey.definitions.internal.live;

import dev.covey.definitions.FromDefinition;
import dev.covey.definitions.internal.document.Blueprint;
import dev.covey.definitions.internal.document.Blueprint.Member;
import dev.covey.definitions.internal.document.CopyMember;
import dev.covey.definitions.internal.document.FromEarlierText;
import dev.covey.definitions.internal.value.PairValues;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.InDisabledTree;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.World;
import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.save.SceneParts;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Carries the change of one definition over to the entities that were spawned from it. It is a three-way merge: a field follows the
 * definition unless the game has given it another value.
 */
final class InstanceUpdate {
    private final World world;
    private final PluginAccess access;
    private final InstanceIndex instances;
    private final Blueprint before;
    private final Blueprint after;
    private final Set<Entity> fresh = new HashSet<>();

    // By copy of a scene, the parent that the game has put all of it under.
    private final Map<Entity, Entity> sceneParents = new HashMap<>();

    InstanceUpdate(World world, PluginAccess access, InstanceIndex instances, Library.Change change) {
        this.world = world;
        this.access = access;
        this.instances = instances;
        before = change.before();
        after = change.after();
    }

    // New entities come first and old ones go last, so that values can name either.
    void run() {
        Map<String, Member> old = new LinkedHashMap<>();
        before.members().forEach(member -> old.put(member.path(), member));
        findSceneParents();
        after.members().stream()
                .filter(member -> !old.containsKey(member.path()))
                .forEach(this::spawnEverywhere);
        Map<PairKey, Pair> oldPairs = new LinkedHashMap<>();
        Map<PairKey, Pair> newPairs = new LinkedHashMap<>();
        for (Member member : after.members()) {
            Member earlier = old.remove(member.path());
            for (Entity entity : instances.with(after.tagOf(member))) {
                if (earlier != null) {
                    merge(entity, earlier.components(), member.components());
                    collectPairs(entity, before, earlier, oldPairs);
                    collectPairs(entity, after, member, newPairs);
                } else if (fresh.contains(entity)) {
                    merge(entity, selfContained(member), member.components());
                    collectPairs(entity, after, member, newPairs);
                }
            }
        }
        for (Member gone : old.values()) {
            instances.with(before.tagOf(gone)).forEach(entity -> collectPairs(entity, before, gone, oldPairs));
        }
        mergePairs(oldPairs, newPairs);
        removeAll(old);
        instances.all().forEach(entity -> world.remove(entity, FromEarlierText.class));
    }

    // One root alone under a parent may as well have been picked up.
    private void findSceneParents() {
        before.members().stream()
                .filter(member -> before.isScene() && isParentless(member))
                .flatMap(member -> instances.with(before.tagOf(member)).stream())
                .collect(Collectors.groupingBy(
                        instances::copyOf, Collectors.mapping(instances::parentOf, Collectors.toList())))
                .forEach((copy, parents) -> {
                    if (parents.size() > 1 && parents.stream().allMatch(parents.get(0)::equals)) {
                        sceneParents.put(copy, parents.get(0));
                    }
                });
    }

    private static boolean isParentless(Member member) {
        return member.parent() == Blueprint.NO_PARENT
                && !member.components().containsKey(World.handleOf(ChildOf.class));
    }

    private void spawnEverywhere(Member member) {
        if (member.parent() != Blueprint.NO_PARENT) {
            for (Entity parent : instances.with(after.tagOf(after.members().get(member.parent())))) {
                spawn(member, instances.copyOf(parent), parent);
            }
        } else if (before.isScene() && after.isScene()) {
            for (Entity copy : instances.copies()) {
                spawn(member, copy, isParentless(member) ? sceneParents.getOrDefault(copy, Entity.NONE) : Entity.NONE);
            }
        }
    }

    private void spawn(Member member, Entity copy, Entity parent) {
        List<Object> values = new ArrayList<>(selfContained(member).values());
        if (!member.hasOwnTag()) {
            values.add(new FromDefinition(after.tagOf(member)));
        }
        if (!parent.isNone()) {
            values.add(new ChildOf(parent));
        }
        unlessRefused(() -> {
            Entity entity = world.spawnBatch(1, values.toArray()).get(0);
            if (!member.hasOwnTag()) {
                world.insert(entity, new CopyMember(copy, entity));
            }
            fresh.add(entity);
            instances.add(entity, after.tagOf(member), copy);
        });
    }

    /** Despawns the entities of removed members. Those that the game has moved elsewhere are its own from now on. */
    private void removeAll(Map<String, Member> removed) {
        List<Entity> all = new ArrayList<>();
        List<Entity> inPlace = new ArrayList<>();
        for (Member member : removed.values()) {
            boolean goesWithParent = member.parent() != Blueprint.NO_PARENT
                    && removed.containsKey(before.members().get(member.parent()).path());
            for (Entity entity : instances.with(before.tagOf(member))) {
                all.add(entity);
                if (!goesWithParent && isInPlace(entity, member)) {
                    inPlace.add(entity);
                }
            }
        }
        inPlace.stream().filter(world::isAlive).forEach(world::despawn);
        for (Entity kept : all) {
            if (world.isAlive(kept)) {
                world.remove(kept, FromDefinition.class);
                world.remove(kept, CopyMember.class);
                world.remove(kept, FromEarlierText.class);
            }
        }
    }

    private boolean isInPlace(Entity entity, Member member) {
        Entity parent = instances.parentOf(entity);
        if (isParentless(member)) {
            return parent.isNone() || parent.equals(sceneParents.get(instances.copyOf(entity)));
        }
        int place = member.components().get(World.handleOf(ChildOf.class)) instanceof ChildOf named
                ? SceneParts.placeOf(named.parent())
                : member.parent();
        return place >= before.members().size()
                || instances.isBeside(parent, before.tagOf(before.members().get(place)), entity);
    }

    private static Map<TypeHandle<?>, Object> selfContained(Member member) {
        Map<TypeHandle<?>, Object> values = new LinkedHashMap<>(member.components());
        values.entrySet()
                .removeIf(each ->
                        PairValues.isLink(each.getKey()) || Spawner.namesAnEntity(each.getKey(), each.getValue()));
        return values;
    }

    // The simulation must not depend on transient components, so it leaves them alone.
    private void merge(Entity entity, Map<TypeHandle<?>, Object> was, Map<TypeHandle<?>, Object> is) {
        Set<TypeHandle<?>> types = new LinkedHashSet<>(is.keySet());
        types.addAll(was.keySet());
        for (TypeHandle<?> type : types) {
            if (!PairValues.isLink(type) && !type.type().is(Trait.TRANSIENT)) {
                unlessRefused(() -> mergeComponent(entity, type, was.get(type), is.get(type)));
            }
        }
    }

    private void mergeComponent(Entity entity, TypeHandle<?> type, @Nullable Object was, @Nullable Object is) {
        if (is == null) {
            world.remove(entity, type);
        } else {
            merged(entity, type.type(), was, is, ownValue(entity, type)).ifPresent(value -> {
                if (was == null) {
                    access.insertCopies(entity, value);
                } else {
                    world.insert(entity, value);
                }
            });
        }
    }

    // A Disabled that only a tree has put there is not the game's choice for this entity.
    private @Nullable Object ownValue(Entity entity, TypeHandle<?> type) {
        Object value = world.find(entity, type).orElse(null);
        boolean ofTree = value instanceof Disabled
                && world.find(entity, InDisabledTree.class)
                        .filter(member -> !member.staysDisabled())
                        .isPresent();
        return ofTree ? null : value;
    }

    // All at once, as a pair may have moved to its other end. Old ones go first, so that they are in no new one's way.
    private void mergePairs(Map<PairKey, Pair> was, Map<PairKey, Pair> is) {
        was.forEach((key, pair) -> {
            if (!is.containsKey(key)) {
                unlessRefused(() -> world.unlink(pair.source(), key.type(), pair.target()));
            }
        });
        is.forEach((key, pair) -> unlessRefused(() -> {
            Pair earlier = was.get(key);
            Object present =
                    world.links(key.type()).find(pair.source(), pair.target()).orElse(null);
            merged(pair.source(), key.type().type(), earlier == null ? null : earlier.value(), pair.value(), present)
                    .ifPresent(value -> world.link(pair.source(), value));
        }));
    }

    /** Adds the pairs that a member lists, with their ends in this entity's copy. */
    private void collectPairs(Entity source, Blueprint blueprint, Member member, Map<PairKey, Pair> pairs) {
        member.components().forEach((type, held) -> {
            for (Object value : PairValues.isLink(type) ? PairValues.valuesIn(type, held) : List.of()) {
                if (inWorld(source, blueprint, Entity.TYPE, PairValues.targetOf(type.type(), value))
                        instanceof Entity target) {
                    pairs.put(PairKey.of(type, source, target), new Pair(source, target, value));
                }
            }
        });
    }

    /** Returns the value to store, if there is a change. What the game has itself added or removed stays so. */
    private Optional<Object> merged(
            Entity entity, DataType<?> type, @Nullable Object was, Object is, @Nullable Object present) {
        if (was == null || present == null) {
            return Optional.ofNullable(
                    was == null && present == null ? inWorld(entity, after, type.valueType(), is) : null);
        }
        Object[] olds = type.toColumns(was);
        Object[] news = type.toColumns(is);
        Object[] fields = type.toColumns(present);
        boolean changed = false;
        for (int i = 0; i < fields.length; i++) {
            ValueType field = type.columns().get(i).type();
            Object from = inWorld(entity, before, field, olds[i]);
            Object to = inWorld(entity, after, field, news[i]);
            if (from != null && to != null && field.compare(fields[i], from) == 0 && field.compare(from, to) != 0) {
                fields[i] = to;
                changed = true;
            }
        }
        return changed ? construct(type, fields) : Optional.empty();
    }

    private static Optional<Object> construct(DataType<?> type, Object[] fields) {
        try {
            return Optional.of(type.fromColumns(fields));
        } catch (RuntimeException refusal) { // The game's fields and the file's do not go together.
            return Optional.empty();
        }
    }

    /** Returns a value with the entities of this entity's copy, or null if one of those is not to be found. */
    private @Nullable Object inWorld(Entity entity, Blueprint blueprint, ValueType type, Object value) {
        boolean[] lost = {false};
        Object mapped = type.freeze(value, key -> {
            if (key == Entity.NONE.toBits()) {
                return key;
            }
            int place = SceneParts.placeOf(Entity.fromBits(key));
            Entity found = place < blueprint.members().size()
                    ? instances.beside(
                            entity, blueprint.tagOf(blueprint.members().get(place)))
                    : null;
            lost[0] |= found == null;
            return found == null ? key : found.toBits();
        });
        return lost[0] ? null : mapped;
    }

    // A reload must not end the game. A change that the world refuses leaves that entity as it was.
    private static void unlessRefused(Runnable change) {
        try {
            change.run();
        } catch (InvalidDataException | DeadEntityException refusal) {
            return;
        }
    }

    /** A pair as a definition lists it. Its value names places, not entities. */
    private record Pair(Entity source, Entity target, Object value) {}

    /** What is equal for one pair, whichever end of a symmetric one lists it. */
    private record PairKey(TypeHandle<?> type, Entity first, Entity second) {
        static PairKey of(TypeHandle<?> type, Entity source, Entity target) {
            return type.type().is(Trait.SYMMETRIC) && source.compareTo(target) > 0
                    ? new PairKey(type, target, source)
                    : new PairKey(type, source, target);
        }
    }
}
