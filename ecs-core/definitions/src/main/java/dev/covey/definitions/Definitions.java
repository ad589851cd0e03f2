package dev.covey.definitions;

import dev.covey.definitions.internal.live.LiveDefinitions;
import dev.covey.ecs.Derived;
import dev.covey.ecs.Shareable;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.runtime.RuntimeType;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The prefabs and scenes of a game that has a {@link DefinitionsPlugin}. It is a resource, which any system may read on any thread.
 *
 * <pre>{@code
 * @GameSystem
 * static void ambush(Res<Definitions> definitions, Commands commands) {
 *     definitions.get().prefab("goblin").spawn(commands, new Position(8, 0));
 * }
 * }</pre>
 */
@Derived
@Shareable
public final class Definitions {
    private final LiveDefinitions live;
    private final SceneText text;

    Definitions(LiveDefinitions live, SceneText text) {
        this.live = live;
        this.text = text;
    }

    /**
     * Returns a prefab or a scene. It follows reloads and restores, so it can be kept.
     *
     * @throws MissingDataException with the nearest name, if there is none or it is abstract
     */
    public Prefab prefab(String name) {
        return new Prefab(live.library().slot(name), Map.of());
    }

    /** Returns whether there is a prefab or a scene of this name to spawn. */
    public boolean has(String name) {
        return live.library().has(name);
    }

    /** Returns the names of all that can be spawned, sorted. */
    public List<String> names() {
        return live.library().names();
    }

    /**
     * Returns a component type that the files declare, for queries and systems.
     *
     * @throws MissingDataException with the nearest name, if there is no run-time type of this stable name
     */
    public RuntimeType type(String name) {
        return live.library().type(name);
    }

    /** Returns such a type if there is one, as for a mod that may be switched off. */
    public Optional<RuntimeType> findType(String name) {
        return live.library().findType(name);
    }

    /** Returns what writes entities, and the schema, with the short names that these files use. */
    public SceneText text() {
        return text;
    }

    /**
     * Reads the files again, and returns whether that changes any definition. The change enters the simulation as input of its next
     * step, and updates the entities that were spawned from them. Call it between ticks, on the app's thread.
     *
     * @throws DefinitionException if the files have problems; the game is then as it was
     * @throws ConfigurationException if a server, peers or a replay decide this app's state
     */
    public boolean reload() {
        return live.reloader().reload();
    }
}
