package dev.covey.ecs.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.covey.ecs.App;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.save.AtomicFiles.Renamer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    private static final AtomicFiles.Contents NEW = out -> out.write("new".getBytes(StandardCharsets.UTF_8));

    @TempDir
    Path folder;

    private final List<Duration> pauses = new ArrayList<>();

    @Test
    void aChainOfLinksIsFollowedToATargetThatIsMissing() throws IOException {
        assumePosix();
        Path cloud = Files.createDirectory(folder.resolve("cloud"));
        Path inner = Files.createSymbolicLink(cloud.resolve("latest"), Path.of("slot"));
        Path outer = Files.createSymbolicLink(folder.resolve("game"), Path.of("cloud/latest"));
        AtomicFiles.replace(outer, NEW);
        assertThat(cloud.resolve("slot")).hasContent("new");
        assertThat(List.of(outer, inner)).allMatch(Files::isSymbolicLink);
    }

    @Test
    void aLoopOfLinksIsRefused() throws IOException {
        assumePosix();
        Path first = Files.createSymbolicLink(folder.resolve("a"), Path.of("b"));
        Files.createSymbolicLink(folder.resolve("b"), Path.of("a"));
        assertThatThrownBy(() -> AtomicFiles.replace(first, NEW)).hasMessageContaining("its links form a loop");
        assertThat(first).isSymbolicLink();
    }

    @Test
    void aReadOnlyFileIsReplacedByNoSaveOrRecording() throws IOException {
        Path file = oldFile();
        assertThat(file.toFile().setReadOnly()).isTrue();
        assertThatThrownBy(() -> Saves.write(new App(), file)).hasMessageContaining("it is read-only");
        assertThatThrownBy(() -> Recorder.start(new App(), file)).hasMessageContaining("it is read-only");
        assertOnly(file, "old");
    }

    @Test
    void anInterruptAtAnyMomentIsKeptAndStopsNothing() throws IOException {
        Path file = oldFile();
        Renamer scanned = new Renamer(deniedAtFirst(1), Renamer.SYSTEM.pause());
        try {
            AtomicFiles.replace(
                    file,
                    out -> {
                        for (int piece = 0; piece < 3; piece++) {
                            Thread.currentThread().interrupt();
                            out.write(new byte[100_000]);
                        }
                    },
                    scanned);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(file).hasSize(300_000);
    }

    @Test
    void aRenameThatIsDeniedForAMomentIsTriedAgain() throws IOException {
        Path file = oldFile();
        AtomicFiles.replace(file, NEW, new Renamer(deniedAtFirst(7), pauses::add));
        assertThat(pauses).hasSize(7);
        assertOnly(file, "new");
    }

    @Test
    void aRenameThatStaysDeniedFailsAfterASecond() throws IOException {
        Path file = oldFile();
        assertThatThrownBy(() -> AtomicFiles.replace(file, NEW, new Renamer(deniedAtFirst(1000), pauses::add)))
                .isInstanceOf(AccessDeniedException.class);
        assertThat(pauses.stream().reduce(Duration::plus)).contains(Duration.ofSeconds(1));
        assertOnly(file, "old");
    }

    @Test
    void aFileInAnotherFileSystemIsWritten() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("saves.zip"), Map.of("create", "true"))) {
            AtomicFiles.replace(zip.getPath("game"), NEW);
            assertThat(Files.readString(zip.getPath("game"))).isEqualTo("new");
        }
    }

    private static Renamer.Move deniedAtFirst(int times) {
        AtomicInteger attempts = new AtomicInteger();
        return (from, to) -> {
            if (attempts.getAndIncrement() < times) {
                throw new AccessDeniedException(to.toString());
            }
            Renamer.SYSTEM.move().run(from, to);
        };
    }

    private Path oldFile() throws IOException {
        return Files.writeString(folder.resolve("game"), "old");
    }

    private void assertOnly(Path file, String contents) {
        assertThat(file).hasContent(contents);
        assertThat(folder.toFile().list()).containsExactly("game");
    }

    private void assumePosix() {
        assumeTrue(
                folder.getFileSystem().supportedFileAttributeViews().contains("posix"), "Links need a privilege here");
    }
}
