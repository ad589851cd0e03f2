package dev.covey.net.delta;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class SetDigestTest {
    @ParameterizedTest
    @CsvFileSource(
            resources = "/vectors/digest/digest_sets.tsv",
            delimiter = '\t',
            numLinesToSkip = 1,
            maxCharsPerColumn = 100_000)
    void matchesTheVectorsOfSets(String keys, long size, String value) {
        SetDigest digest = new SetDigest();
        if (!keys.equals("-")) {
            Stream.of(keys.split("[, ]")).forEach(key -> digest.insert(HexFormat.fromHexDigitsToLong(key)));
        }
        assertThat(digest.size()).isEqualTo((int) size);
        assertThat(digest.value()).isEqualTo(HexFormat.fromHexDigitsToLong(value));
    }

    @Test
    void matchesTheVectorsOfOperations() throws IOException {
        List<String> rows;
        try (InputStream in = getClass().getResourceAsStream("/vectors/digest/digest_ops.tsv")) {
            rows = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .toList();
        }
        SetDigest digest = new SetDigest();
        assertThat(rows).isNotEmpty().allSatisfy(row -> {
            String[] cells = row.split("\t");
            switch (cells[0]) {
                case "insert" -> digest.insert(HexFormat.fromHexDigitsToLong(cells[1]));
                case "remove" -> digest.remove(HexFormat.fromHexDigitsToLong(cells[1]));
                default -> digest.clear();
            }
            assertThat(Integer.toUnsignedString(digest.size())).isEqualTo(cells[2]);
            assertThat(digest.value()).isEqualTo(HexFormat.fromHexDigitsToLong(cells[3]));
        });
    }
}
