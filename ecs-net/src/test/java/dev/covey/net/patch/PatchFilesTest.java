package dev.covey.net.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.CoveyException;
import dev.covey.net.internal.patch.InputFile;
import dev.covey.net.internal.patch.OutputFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatchFilesTest {
    private static final PatchLimits LIMITS = PatchLimits.forMaking();
    private static final Samples PAIR = Samples.related(2, 150_000);

    @TempDir
    Path folder;

    private Path old;
    private Path updated;
    private Path patch;

    @BeforeEach
    void makeAPatch() throws IOException {
        old = Files.write(folder.resolve("old"), PAIR.old());
        updated = Files.write(folder.resolve("new"), PAIR.updated());
        patch = folder.resolve("patch");
        Patches.make(old, updated, patch, LIMITS);
    }

    @Test
    void aLargeFileLeavesNoCopyInNativeMemory() {
        BufferPoolMXBean direct = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .filter(pool -> pool.getName().equals("direct"))
                .findFirst()
                .orElseThrow();
        long before = direct.getMemoryUsed();
        OutputFile.replace(folder.resolve("large"), new byte[8_000_001]);
        assertThat(InputFile.of(folder.resolve("large")).read(PatchException.Field.OLD_BYTES))
                .hasSize(8_000_001);
        assertThat(direct.getMemoryUsed() - before).isLessThan(1 << 20);
    }

    @Test
    void aFileIsPatchedInPlace() {
        Patches.apply(old, old, patch, LIMITS);
        assertThat(old).hasBinaryContent(PAIR.updated());
    }

    @Test
    void anInterruptedThreadStillPatchesAndOpensAutosaves() {
        Thread.currentThread().interrupt();
        try {
            Patches.make(old, updated, patch, LIMITS);
            Patches.apply(old, old, patch, LIMITS);
            Autosaves.open(folder).close();
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(old).hasBinaryContent(PAIR.updated());
    }

    @Test
    void aRefusalAtTheVeryEndLeavesNothingAndKeepsWhatWasThere() throws IOException {
        byte[] cut = Arrays.copyOf(Files.readAllBytes(patch), (int) Files.size(patch) - 1);
        Files.write(patch, cut);
        Samples.refusal(() -> Patches.apply(old, old, patch, LIMITS));
        Samples.refusal(() -> Patches.apply(old, folder.resolve("fresh"), patch, LIMITS));
        Samples.refusal(() -> Patches.make(old, updated, patch, LIMITS.withPatchBytes(cut.length)));
        assertThat(old).hasBinaryContent(PAIR.old());
        assertThat(patch).hasBinaryContent(cut);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("old", "new", "patch");
    }

    @Test
    void aFileOverTheLimitIsRefusedByItsSize() throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(old.toFile(), "rw")) {
            sparse.setLength(LIMITS.oldBytes() + 1L);
        }
        assertThat(Samples.refusal(() -> Patches.make(old, updated, patch, LIMITS))
                        .value())
                .isEqualTo(LIMITS.oldBytes() + 1L);
        assertThat(Samples.refusal(() -> Patches.apply(old, updated, patch, LIMITS))
                        .value())
                .isEqualTo(LIMITS.oldBytes() + 1L);
    }

    @Test
    void aReadOnlyFileIsNotPatchedInPlace() {
        assertThat(old.toFile().setReadOnly()).isTrue();
        assertThatThrownBy(() -> Patches.apply(old, old, patch, LIMITS)).hasMessageContaining("old: it is read-only");
        assertThat(old).hasBinaryContent(PAIR.old());
    }

    @Test
    void aWrongPathIsNamed() {
        assertThatThrownBy(() -> Patches.make(old, updated, updated, LIMITS))
                .isInstanceOf(CoveyException.class)
                .hasMessageContaining("new: it is also an input");
        assertThatThrownBy(() -> Patches.apply(old, patch, patch, LIMITS))
                .hasMessageContaining("patch: it is also an input");
        assertThatThrownBy(() -> Patches.apply(folder.resolve("gone"), updated, patch, LIMITS))
                .hasMessageContaining("gone: there is no such file");
        assertThatThrownBy(() -> Patches.apply(old, folder, patch, LIMITS)).hasMessageContaining("not a regular file");
        assertThat(updated).hasBinaryContent(PAIR.updated());
    }
}
