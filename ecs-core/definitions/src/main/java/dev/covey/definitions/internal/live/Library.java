package dev.covey.definitions.internal.live;

import dev.covey.definitions.DefinitionException;
import dev.covey.definitions.internal.document.Blueprint;
import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.Spelling;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** The spawners of the definitions in force. It is derived from the {@link ActiveDefinitions}, and is told whenever those change. */
public final class Library {
    private final DefinitionLoader loader;
    private final Map<String, PrefabSlot> slots = new ConcurrentHashMap<>();
    private final Map<String, RuntimeType> types = new TreeMap<>();
    private LoadedFiles files;
    private ActiveDefinitions active;
    private Map<String, Spawner> spawners;

    Library(DefinitionLoader loader, LoadedFiles files) {
        this.loader = loader;
        this.files = files;
        active = files.definitions();
        spawners = files.spawners();
        for (TypeHandle<?> handle : files.catalog().components().all()) {
            if (handle instanceof RuntimeType type) {
                types.put(type.name(), type);
            }
        }
    }

    public List<String> names() {
        return List.copyOf(active.texts().keySet());
    }

    public boolean has(String name) {
        return spawners.containsKey(name);
    }

    /** Any thread may ask. */
    public PrefabSlot slot(String name) {
        if (!has(name)) {
            throw new MissingDataException("There is no definition " + ProblemList.quote(name) + " that can be spawned."
                    + new Spelling().hint(name, names()));
        }
        PrefabSlot slot = slots.get(name);
        return slot != null ? slot : slots.computeIfAbsent(name, unused -> new PrefabSlot(name, spawners.get(name)));
    }

    public RuntimeType type(String name) {
        RuntimeType type = types.get(name);
        if (type == null) {
            throw new MissingDataException("There is no run-time type " + ProblemList.quote(name) + "."
                    + new Spelling().hint(name, types.keySet()));
        }
        return type;
    }

    public Optional<RuntimeType> findType(String name) {
        return Optional.ofNullable(types.get(name));
    }

    /** Returns the latest reading of the files, which may not be in force yet. */
    LoadedFiles files() {
        return files;
    }

    void files(LoadedFiles latest) {
        files = latest;
    }

    ActiveDefinitions active() {
        return active;
    }

    /** Returns the names that the game has asked for. */
    Set<String> inUse() {
        return new TreeSet<>(slots.keySet());
    }

    /**
     * Puts definitions in force, and returns the blueprints that they replace, each with its successor.
     *
     * @throws DefinitionException if they are from a file of a game with other types; nothing has changed then
     */
    List<Change> activate(ActiveDefinitions next) {
        List<Change> changes = new ArrayList<>();
        if (!next.equals(active)) {
            Map<String, Spawner> made = new HashMap<>();
            next.texts().forEach((name, text) -> {
                Spawner before = spawners.get(name);
                Spawner after =
                        before != null && text.equals(active.texts().get(name)) ? before : spawnerOf(name, text);
                made.put(name, after);
                if (before != null && before != after) {
                    changes.add(new Change(before.blueprint(), after.blueprint()));
                }
            });
            spawners = made;
            slots.forEach((name, slot) -> slot.fill(made.get(name)));
        }
        active = next;
        return changes;
    }

    private Spawner spawnerOf(String name, String text) {
        return text.equals(files.definitions().texts().get(name))
                ? Objects.requireNonNull(files.spawners().get(name))
                : loader.readStored(name, text, files.catalog());
    }

    record Change(Blueprint before, Blueprint after) {}
}
