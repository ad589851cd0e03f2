package dev.covey.ecs.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;

/** The inputs that fuzzing has kept for a target: one a line, in hexadecimal, compressed. */
final class Corpus {
    private Corpus() {}

    /** Runs them all, and requires both outcomes, as a corpus that no longer fits its parser is refused at the first byte. */
    static void replay(String target, Predicate<byte[]> accepts) throws IOException {
        Path file = Path.of("src/test/resources/fuzz", target + ".hex.gz");
        try (BufferedReader lines = new BufferedReader(
                new InputStreamReader(new GZIPInputStream(Files.newInputStream(file)), StandardCharsets.US_ASCII))) {
            assertThat(lines.lines().map(HexFormat.of()::parseHex).map(accepts::test))
                    .contains(true, false);
        }
    }
}
