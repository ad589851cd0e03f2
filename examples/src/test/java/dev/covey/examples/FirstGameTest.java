package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.IntFunction;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game in one file with top-level types and no package, as a newcomer writes it. */
class FirstGameTest {
    @Test
    void compilesAndGivesOneWorldOnOneThreadAndOnEight(@TempDir Path folder) throws Exception {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        said,
                        said,
                        "-d",
                        folder.toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-processorpath",
                        System.getProperty("java.class.path"),
                        "src/test/resources/FirstGame.java");
        assertThat(said.toString(StandardCharsets.UTF_8)).isEmpty();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            IntFunction<?> game = (IntFunction<?>)
                    loader.loadClass("FirstGame").getConstructor().newInstance();
            assertThat(game.apply(8)).isEqualTo(game.apply(1)).asString().matches("Score\\[kills=[1-9]\\d+] -?\\d+");
        }
    }
}
