package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.definitions.DefinitionSource;
import dev.covey.definitions.Definitions;
import dev.covey.definitions.DefinitionsPlugin;
import dev.covey.definitions.SceneText;
import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Res;
import dev.covey.ecs.Schedules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DefinitionsTest {
    // snippet: game
    @Component
    record Health(int points, int max) {}

    @Component
    record Position(float x, float y) {}

    @Component
    record Wields(Entity weapon) {}

    @GameSystem
    static void ambush(Res<Definitions> definitions, Commands commands) {
        definitions.get().prefab("goblin").spawn(commands, new Position(8, 0));
    }

    static App game(DefinitionSource mod) {
        DefinitionSource own = DefinitionSource.classPath(DefinitionsTest.class, "/creatures");
        return new App()
                .addPlugins(DefinitionsPlugin.of(own, mod).preferring(DefinitionsTest.class.getName()))
                .addSystems(Schedules.FIXED_UPDATE, DefinitionsTestSystems.ambush());
    }
    // snippet: end

    @Test
    void theManualShowsTheFile() throws IOException {
        assertThat(Files.readString(Path.of("../docs/definitions.md")))
                .contains(Files.readString(Path.of("src/test/resources/creatures/goblins.yaml")));
    }

    @Test
    void aModPatchesTheGoblin(@TempDir Path folder) throws IOException {
        // snippet: mod
        Files.writeString(folder.resolve("tough.json"), """
                {"prefabs": {"creature": {"components": {"Health": {"max": 20}}}}}
                """);
        App app = game(DefinitionSource.folder(folder)); // Its goblins have 5 points of 20.
        // snippet: end
        app.tick();
        assertThat(app.world().entities().stream().flatMap(each -> app.world().componentsOf(each).stream()))
                .contains(new Health(5, 20), new Position(8, 0));
    }

    @Test
    void aLevelIsWrittenAndRead(@TempDir Path folder) {
        App editor = game(DefinitionSource.folder(folder));
        App game = game(DefinitionSource.folder(folder));
        editor.world().resource(Definitions.class).prefab("camp").spawn(editor.world());
        // snippet: write
        Path file = folder.resolve("camp.yaml");
        SceneText.of(editor).write("camp", editor.world().entities(), file);
        Map<String, Entity> camp = SceneText.of(game).read(file).spawnAll(game.world());
        // snippet: end
        assertThat(game.world().get(camp.get("guard"), Wields.class).weapon()).isEqualTo(camp.get("guard/club"));
    }
}
