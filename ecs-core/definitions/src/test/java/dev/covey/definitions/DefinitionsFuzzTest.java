package dev.covey.definitions;

import static dev.covey.definitions.Bestiary.definitions;
import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

/** An input is a byte that picks the format, and then two files with a zero between them: a game's, and what it is reloaded as. */
public class DefinitionsFuzzTest {
    public static void fuzzerTestOneInput(byte[] input) {
        accepts(input);
    }

    @Test
    void theCorpusIsReadOrRefusedCleanly() throws IOException {
        try (InputStream corpus = new GZIPInputStream(getClass().getResourceAsStream("/fuzz/Definitions.hex.gz"))) {
            assertThat(new String(corpus.readAllBytes(), StandardCharsets.US_ASCII)
                            .lines()
                            .map(HexFormat.of()::parseHex))
                    .map(DefinitionsFuzzTest::accepts)
                    .contains(true, false);
        }
    }

    private static boolean accepts(byte[] input) {
        if (input.length == 0) {
            return false;
        }
        TextFormat format = TextFormat.values()[input[0] & 1];
        String[] texts = new String(input, 1, input.length - 1, StandardCharsets.UTF_8).split("\0", 2);
        try (App app = new App().threads(1)) {
            app.addPlugins(DefinitionsPlugin.of(DefinitionSource.texts("game", Map.of("a." + format, texts[0]))));
            for (String name : definitions(app).names()) {
                Prefab prefab = definitions(app).prefab(name);
                for (String outsider : prefab.outsiders()) {
                    prefab = prefab.with(outsider, app.world().spawn());
                }
                prefab.spawn(app.world());
            }
            app.diagnostics().offeredTexts().get("Definitions").write("game/a." + format, texts[texts.length - 1]);
            app.tick();
            requireWritable(app, format);
            return true;
        } catch (DefinitionException refused) {
            return false;
        }
    }

    private static void requireWritable(App app, TextFormat format) {
        try {
            String text = SceneText.of(app).write("all", app.world().entities(), format);
            assertThat(SceneText.of(app).read(text, format).spawnAll(app.world()))
                    .hasSize(app.world().entityCount() / 2);
        } catch (DefinitionException refused) {
            assertThat(refused).hasMessageContaining("limit=");
        }
    }
}
