package dev.covey.definitions;

import dev.covey.definitions.internal.document.Blueprint;
import dev.covey.definitions.internal.document.BlueprintWriter;
import dev.covey.definitions.internal.document.FileSchema;
import dev.covey.definitions.internal.document.SceneOutline;
import dev.covey.definitions.internal.live.DefinitionLoader;
import dev.covey.definitions.internal.live.PrefabSlot;
import dev.covey.definitions.internal.live.Spawner;
import dev.covey.definitions.internal.live.TypeOptions;
import dev.covey.definitions.internal.source.FileSet;
import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.TextPlace;
import dev.covey.definitions.internal.syntax.ValueBudget;
import dev.covey.definitions.internal.value.TypeCatalog;
import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.save.AtomicFiles;
import dev.covey.ecs.save.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;

/**
 * Writes an app's entities as text, reads such text back, and gives the JSON Schema of its files. It needs no plugin. Use it between
 * ticks, on the app's thread.
 *
 * <pre>{@code
 * SceneText.of(editor).write("village", editor.world().entities(), file);
 * SceneText.of(game).read(file).spawn(game.world());
 * }</pre>
 */
public final class SceneText {
    private final App app;
    private final DefinitionLoader loader;

    SceneText(App app, TypeOptions options) {
        this.app = app;
        loader = new DefinitionLoader(app, options);
    }

    /** Returns the one for an app. If that has {@link Definitions}, it is theirs. */
    public static SceneText of(App app) {
        return app.world()
                .findResource(Definitions.class)
                .map(Definitions::text)
                .orElseGet(() -> new SceneText(app, TypeOptions.DEFAULTS));
    }

    /**
     * Returns a file with one scene, which holds what {@link Scene#of(World, Collection)} takes of these entities.
     *
     * @throws DefinitionException if the text would be over a limit of reading
     */
    public String write(String name, Collection<Entity> entities, TextFormat format) {
        Scene scene = Scene.of(app.world(), entities);
        Blueprint blueprint = new SceneOutline(name, scene.parts(), scene.originals()).toBlueprint();
        TypeCatalog catalog = loader.catalog();
        ValueBudget budget = new ValueBudget(new ProblemList());
        String text = new BlueprintWriter(
                        blueprint, catalog, catalog.components()::shortest, budget, TextPlace.ofFile(name))
                .write(format);
        read(name, text, format); // Whatever is written can be read.
        return text;
    }

    /** Writes such a file, in the format that its name ends in. It is replaced atomically. */
    public void write(String name, Collection<Entity> entities, Path file) {
        save(file, write(name, entities, DefinitionSource.formatOf(file.toString())));
    }

    /**
     * Reads a file that has one scene or prefab to spawn. No reload affects it, and its entities get no {@link FromDefinition}.
     *
     * @throws DefinitionException if the file has problems
     */
    public Prefab read(Path file) {
        return read(file.toString(), () -> Files.newInputStream(file), DefinitionSource.formatOf(file.toString()));
    }

    /** Does the same for a text. */
    public Prefab read(String text, TextFormat format) {
        return read("text", text, format);
    }

    /** Returns a JSON Schema for files of definitions with the app's types, by which editors complete and check them. */
    public String schema() {
        return FileSchema.of(loader.catalog());
    }

    /** Writes the {@link #schema}. */
    public void writeSchema(Path file) {
        save(file, schema());
    }

    private Prefab read(String name, String text, TextFormat format) {
        return read(name, () -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), format);
    }

    private Prefab read(String name, FileSet.Opener file, TextFormat format) {
        Spawner spawner = loader.readFile(name, file, format);
        return new Prefab(new PrefabSlot(spawner.blueprint().name(), spawner), Map.of());
    }

    private static void save(Path file, String text) {
        try {
            AtomicFiles.replace(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw new CoveyException("Cannot write " + Text.printable(file + ": " + e), e);
        }
    }
}
