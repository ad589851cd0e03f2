package dev.covey.definitions.internal.live;

import dev.covey.definitions.FromDefinition;
import dev.covey.definitions.internal.document.Blueprint;
import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.TextPlace;
import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.save.Outsider;
import dev.covey.ecs.save.Scene;
import dev.covey.ecs.save.SceneParts;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.ecs.spi.View;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One definition, ready to spawn. It is immutable, so any thread may queue it. */
public final class Spawner {
    private final Blueprint blueprint;
    private final Scene scene;
    private final List<String> outsiders;
    // The components of a definition that needs nothing but a plain spawn: one entity, which names no other and has no
    // generator.
    private final Object @Nullable [] plain;
    // The class of each of those that is a record. Other values do not tell their type by their class.
    private final Class<?>[] recordClasses;

    /**
     * @param tagged whether each entity gets a {@link FromDefinition}
     * @throws FormatException if its links cannot be made
     */
    Spawner(App app, Blueprint blueprint, boolean tagged) {
        this.blueprint = blueprint;
        SceneParts parts = blueprint.toParts(tagged);
        scene = Scene.of(app, parts);
        outsiders = blueprint.outsiderNames();
        plain = parts.members().size() == 1 && parts.members().get(0).stream().allMatch(Spawner::isPlain)
                ? parts.members().get(0).toArray()
                : null;
        recordClasses = Stream.of(plain == null ? new Object[0] : plain)
                .map(value -> value instanceof Record ? value.getClass() : void.class)
                .toArray(Class<?>[]::new);
    }

    /** Returns the spawner of a blueprint, or reports why there can be none. */
    static Optional<Spawner> tryOf(
            App app, Blueprint blueprint, boolean tagged, TextPlace place, ProblemList problems) {
        try {
            return Optional.of(new Spawner(app, blueprint, tagged));
        } catch (FormatException unfit) {
            problems.add(place, "It cannot be spawned: " + unfit.getMessage() + ".");
            return Optional.empty();
        }
    }

    public Blueprint blueprint() {
        return blueprint;
    }

    public List<String> outsiders() {
        return outsiders;
    }

    /** Returns the first entity, or none if it is an empty scene. */
    public Entity spawn(World world, Map<String, Entity> given, Object[] overrides) {
        Object[] values = plainWith(overrides);
        if (values != null) {
            return world.spawn(values);
        }
        List<Entity> spawned = spawnAll(world, given, overrides);
        return spawned.isEmpty() ? Entity.NONE : spawned.get(0);
    }

    public List<Entity> spawnAll(World world, Map<String, Entity> given, Object[] overrides) {
        return scene.spawnWith(world, resolver(given), overrides);
    }

    public void spawn(Commands commands, Map<String, Entity> given, Object[] overrides) {
        Object[] values = plainWith(overrides);
        if (values != null) {
            commands.spawn(values);
        } else {
            scene.spawnWith(commands, resolver(given), overrides);
        }
    }

    /** Returns the values for a plain spawn, or null unless each override is a record that replaces one of them. */
    private Object @Nullable [] plainWith(Object[] overrides) {
        Object[] own = plain;
        if (own == null || overrides.length == 0) {
            return own;
        }
        Object[] values = own.clone();
        for (Object override : overrides) {
            int slot = 0;
            while (slot < own.length && (override == null || override.getClass() != recordClasses[slot])) {
                slot++;
            }
            if (slot == own.length) {
                return null;
            }
            values[slot] = override;
        }
        return values;
    }

    private Function<Outsider, Entity> resolver(Map<String, Entity> given) {
        for (int i = 0; i < outsiders.size(); i++) {
            String name = outsiders.get(i);
            if (!given.containsKey(name)) {
                throw new MissingDataException("Cannot spawn " + Text.quote(blueprint.name()) + ": it refers to @"
                        + Text.printable(name) + ", which is outside it. Say which entity that is, with prefab.with("
                        + Text.quote(name) + ", entity).");
            }
        }
        return outsider -> given.getOrDefault(outsider.name(), Entity.NONE);
    }

    private static boolean isPlain(Object component) {
        return !(component instanceof View<?>) && !namesAnEntity(World.handleOfValue(component), component);
    }

    static boolean namesAnEntity(TypeHandle<?> type, Object value) {
        boolean[] found = {false};
        type.type().valueType().freeze(value, key -> {
            found[0] |= key != Entity.NONE.toBits();
            return key;
        });
        return found[0];
    }
}
