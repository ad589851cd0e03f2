package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PatchCommandsTest {
    private static final Path VECTORS = Path.of("../ecs-net/src/test/resources/vectors/bsdiff");
    private static final Path OLD = VECTORS.resolve("move.old");
    private static final Path NEW = VECTORS.resolve("move.new");
    private static final Path BSDIFFS = VECTORS.resolve("move.patch");

    @TempDir
    Path folder;

    @Test
    void diffWritesAPlainPatchFromWhichPatchRebuildsTheNewFile() throws IOException {
        Path patch = folder.resolve("a patch");
        assertThat(Launch.of("diff", OLD, NEW, patch)).isEqualTo(new Launch(0, "", ""));
        assertThat(Files.readString(patch, StandardCharsets.ISO_8859_1)).startsWith("BSDIFF40");
        assertThat(Launch.of("patch", OLD, folder.resolve("new"), patch)).isEqualTo(new Launch(0, "", ""));
        assertThat(folder.resolve("new")).hasSameBinaryContentAs(NEW);
    }

    @Test
    void patchAppliesWhatBsdiffMade() {
        assertThat(Launch.of("patch", OLD, folder.resolve("new"), BSDIFFS).code())
                .isZero();
        assertThat(folder.resolve("new")).hasSameBinaryContentAs(NEW);
    }

    @Test
    void aRefusalIsOneLineAndLeavesNoFile() {
        Path out = folder.resolve("out");
        assertRefused(Launch.of("patch", OLD, out, NEW), "does not start with BSDIFF40");
        assertRefused(Launch.of("diff", folder.resolve("gone"), NEW, out), "gone: there is no such file");
        assertRefused(Launch.of("diff", OLD, folder, out), "it is not a regular file");
        assertRefused(Launch.of("diff", OLD, NEW, out.resolve("below")), "Cannot write");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anInputIsNeverOverwrittenByAPatch() throws IOException {
        Path old = Files.copy(OLD, folder.resolve("old"));
        assertRefused(Launch.of("diff", old, NEW, old), "it is also an input");
        assertThat(old).hasSameBinaryContentAs(OLD);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "oldBytes",
                "newBytes",
                "patchBytes",
                "decompressedBytes",
                "instructions",
                "sortWork",
                "matchWork"
            })
    void eachLimitCanBeSetByItsName(String limit) {
        assertRefused(
                Launch.of("diff", "--limit", limit + "=1", OLD, NEW, folder.resolve("out")), "needs " + limit + "=");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"newBytes=0", "newBytes=-1", "newBytes=4294967297", "newBytes=many", "speed=1"})
    void aBadLimitIsAUsageError(String limit) {
        Launch run = Launch.of("patch", "--limit", limit, OLD, folder.resolve("out"), BSDIFFS);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("Usage: covey patch");
    }

    private static void assertRefused(Launch run, String cause) {
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains(cause).hasLineCount(1);
    }
}
