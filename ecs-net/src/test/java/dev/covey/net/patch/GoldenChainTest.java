package dev.covey.net.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.net.internal.autosave.ChainReader;
import dev.covey.net.internal.autosave.ChainWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the formats of updates and autosave folders in place. The folder was written by the first release. */
class GoldenChainTest {
    private static final Path GOLDEN = Path.of("src/test/resources/golden/autosaves-v1");
    private static final List<String> FILES =
            List.of("autosave-000001.whole", "autosave-000002.patch", "autosave-000003.patch");

    @TempDir
    Path folder;

    @Test
    void everyAutosaveOfTheGoldenFolderLoads() throws IOException {
        for (String name : FILES) {
            Files.copy(GOLDEN.resolve(name), folder.resolve(name));
        }
        try (Autosaves autosaves = Autosaves.open(folder);
                App app = new App()) {
            for (int number = 1; number <= FILES.size(); number++) {
                autosaves.read(number).join().loadInto(app);
                assertThat(app.tickCount()).isEqualTo(number);
                assertThat(app.world().entityCount()).isEqualTo(100 * number);
            }
        }
    }

    @Test
    void everyAutosaveWithASaveOfFormat2Loads() {
        ChainReader reader = new ChainReader(
                GOLDEN.resolveSibling("autosaves-v2"),
                AutosaveOptions.defaults().settings());
        try (App app = new App()) {
            for (int number = 1; number <= FILES.size(); number++) {
                new Autosave(reader.read(number)).loadInto(app);
                assertThat(app.tickCount()).isEqualTo(number);
                assertThat(app.world().entityCount()).isEqualTo(100 * number);
            }
        }
    }

    @Test
    void ofTwoFilesWithOneNumberTheWholeCountsForEveryReader() throws IOException {
        for (String name : FILES) {
            Files.copy(GOLDEN.resolve(name), folder.resolve(name));
        }
        Files.writeString(folder.resolve("autosave-000003.whole"), "damaged");
        try (Autosaves autosaves = Autosaves.open(folder)) {
            assertThat(autosaves.numbers().join()).containsExactly(1L, 2L, 3L);
            assertThat(autosaves.readNewest().join().map(Autosave::number)).contains(2L);
        }
    }

    @Test
    void theSameSavesAreStoredAsTheSameFiles() {
        ChainWriter writer = new ChainWriter(folder, AutosaveOptions.defaults().settings());
        FILES.forEach(name -> writer.append(save(FILES.indexOf(name) + 1)));
        FILES.forEach(name -> assertThat(folder.resolve(name)).hasSameBinaryContentAs(GOLDEN.resolve(name)));
    }

    @Test
    void theBytesAreLaidOutAsTheManualSays() throws Exception {
        assertThat(GOLDEN.resolve(FILES.get(0))).hasBinaryContent(update("COVEYWH1", new byte[0], save(1), save(1)));
        assertThat(GOLDEN.resolve(FILES.get(1)))
                .hasBinaryContent(update("COVEYPT1", save(1), save(2), Patches.make(save(1), save(2))));
    }

    private static byte[] update(String magic, byte[] base, byte[] result, byte[] body) throws Exception {
        MessageDigest sha = MessageDigest.getInstance("SHA-256");
        return ByteBuffer.allocate(72 + body.length)
                .put(magic.getBytes(StandardCharsets.US_ASCII))
                .put(sha.digest(base))
                .put(sha.digest(result))
                .put(body)
                .array();
    }

    private static byte[] save(long number) {
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        try {
            new Autosave(new ChainReader(GOLDEN, AutosaveOptions.defaults().settings()).read(number))
                    .openStream()
                    .transferTo(save);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return save.toByteArray();
    }
}
