package dev.covey.definitions;

import dev.covey.definitions.internal.live.PrefabSlot;
import dev.covey.definitions.internal.live.Spawner;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.error.MissingDataException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A prefab or a scene from text, to be spawned any number of times. Each copy has its own random streams, and hooks run once it is
 * whole. <i>Overrides</i> are components and bundles for the root, or for each root of a scene, and replace its own of the same types.
 *
 * <pre>{@code
 * Prefab goblin = definitions.prefab("goblin").with("tribe", tribe); // Its file says "@tribe".
 * Entity scout = goblin.spawn(world, new Position(3, 4));
 * Entity club = goblin.spawnAll(world).get("club");
 * }</pre>
 */
public final class Prefab {
    private final PrefabSlot slot;
    private final Map<String, Entity> outsiders;

    Prefab(PrefabSlot slot, Map<String, Entity> outsiders) {
        this.slot = slot;
        this.outsiders = outsiders;
    }

    /** Returns the name of its definition. */
    public String name() {
        return slot.name();
    }

    /** Returns the names of the entities outside it that it refers to, without the {@code @}. */
    public List<String> outsiders() {
        return List.copyOf(slot.spawner().outsiders());
    }

    /** Returns a prefab in which {@code @name} is this entity. With {@link Entity#NONE} or a dead one, relationships to it are left out. */
    public Prefab with(String name, Entity outsider) {
        Map<String, Entity> more = new HashMap<>(outsiders);
        more.put(Objects.requireNonNull(name, "name"), Objects.requireNonNull(outsider, "outsider"));
        return new Prefab(slot, more);
    }

    /**
     * Spawns a copy, and returns its root. For a scene that is its first entity, or {@link Entity#NONE} if it is empty.
     *
     * @throws MissingDataException if one of its {@link #outsiders} has not been given
     */
    public Entity spawn(World world, Object... overrides) {
        return slot.spawner().spawn(world, outsiders, overrides);
    }

    /** Queues {@link #spawn(World, Object...)}. To learn the entity, call that in {@link Commands#queue}. */
    public void spawn(Commands commands, Object... overrides) {
        slot.spawner().spawn(commands, outsiders, overrides);
    }

    /** Spawns a copy, and returns its entities by path in the order of the file. The root of a prefab is {@code "."}. */
    public Map<String, Entity> spawnAll(World world, Object... overrides) {
        Spawner spawner = slot.spawner();
        Iterator<Entity> spawned = spawner.spawnAll(world, outsiders, overrides).iterator();
        Map<String, Entity> byPath = new LinkedHashMap<>();
        spawner.blueprint()
                .members()
                .forEach(member -> byPath.put(member.path().isEmpty() ? "." : member.path(), spawned.next()));
        return Collections.unmodifiableMap(byPath);
    }

    @Override
    public String toString() {
        return name();
    }
}
