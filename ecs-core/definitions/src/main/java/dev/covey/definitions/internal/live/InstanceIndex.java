package dev.covey.definitions.internal.live;

import dev.covey.definitions.FromDefinition;
import dev.covey.definitions.internal.document.CopyMember;
import dev.covey.definitions.internal.document.FromEarlierText;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entities that follow one text of one definition, by their tags and by the copies that they belong to. It serves one reload. */
final class InstanceIndex {
    private final World world;
    private final Map<String, List<Entity>> byTag = new HashMap<>();
    private final Map<Entity, Belonging> belongings = new LinkedHashMap<>();
    private final Map<InScope, Entity> byScope = new HashMap<>();

    private InstanceIndex(World world) {
        this.world = world;
    }

    /** Indexes all that has a {@link FromDefinition}, in query order. */
    static Map<Origin, InstanceIndex> byOrigin(World world) {
        Map<Origin, InstanceIndex> indexes = new LinkedHashMap<>();
        for (Entity entity : world.entities()) {
            world.find(entity, FromDefinition.class).map(FromDefinition::path).ifPresent(tag -> {
                int slash = tag.indexOf('/');
                Origin origin = new Origin(
                        slash < 0 ? tag : tag.substring(0, slash),
                        world.find(entity, FromEarlierText.class)
                                .map(FromEarlierText::key)
                                .orElse(""));
                InstanceIndex index = indexes.computeIfAbsent(origin, unused -> new InstanceIndex(world));
                index.add(entity, tag, index.memberOf(entity).copy());
            });
        }
        return indexes;
    }

    void add(Entity entity, String tag, Entity copy) {
        byTag.computeIfAbsent(tag, unused -> new ArrayList<>()).add(entity);
        Belonging belonging = new Belonging(copy, scopeOf(entity, tag, copy));
        belongings.put(entity, belonging);
        byScope.putIfAbsent(new InScope(belonging.scope(), tag), entity);
    }

    /** Returns those that are still alive. */
    List<Entity> all() {
        return belongings.keySet().stream().filter(world::isAlive).toList();
    }

    /** Returns those with a tag that are still alive. */
    List<Entity> with(String tag) {
        return byTag.getOrDefault(tag, List.of()).stream()
                .filter(world::isAlive)
                .toList();
    }

    /** Returns the entities that stand for the copies. */
    List<Entity> copies() {
        return belongings.values().stream().map(Belonging::copy).distinct().toList();
    }

    Entity copyOf(Entity entity) {
        return Objects.requireNonNull(belongings.get(entity)).copy();
    }

    /** Returns whether an entity has a tag, and is in another's copy. */
    boolean isBeside(Entity entity, String tag, Entity other) {
        Belonging belonging = belongings.get(entity);
        return belonging != null
                && belonging.copy().equals(copyOf(other))
                && world.find(entity, FromDefinition.class)
                        .filter(from -> from.path().equals(tag))
                        .isPresent();
    }

    /** Returns the entity with a tag in another's copy. A clone and its descendants find each other first. */
    @Nullable
    Entity beside(Entity entity, String tag) {
        Belonging belonging = Objects.requireNonNull(belongings.get(entity));
        Entity near = byScope.get(new InScope(belonging.scope(), tag));
        return near != null ? near : byScope.get(new InScope(belonging.copy(), tag));
    }

    Entity parentOf(Entity entity) {
        return world.find(entity, ChildOf.class).map(ChildOf::parent).orElse(Entity.NONE);
    }

    // The nearest clone among the entity and those of its ancestors that its tag can name, or else the copy.
    private Entity scopeOf(Entity entity, String tag, Entity copy) {
        CopyMember member = memberOf(entity);
        if (!member.copy().equals(copy)) {
            return copy;
        } else if (!member.original().equals(entity)) {
            return entity;
        }
        int slash = tag.lastIndexOf('/');
        Entity parent = parentOf(entity);
        return slash < 0 || parent.isNone() ? copy : scopeOf(parent, tag.substring(0, slash), copy);
    }

    private CopyMember memberOf(Entity entity) {
        return world.find(entity, CopyMember.class).orElseGet(() -> new CopyMember(entity, entity));
    }

    /** @param earlierKey that of the entities' {@link FromEarlierText}, or empty if they have none */
    record Origin(String definition, String earlierKey) {
        boolean isCurrent() {
            return earlierKey.isEmpty();
        }
    }

    private record Belonging(Entity copy, Entity scope) {}

    private record InScope(Entity scope, String tag) {}
}
