package dev.covey.examples.tutorial;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TutorialTest {
    private static final Pattern OUTPUT = Pattern.compile("```text\n(.*?)```", Pattern.DOTALL);

    @Test
    void theStepsPrintWhatTheTutorialSays(@TempDir Path folder) throws IOException {
        List<String> promised = OUTPUT.matcher(Files.readString(Path.of("../docs/tutorial.md")))
                .results()
                .map(block -> block.group(1))
                .toList();

        assertThat(List.of(
                        printedBy(Coins::play),
                        printedBy(Coins::check),
                        printedBy(() -> Coins.save(folder.resolve("coins.covey"))),
                        printedBy(() -> Coins.replay(folder.resolve("coins.replay"))),
                        printedBy(Coins::network)))
                .isEqualTo(promised);
    }

    private static String printedBy(Runnable step) {
        PrintStream console = System.out;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        System.setOut(new PrintStream(out, true, StandardCharsets.UTF_8));
        try {
            step.run();
        } finally {
            System.setOut(console);
        }
        return out.toString(StandardCharsets.UTF_8).replace("\r\n", "\n");
    }
}
