package dev.covey.definitions.internal.live;

import dev.covey.definitions.FromDefinition;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The entities that have a {@link FromDefinition}, by what it says and by the copy that they belong to. It serves one reload. */
final class InstanceIndex {
    private final World world;
    private final Map<String, List<Entity>> byTag = new HashMap<>();
    private final Map<Entity, Entity> tops = new HashMap<>();
    private final Map<InCopy, Entity> byCopy = new HashMap<>();

    InstanceIndex(World world) {
        this.world = world;
        for (Entity entity : world.entities()) {
            world.find(entity, FromDefinition.class).ifPresent(from -> add(entity, from.path()));
        }
    }

    void add(Entity entity, String tag) {
        byTag.computeIfAbsent(tag, unused -> new ArrayList<>()).add(entity);
        Entity top = topOf(entity, tag);
        tops.put(entity, top);
        byCopy.putIfAbsent(new InCopy(top, tag), entity);
    }

    /** Returns those that are still alive, in query order. */
    List<Entity> with(String tag) {
        return byTag.getOrDefault(tag, List.of()).stream()
                .filter(world::isAlive)
                .collect(Collectors.toList());
    }

    /** Returns the entity with a tag in another's copy. Nothing joins the roots of a scene, so between those it must be the only one. */
    @Nullable
    Entity beside(Entity entity, String tag, boolean inScene) {
        Entity found = byCopy.get(new InCopy(tops.getOrDefault(entity, entity), tag));
        List<Entity> all = byTag.getOrDefault(tag, List.of());
        return found == null && inScene && all.size() == 1 ? all.get(0) : found;
    }

    // Climbs for as long as the parents are those that the definition gave.
    private Entity topOf(Entity entity, String tag) {
        int slash = tag.lastIndexOf('/');
        Entity parent = world.find(entity, ChildOf.class).map(ChildOf::parent).orElse(Entity.NONE);
        FromDefinition above = new FromDefinition(tag.substring(0, Math.max(0, slash)));
        return slash >= 0 && world.find(parent, FromDefinition.class).equals(Optional.of(above))
                ? topOf(parent, above.path())
                : entity;
    }

    private record InCopy(Entity top, String tag) {}
}
