package dev.covey.definitions;

import static dev.covey.definitions.Bestiary.spawn;
import static dev.covey.definitions.Bestiary.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourcesTest {
    private static final String YAML = """
            prefabs:
              goblin:
                components:
                  Name: Gr\u00fcn
                  Position: {x: 1.0, y: 0.5}
                  Health: {points: 5}
                  Attack: {mood: ANGRY}
            """;
    private static final String JSON = """
            // The same goblin.
            {"prefabs": {"goblin": {"components": {
              "Attack": {"mood": "Angry",}, /* in another order */
              "Health": {"points": 5.0, "max": 1e1},

              "Position": {"y": 5e-1, "x": 1},
              "Name": {"value": "Gr\u00fcn"},
            }}}}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void filesAsEditorsSaveThemGiveTheSameWorld(String charset) throws IOException {
        for (Map.Entry<String, String> file :
                Map.of("a.YML", YAML, "a.json", JSON).entrySet()) {
            Path source = Files.createTempDirectory(folder, "source");
            Files.writeString(
                    source.resolve(file.getKey()),
                    "\ufeff\r\n" + file.getValue().replace("\n", "\r\n"),
                    Charset.forName(charset));
            Files.writeString(source.resolve("blank.json"), "\n");
            Files.writeString(source.resolve(".#a.yaml"), "]");
            Files.writeString(source.resolve("notes.txt"), "]");
            SceneText.of(new App()).writeSchema(source.resolve("game.schema.json"));
            assertThat(digestOf(DefinitionSource.folder(source))).isEqualTo(digestOf(yaml("plain", YAML)));
        }
    }

    @Test
    void anotherEncodingOrAMissingFolderIsRefused() throws IOException {
        Files.writeString(folder.resolve("a.yaml"), YAML, StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> digestOf(DefinitionSource.folder(folder)))
                .hasMessageContaining("a.yaml: It is not UTF-8");
        assertThatThrownBy(() -> digestOf(DefinitionSource.folder(folder.resolve("mods"))))
                .hasMessageContaining("no such folder");
        assertThatThrownBy(() -> digestOf(DefinitionSource.classPath(Anchor.class, "/nowhere")))
                .hasMessageContaining("no such folder");
    }

    @Test
    void resourcesAreReadFromAJarAndFromClasses() throws Exception {
        Path jar = folder.resolve("my game.jar");
        String classFile = Anchor.class.getName().replace('.', '/') + ".class";
        try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            for (Path root : List.of(zip.getPath("/"), folder)) {
                Files.writeString(
                        Files.createDirectories(root.resolve("data/deep")).resolve("goblin.json"), JSON);
                Files.writeString(
                        Files.createDirectories(root.resolve("database")).resolve("other.json"), "]");
                Files.createDirectories(root.resolve(classFile).getParent());
                try (InputStream in = Anchor.class.getResourceAsStream("/" + classFile)) {
                    Files.copy(in, root.resolve(classFile));
                }
            }
        }
        for (Path entry : List.of(jar, folder)) {
            try (URLClassLoader loader =
                    new URLClassLoader(new URL[] {entry.toUri().toURL()}, null)) {
                assertThat(digestOf(DefinitionSource.classPath(loader.loadClass(Anchor.class.getName()), "/data")))
                        .isEqualTo(digestOf(yaml("plain", YAML)));
            }
        }
    }

    @Test
    void streamsAreReadLikeAFolder() throws IOException {
        Files.writeString(folder.resolve("goblin.yaml"), "\ufeff" + YAML, StandardCharsets.UTF_16LE);
        DefinitionSource.Opener opener = file -> Files.newInputStream(folder.resolve(file));
        List<String> listing = List.of("goblin.png", "goblin.yaml", ".hidden.yaml");
        assertThat(digestOf(DefinitionSource.streams("assets", listing, opener)))
                .isEqualTo(digestOf(yaml("plain", YAML)));
        assertThatThrownBy(() -> digestOf(DefinitionSource.streams("assets", List.of("orc.json"), opener)))
                .hasMessageContaining("assets/orc.json: It cannot be read");
    }

    private static long digestOf(DefinitionSource source) {
        App app = new App().addPlugins(DefinitionsPlugin.of(source));
        spawn(app, "goblin");
        return app.digest();
    }

    static final class Anchor {}
}
