package dev.covey.net.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Input;
import dev.covey.ecs.Name;
import dev.covey.ecs.error.CoveyException;
import dev.covey.net.internal.autosave.ChainWriter;
import dev.covey.net.internal.patch.OutputFile;
import dev.covey.net.internal.patch.UpdateData;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AutosavesTest {
    private static final AutosaveOptions SHORT =
            AutosaveOptions.defaults().chainLength(3).keep(4);

    @TempDir
    Path folder;

    private final App app = new App().threads(1);
    private final Map<Long, Long> digests = new HashMap<>();

    @BeforeEach
    void populate() {
        IntStream.range(0, 1000).forEach(i -> app.world().spawn(new Name("sheep " + i * 7919)));
    }

    @Test
    void aGameGoesOnFromItsNewestAutosave() throws IOException {
        App later = new App();
        // snippet: autosaves
        try (Autosaves autosaves = Autosaves.open(folder)) {
            for (int tick = 1; tick <= 600; tick++) {
                app.tick();
                if (tick % 200 == 0) {
                    autosaves.save(app); // Takes a snapshot, and returns a future.
                }
            }
        }

        try (Autosaves autosaves = Autosaves.open(folder)) {
            autosaves.readNewest().join().ifPresent(newest -> newest.loadInto(later));
        }
        // snippet: end
        assertThat(later.tickCount()).isEqualTo(600);
        assertThat(later.digest()).isEqualTo(app.digest());
    }

    @Test
    void mostAreSmallPatchesOldChainsGoAndEveryKeptOneLoads() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "mine");
        try (Autosaves autosaves = Autosaves.open(folder, SHORT)) {
            assertThat(autosaves.readNewest().join()).isEmpty();
            save(autosaves, 8);
            assertThat(names()).containsExactly("4.whole", "5.patch", "6.patch", "7.whole", "8.patch");
            assertThat(Files.size(file("8.patch"))).isLessThan(Files.size(file("7.whole")) / 10);
            assertThat(autosaves.numbers().join())
                    .containsExactly(4L, 5L, 6L, 7L, 8L)
                    .allSatisfy(number -> checkLoads(autosaves.read(number).join(), number));
            assertThatThrownBy(autosaves.read(3)::join).hasMessageContaining("no autosave 3");
        }
        assertThat(folder.resolve("notes.txt")).exists();
    }

    @Test
    void damageCostsOnlyTheRestOfItsChainAndIsReported() throws IOException {
        try (Autosaves autosaves = Autosaves.open(folder, SHORT)) {
            save(autosaves, 6);
            Files.delete(file("5.patch"));
            checkNewest(autosaves, 4, "6.patch. The autosave before it is missing");
            Files.write(file("4.whole"), Arrays.copyOf(Files.readAllBytes(file("4.whole")), 500));
            Files.write(file("3.patch"), new byte[0]);
            checkNewest(autosaves, 2, "4.whole. It is damaged", "3.patch. It is damaged");
            assertThatThrownBy(autosaves.read(3)::join).hasMessageContaining("3.patch");
            Files.delete(file("1.whole"));
            assertThatThrownBy(autosaves.readNewest()::join).hasMessageContaining("No autosave is intact");
        }
    }

    @Test
    void aNewChainStartsAfterADeletionAReopeningOrABudgetThatRunsOut() throws IOException {
        try (Autosaves autosaves = Autosaves.open(folder)) {
            save(autosaves, 2);
            Files.delete(file("1.whole"));
            save(autosaves, 1);
        }
        try (Autosaves autosaves = Autosaves.open(
                folder, SHORT.limits(PatchLimits.forMaking().withSortWork(1), PatchLimits.forApplying()))) {
            save(autosaves, 2);
            checkNewest(autosaves, 5);
        }
        assertThat(names()).containsExactly("2.patch", "3.whole", "4.whole", "5.whole");
    }

    @Test
    void theGameNeverWaitsAndOnlyTheNewestSnapshotDoes() {
        try (Autosaves autosaves = Autosaves.open(folder)) {
            CompletableFuture<Void> entered = new CompletableFuture<>();
            CompletableFuture<Void> gate = new CompletableFuture<>();
            List<CompletableFuture<Long>> saves = new ArrayList<>();
            try {
                // The worker needs this monitor to take a snapshot, so the callback is attached before it can run.
                synchronized (autosaves) {
                    saves.add(autosaves.save(app));

                    saves.get(0).thenRun(() -> {
                        entered.complete(null);
                        gate.join();
                    });
                }
                entered.join();
                for (int i = 0; i < 3; i++) {
                    app.tick();
                    saves.add(autosaves.save(app));
                }
                digests.put(2L, app.digest());
                app.tick();
                assertThat(names()).containsExactly("1.whole");
            } finally {
                gate.complete(null);
            }
            assertThat(saves.stream().map(CompletableFuture::join)).containsExactly(1L, 2L, 2L, 2L);
            checkNewest(autosaves, 2);
        }
    }

    @Test
    void aSaveThatCouldNotBeReadFailsItsFutureAndTheClose() {
        PatchLimits tiny = PatchLimits.forMaking().withNewBytes(100);
        assertThatThrownBy(() -> SHORT.limits(PatchLimits.forMaking(), tiny))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> SHORT.keep(0)).isInstanceOf(IllegalArgumentException.class);
        Autosaves autosaves = Autosaves.open(folder, SHORT.limits(tiny, tiny));
        assertThatThrownBy(autosaves.save(app)::join).hasMessageContaining("over newBytes=100");
        assertThatThrownBy(autosaves::close)
                .isInstanceOf(CoveyException.class)
                .hasMessageContaining("over newBytes=100");
        assertThatThrownBy(() -> autosaves.save(app)).hasMessageContaining("are closed");
        assertThat(names()).isEmpty();
        Autosaves.open(folder).close();
    }

    @Test
    void aSaveBeyondEveryPatchLimitIsStoredWholeAndReadByDefault() throws IOException {
        byte[] save = new byte[(256 << 20) + 1];
        save[save.length - 1] = 7;
        ChainWriter writer = new ChainWriter(folder, AutosaveOptions.defaults().settings());
        writer.append(save);
        writer.append(new byte[1000]);
        assertThat(names()).containsExactly("1.whole", "2.whole");
        try (Autosaves autosaves = Autosaves.open(folder)) {
            InputStream read = autosaves.read(1).join().openStream();
            read.skipNBytes(save.length - 1);
            assertThat(read.readAllBytes()).containsExactly(7);
        }
    }

    @Test
    void aPatchThatWasMadeUnderRaisedLimitsIsReadByDefault() throws IOException {
        byte[] base = new byte[PatchLimits.forApplying().oldBytes() + 1];
        byte[] save = new byte[1000];
        UpdateData.wrapping(base).writeTo(file("1.whole"));
        // It uses only the first bytes of its base, so the base need not be sorted.
        OutputFile.replace(
                file("2.patch"),
                "COVEYPT1".getBytes(StandardCharsets.US_ASCII),
                Fingerprint.of(base).toBytes(),
                Fingerprint.of(save).toBytes(),
                Patches.make(save, save));
        try (Autosaves autosaves = Autosaves.open(folder)) {
            assertThat(autosaves.read(2).join().openStream()).hasBinaryContent(save);
        }
    }

    @Test
    void anOrderThatWaitsForItsTickIsInTheAutosave() {
        app.input(new Throttle(3));
        App later = new App();
        try (Autosaves autosaves = Autosaves.open(folder)) {
            autosaves.read(autosaves.save(app).join()).join().loadInto(later);
        }
        later.tick();
        assertThat(later.pluginAccess().inputs(Throttle.class).of(0)).isEqualTo(new Throttle(3));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToAFolderThatIsMissingIsFollowed() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("saves"), folder.resolve("cloud"));
        try (Autosaves autosaves = Autosaves.open(link)) {
            autosaves.save(app);
        }
        assertThat(folder.resolve("cloud/autosave-000001.whole")).exists();
    }

    @Test
    void aFolderHasOneWriterInAnyProcess() throws Exception {
        try (Autosaves first = Autosaves.open(folder)) {
            assertThatThrownBy(() -> Autosaves.open(folder.resolve("."))).hasMessageContaining("already open");
            assertThat(Programs.java(folder, Rival.class.getName(), folder))
                    .singleElement()
                    .asString()
                    .contains("already open");
            assertThat(first.save(app).join()).isOne();
        }
    }

    @Test
    void aLockThatOtherCodeInThisProcessHoldsIsRespectedAndKept() throws Exception {
        // As a copy of Covey in another class loader would hold it.
        try (FileChannel other =
                FileChannel.open(folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            other.lock();
            for (int attempt = 0; attempt < 2; attempt++) {
                assertThatThrownBy(() -> Autosaves.open(folder))
                        .isInstanceOf(CoveyException.class)
                        .hasMessageContaining("already open");
            }
            assertThat(Programs.java(folder, Rival.class.getName(), folder))
                    .singleElement()
                    .asString()
                    .contains("already open");
        }
        try (Autosaves autosaves = Autosaves.open(folder)) {
            assertThat(autosaves.save(app).join()).isOne();
        }
    }

    private void save(Autosaves autosaves, int times) {
        for (int i = 0; i < times; i++) {
            app.world().spawn(new Name("lamb"));
            app.tick();
            digests.put(autosaves.save(app).join(), app.digest());
        }
    }

    private void checkNewest(Autosaves autosaves, long number, String... faults) {
        Autosave newest = autosaves.readNewest().join().orElseThrow();
        checkLoads(newest, number);
        assertThat(newest.skipped())
                .zipSatisfy(List.of(faults), (fault, text) -> assertThat(fault).hasMessageContaining(text));
    }

    private void checkLoads(Autosave autosave, long number) {
        App loaded = new App();
        autosave.loadInto(loaded);
        assertThat(autosave.number()).isEqualTo(number);
        assertThat(loaded.digest()).isEqualTo(digests.get(number));
    }

    private Path file(String name) {
        return folder.resolve("autosave-00000" + name);
    }

    private List<String> names() {
        return Stream.of(folder.toFile().list())
                .filter(name -> name.startsWith("autosave-"))
                .map(name -> name.substring(14))
                .sorted()
                .toList();
    }

    @Input
    record Throttle(int level) {}

    static final class Rival {
        public static void main(String[] args) {
            try {
                Autosaves.open(Path.of(args[0])).close();
            } catch (CoveyException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
