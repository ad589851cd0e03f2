package dev.covey.definitions.internal.live;

import dev.covey.definitions.FromDefinition;
import dev.covey.definitions.internal.document.Blueprint;
import dev.covey.definitions.internal.document.Blueprint.Member;
import dev.covey.definitions.internal.value.PairValues;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
        boolean oneCopy = before.members().stream()
                        .filter(member -> member.parent() == Blueprint.NO_PARENT)
                        .mapToInt(member -> instances.with(before.tagOf(member)).size())
                        .max()
                        .orElse(0)
                == 1;
        for (Member member : after.members()) {
            if (!old.containsKey(member.path())) {
                spawnEverywhere(member, oneCopy && before.isScene() && after.isScene());
            }
        }
        for (Member member : after.members()) {
            Member earlier = old.remove(member.path());
            for (Entity entity : instances.with(after.tagOf(member))) {
                if (fresh.contains(entity)) {
                    merge(entity, selfContained(member), member.components());
                } else if (earlier != null) {
                    merge(entity, earlier.components(), member.components());
                }
            }
        }
        old.values().forEach(member -> instances.with(before.tagOf(member)).forEach(world::despawn));
    }

    private void spawnEverywhere(Member member, boolean takesRoots) {
        if (member.parent() != Blueprint.NO_PARENT) {
            instances.with(after.tagOf(after.members().get(member.parent()))).forEach(parent -> spawn(member, parent));
        } else if (takesRoots) {
            spawn(member, Entity.NONE);
        }
    }

    private void spawn(Member member, Entity parent) {
        List<Object> values = new ArrayList<>(selfContained(member).values());
        if (values.stream().noneMatch(FromDefinition.class::isInstance)) {
            values.add(new FromDefinition(after.tagOf(member)));
        }
        if (!parent.isNone()) {
            values.add(new ChildOf(parent));
        }
        unlessRefused(() -> {
            Entity entity = world.spawnBatch(1, values.toArray()).get(0);
            fresh.add(entity);
            instances.add(entity, after.tagOf(member));
        });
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
            if (PairValues.isLink(type)) {
                mergePairs(entity, type, pairsOf(entity, before, type, was), pairsOf(entity, after, type, is));
            } else if (!type.type().is(Trait.TRANSIENT)) {
                unlessRefused(() -> mergeComponent(entity, type, was.get(type), is.get(type)));
            }
        }
    }

    private void mergeComponent(Entity entity, TypeHandle<?> type, @Nullable Object was, @Nullable Object is) {
        if (is == null) {
            world.remove(entity, type);
        } else {
            merged(entity, type.type(), was, is, world.find(entity, type).orElse(null))
                    .ifPresent(value -> {
                        if (was == null) {
                            access.insertCopies(entity, value);
                        } else {
                            world.insert(entity, value);
                        }
                    });
        }
    }

    private void mergePairs(Entity entity, TypeHandle<?> type, Map<Entity, Object> was, Map<Entity, Object> is) {
        was.keySet().stream()
                .filter(target -> !is.containsKey(target))
                .forEach(target -> world.unlink(entity, type, target));
        is.forEach((target, pair) -> {
            Object present = world.links(type).find(entity, target).orElse(null);
            merged(entity, type.type(), was.get(target), pair, present)
                    .ifPresent(value -> unlessRefused(() -> world.link(entity, value)));
        });
    }

    /** Returns a member's pairs of a type, by their targets in this entity's copy. */
    private Map<Entity, Object> pairsOf(
            Entity entity, Blueprint blueprint, TypeHandle<?> type, Map<TypeHandle<?>, Object> held) {
        Map<Entity, Object> pairs = new LinkedHashMap<>();
        for (Object pair : PairValues.valuesIn(type, held.getOrDefault(type, List.of()))) {
            if (inWorld(entity, blueprint, Entity.TYPE, PairValues.targetOf(type.type(), pair))
                    instanceof Entity target) {
                pairs.put(target, pair);
            }
        }
        return pairs;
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
                            entity, blueprint.tagOf(blueprint.members().get(place)), blueprint.isScene())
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
}
