package dev.covey.ecs.save;

import dev.covey.ecs.fixture.Compilation;
import java.nio.file.Path;

/** Compiles versions of one game, each with its own classes, and passes files between them. */
record GameVersions(Path folder) {
    static final String ALL_COMPONENTS =
            "return world.entities().stream().sorted().map(world::componentsOf).toList().toString();";

    void save(String types, String statements) {
        run(types, statements + " Saves.write(app, file); return \"\";");
    }

    /** Loads the save into a game with these versions, and returns all its components. */
    String load(String types, String versions) {
        return run(types, withVersions(versions) + " Saves.load(app, file); " + ALL_COMPONENTS);
    }

    static String withVersions(String versions) {
        return "app.addPlugins(Migrations.create()" + versions + ");";
    }

    String run(String types, String body) {
        return Compilation.of(
                        folder,
                        "import dev.covey.ecs.reflect.*; " + types
                                + " public class Game { private Game() {} public static String run(java.nio.file.Path file) { App app = new App(); World world = app.world(); "
                                + body + " } }")
                .call("run", folder.resolve("save"));
    }
}
