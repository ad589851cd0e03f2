package dev.covey.ecs.save;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Relations;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.World;
import dev.covey.ecs.internal.access.Internals;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.format.AtomicFile;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.format.SceneCodec;
import dev.covey.ecs.reflect.Trait;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongUnaryOperator;

/**
 * A group of entities as a value, to be spawned any number of times: a prefab, a room, a squad. References within the
 * group are remapped to the new entities. References to anything else become {@link Entity#NONE}, and relationships to
 * anything else are left out, as are transient components.
 */
public final class Scene {
    // An entity field here holds its target's place in this list, as the index of a key.
    private final List<List<Object>> entities;

    private Scene(List<List<Object>> entities) {
        this.entities = entities;
    }

    /** Copies live entities with their descendants, except the transient descendants of a simulated entity. */
    public static Scene of(World world, Collection<Entity> chosen) {
        Relations<ChildOf> family = world.relations(ChildOf.class);
        Set<Entity> descendants = new LinkedHashSet<>();
        for (Entity entity : chosen) {
            if (!descendants.contains(entity)) {
                descendants.addAll(family.descendants(entity));
            }
        }
        // Trees from their tops, so that spawning in this order keeps the order of children.
        Map<Entity, Integer> places = new LinkedHashMap<>();
        chosen.stream()
                .filter(entity -> !descendants.contains(entity))
                .forEach(top -> places.putIfAbsent(top, places.size()));
        for (Entity top : List.copyOf(places.keySet())) {
            boolean transientTree = world.has(top, TransientEntity.class);
            family.descendants(top).stream()
                    .filter(entity -> transientTree || !world.has(entity, TransientEntity.class))
                    .forEach(entity -> places.put(entity, places.size()));
        }
        LongUnaryOperator toPlace = key -> Optional.ofNullable(places.get(Entity.fromBits(key)))
                .map(place -> Keys.pack(place, 0))
                .orElse(Keys.NONE);
        return new Scene(places.keySet().stream()
                .map(entity -> copyOf(world.componentsOf(entity), toPlace))
                .toList());
    }

    /** Reads a scene of this app's game. */
    public static Scene read(App app, Path file) {
        return read(app, file, LoadOptions.defaults());
    }

    /** Reads a scene with other limits or with migrations. */
    public static Scene read(App app, Path file, LoadOptions options) {
        return FileKind.SCENE.readFile(file, in -> parse(app, in, options));
    }

    /** Reads a scene from a stream, such as a resource in the game's jar. The stream stays open. */
    public static Scene read(App app, InputStream in, LoadOptions options) {
        return FileKind.SCENE.reading("in the stream", () -> parse(app, in, options));
    }

    /** Writes the scene. The file is replaced atomically and synced. */
    public void write(Path file) {
        FileKind.SCENE.writing(
                file, () -> AtomicFile.replace(file, out -> FileKind.SCENE.write(SceneCodec.write(entities), out)));
    }

    /** Writes the scene to a stream, which stays open. */
    public void write(OutputStream out) {
        FileKind.SCENE.writing("to the stream", () -> FileKind.SCENE.write(SceneCodec.write(entities), out));
    }

    /** Returns the number of entities. */
    public int size() {
        return entities.size();
    }

    /**
     * Spawns a copy, and returns its entities: the chosen ones that have no chosen ancestor, in their order, and then their
     * descendants. Hooks see references that are already remapped. Inside an observer, the components arrive when it returns.
     */
    public List<Entity> spawn(World world) {
        List<Entity> spawned = entities.stream()
                .map(components ->
                        components.contains(new TransientEntity()) ? world.spawn(new TransientEntity()) : world.spawn())
                .toList();
        LongUnaryOperator toEntity =
                key -> key == Keys.NONE ? key : spawned.get(Keys.index(key)).toBits();
        for (int i = 0; i < entities.size(); i++) {
            world.commands()
                    .insert(
                            spawned.get(i),
                            entities.get(i).stream()
                                    .map(value -> remap(value, toEntity))
                                    .toArray());
        }
        world.flush();
        return spawned;
    }

    private static Scene parse(App app, InputStream in, LoadOptions options) throws IOException {
        return new Scene(SceneCodec.read(
                FileKind.SCENE.read(in, options.limits), Internals.ofApp(app).state(), options.limits, options.rules));
    }

    private static List<Object> copyOf(List<Object> components, LongUnaryOperator toPlace) {
        return components.stream()
                .filter(value -> !SceneCodec.typeOf(value).is(Trait.TRANSIENT))
                .map(value -> remap(value, toPlace))
                .filter(value ->
                        !SceneCodec.typeOf(value).is(Trait.RELATIONSHIP) || SceneCodec.targetOf(value) != Keys.NONE)
                .toList();
    }

    private static Object remap(Object component, LongUnaryOperator entities) {
        return SceneCodec.typeOf(component).valueType().freeze(component, entities);
    }
}
