package dev.covey.examples.android;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import dev.covey.definitions.DefinitionSource;
import dev.covey.definitions.Definitions;
import dev.covey.definitions.DefinitionsPlugin;
import dev.covey.ecs.App;
import java.io.File;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetsTest {
    // snippet: assets
    static DefinitionsPlugin creatures(FileHandle folder) { // Gdx.files.internal("creatures")
        List<String> files = List.of("goblins.yaml", "wolves.json");
        return DefinitionsPlugin.of(DefinitionSource.streams(
                "creatures", files, file -> folder.child(file).read()));
    }
    // snippet: end

    @Test
    void definitionsComeFromLibGdxsFiles(@TempDir File assets) {
        FileHandle folder = new FileHandle(assets);
        folder.child("goblins.yaml").writeString("prefabs: {goblin: {components: {Name: Grok}}}", false);
        folder.child("wolves.json").writeString("{\"prefabs\": {\"wolf\": {\"extends\": \"goblin\"}}}", false);
        try (App app = new App().addPlugins(creatures(folder))) {
            app.tick();
            assertThat(app.world().resource(Definitions.class).names()).containsExactly("goblin", "wolf");
        }
    }
}
