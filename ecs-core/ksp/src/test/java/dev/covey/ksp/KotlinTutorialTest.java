package dev.covey.ksp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KotlinTutorialTest {
    private static final Path ROOT = Path.of("../..");

    @Test
    void theKotlinGamePrintsWhatTheTutorialSays(@TempDir Path folder) throws IOException, InterruptedException {
        KotlinBuild build = new KotlinBuild(ROOT.resolve("examples/kotlin/src/main"), folder).all();
        String promised = Pattern.compile("```text\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(ROOT.resolve("docs/tutorial.md")))
                .results()
                .map(block -> block.group(1).replace('[', '(').replace(']', ')'))
                .collect(Collectors.joining());

        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process game = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-cp", build.classPath(), "game.CoinsKt")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(build.messages()).isEmpty();
        assertThat(new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualToNormalizingNewlines(promised);
        assertThat(game.waitFor()).isZero();
    }
}
