package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** The inputs that fuzzing has kept for a target: one a line, in hexadecimal, compressed. */
public final class Corpus {
    private Corpus() {}

    /** Runs them all, and requires both outcomes, as a corpus that no longer fits its parser is refused at the first byte. */
    public static void replay(String target, Predicate<byte[]> accepts) throws IOException {
        Path file = Path.of("src/test/resources/fuzz", target + ".hex.gz");
        try (BufferedReader lines = new BufferedReader(
                new InputStreamReader(new GZIPInputStream(Files.newInputStream(file)), StandardCharsets.US_ASCII))) {
            assertThat(lines.lines().map(HexFormat.of()::parseHex).map(accepts::test))
                    .contains(true, false);
        }
    }

    /** Cuts an input at each mark. Unlike a length, a mark stays right when the fuzzer inserts or deletes bytes. */
    public static List<byte[]> parts(byte[] input) {
        return Stream.of(new String(input, StandardCharsets.ISO_8859_1).split("~#~", -1))
                .map(part -> part.getBytes(StandardCharsets.ISO_8859_1))
                .toList();
    }
}
