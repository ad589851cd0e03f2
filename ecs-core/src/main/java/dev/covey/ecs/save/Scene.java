package dev.covey.ecs.save;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.command.Overrides;
import dev.covey.ecs.internal.command.SceneContents;
import dev.covey.ecs.internal.command.SceneRecipe;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.migration.MigrationRules;
import dev.covey.ecs.internal.scene.GameVersion;
import dev.covey.ecs.internal.scene.SceneCapture;
import dev.covey.ecs.internal.scene.SceneCodec;
import dev.covey.ecs.internal.scene.SceneCopy;
import dev.covey.ecs.internal.scene.SceneOrigin;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.internal.world.LiveWorld;
import dev.covey.ecs.spi.TypeHandle;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A group of entities as a value, to be spawned any number of times: a prefab, a room, a squad. References within the
 * group are remapped to the new entities. Any other entity that it refers to is an {@link Outsider}: those references
 * are kept in the world that the scene was taken from, and anywhere else the game says what each outsider is. Transient
 * components are left out.
 *
 * <pre>{@code
 * Entity goblin = world.spawn(new Health(5));
 * world.spawn(new Name("club"), new ChildOf(goblin));
 * Scene prefab = Scene.of(world, List.of(goblin));
 * Entity copy = prefab.spawn(world).get(0); // It has a club of its own.
 * }</pre>
 */
public final class Scene {
    private final SceneContents contents;
    private final SceneRecipe recipe;
    private final int gameVersion;

    // Null for a scene that was read, or made of parts.
    private final @Nullable SceneOrigin origin;
    private final List<Entity> originals;

    private Scene(SceneContents contents, int gameVersion, @Nullable SceneOrigin origin, List<Entity> originals) {
        this.originals = originals;
        this.contents = contents;
        recipe = new SceneRecipe(contents);
        this.gameVersion = gameVersion;
        this.origin = origin;
    }

    /**
     * Copies live entities with all that would be despawned with them, by any relationship, except the transient entities
     * that a simulated one owns.
     *
     * @throws InvalidDataException if a value with a codec holds one of those entities, as it could not be remapped
     */
    public static Scene of(World world, Collection<Entity> chosen) {
        SceneCapture capture = new SceneCapture(world, chosen);
        return new Scene(
                capture.contents(), GameVersion.of(LiveWorld.stateOf(world)), capture.origin(), capture.originals());
    }

    /**
     * Makes a scene of this app's game from its parts.
     *
     * @throws FormatException if it could not be spawned, as when a place is not in it or parents form a loop
     */
    public static Scene of(App app, SceneParts parts) {
        List<List<Object>> members = parts.members().stream()
                .map(components -> components.stream()
                        .map(component -> SceneContents.remap(component, key -> key))
                        .toList())
                .toList();
        List<SceneContents.Outside> outsiders = parts.outsiders().stream()
                .map(name -> new SceneContents.Outside(Entity.NONE.toBits(), name.isPresent(), name.orElse("")))
                .toList();
        Map<TypeHandle<Object>, int[]> orders = new LinkedHashMap<>();
        parts.linkOrders()
                .forEach((relationship, places) -> orders.put(
                        TypeHandles.erased(relationship),
                        places.stream()
                                .mapToInt(place -> Objects.checkIndex(place, members.size()))
                                .toArray()));
        return new Scene(
                SceneCodec.checked(new SceneContents(members, outsiders, orders)),
                AppAccess.of(app.pluginAccess()).gameVersion(),
                null,
                List.of());
    }

    /** Reads a scene of this app's game. One of an earlier version gets the app's {@link Migrations}. */
    public static Scene read(App app, Path file) {
        return read(app, file, LoadOptions.defaults());
    }

    /** Reads a scene with lower limits. */
    public static Scene read(App app, Path file, LoadOptions options) {
        return FileKind.SCENE.read(file, options.limits, body -> parse(app, body, options));
    }

    /** Reads a scene from a stream, such as a resource in the game's jar. The stream stays open. */
    public static Scene read(App app, InputStream in, LoadOptions options) {
        return FileKind.SCENE.read(in, options.limits, body -> parse(app, body, options));
    }

    /** Writes the scene. The file is replaced atomically and synced. */
    public void write(Path file) {
        ByteWriter body = body();
        FileKind.SCENE.writing(file, () -> AtomicFiles.replace(file, out -> FileKind.SCENE.write(body, out)));
    }

    /** Writes the scene to a stream, which stays open. */
    public void write(OutputStream out) {
        FileKind.SCENE.writing("to the stream", () -> FileKind.SCENE.write(body(), out));
    }

    /**
     * Returns what the scene holds. The values are the scene's own, so leave objects with a codec unchanged.
     *
     * @throws InvalidDataException if a value with a codec holds an entity, which would mean nothing elsewhere
     */
    public SceneParts parts() {
        if (origin != null) {
            origin.requirePortable("write the scene");
        }
        Map<TypeHandle<?>, List<Integer>> orders = new LinkedHashMap<>();
        contents.linkOrders()
                .forEach((relationship, places) ->
                        orders.put(relationship, Arrays.stream(places).boxed().toList()));
        return new SceneParts(
                contents.members().stream().map(List::copyOf).toList(),
                contents.outsiders().stream()
                        .map(outsider -> Optional.of(outsider.name()).filter(unused -> outsider.wasAlive()))
                        .toList(),
                orders);
    }

    /** Returns the entities that it was taken from, in the order of spawning, or none if it was not taken from a world. */
    public List<Entity> originals() {
        return originals;
    }

    /** Returns the number of entities. */
    public int size() {
        return contents.members().size();
    }

    /** Returns the entities outside the scene that it refers to, except those that were dead when it was taken. */
    public List<Outsider> outsiders() {
        return contents.outsiders().stream()
                .filter(SceneContents.Outside::wasAlive)
                .map(SceneCopy::describe)
                .toList();
    }

    /**
     * Spawns a copy, and returns its entities: the chosen ones that have no chosen ancestor, in their order, then their
     * descendants, and then what they own by other relationships. Hooks run once all of them are complete. Each gets its
     * own random streams. A relationship to an outsider that has died is left out, and counted as a dropped command.
     *
     * @throws InvalidDataException if there are {@link #outsiders} that this world does not know
     */
    public List<Entity> spawn(World world) {
        return new SceneCopy(recipe, origin, world, Overrides.NONE).spawn();
    }

    /**
     * Does what {@link #spawn(World)} does, in any world.
     *
     * @param outsiders gives the entity that takes each outsider's place, or {@link Entity#NONE} to go without it
     * @throws InvalidDataException if that would merge elements of a set or keys of a map
     */
    public List<Entity> spawn(World world, Function<? super Outsider, Entity> outsiders) {
        return spawnWith(world, outsiders);
    }

    /**
     * Does what {@link #spawn(World, Function)} does, and gives components and bundles to each member that has no parent in the
     * scene. They replace its own of the same types, before any hook runs.
     */
    public List<Entity> spawnWith(World world, Function<? super Outsider, Entity> outsiders, Object... overrides) {
        Objects.requireNonNull(outsiders, "outsiders");
        return new SceneCopy(recipe, origin, world, Overrides.of(overrides, recipe)).spawn(outsiders);
    }

    /** Queues {@link #spawnWith(World, Function, Object...)}. As with any queued spawn, it is dropped if its owner has died by then. */
    public void spawnWith(Commands commands, Function<? super Outsider, Entity> outsiders, Object... overrides) {
        Objects.requireNonNull(outsiders, "outsiders");
        Overrides given = Overrides.of(overrides, recipe).detached();
        commands.queue(world -> {
            Overrides kept = given.withoutDeadLinks(LiveWorld.stateOf(world).mutator());
            if (kept != null) {
                new SceneCopy(recipe, origin, world, kept).spawn(outsiders);
            }
        });
    }

    /**
     * Spawns the entities as themselves, for a game that despawned them when it took the scene. Unlike a copy's, each generator goes
     * on with its own stream.
     *
     * @param isHere tests whether an outsider has its {@linkplain Outsider#original original} id in this world; any other counts as dead
     */
    public List<Entity> spawnMoved(World world, Predicate<? super Outsider> isHere) {
        Objects.requireNonNull(isHere, "isHere");
        return new SceneCopy(recipe, origin, world, Overrides.KEEPING_STREAMS).spawnAmong(isHere);
    }

    private ByteWriter body() {
        if (origin != null) {
            origin.requirePortable("write the scene");
        }
        return SceneCodec.write(contents, gameVersion);
    }

    private static Scene parse(App app, ByteReader body, LoadOptions options) {
        AppAccess access = AppAccess.of(app.pluginAccess());
        MigrationRules rules = Migrations.of(access).rules();

        return new Scene(
                SceneCodec.read(body, access.state(), options.limits, rules), rules.version(), null, List.of());
    }
}
