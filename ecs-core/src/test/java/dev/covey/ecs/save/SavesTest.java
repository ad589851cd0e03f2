package dev.covey.ecs.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Buttons;
import dev.covey.ecs.fixture.Everything;
import dev.covey.ecs.fixture.Golden;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Jvm;
import dev.covey.ecs.fixture.Likes;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.fixture.Position;
import dev.covey.ecs.fixture.RandomGame;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.ecs.internal.format.FileKind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavesTest {
    // As the release that wrote format 1 computed it.
    private static final long GOLDEN_DIGEST = 3_630_682_260_712_042_644L;

    @TempDir
    Path folder;

    private final App app = RandomGame.run(RandomGame.create(1), 20);

    @Test
    void theGoldenSaveOfEachFormatVersionLoadsAndTheLatestIsWrittenByteForByte() throws IOException {
        App latest = RandomGame.create(1).addPlugins(Migrations.create().toVersion(3, step -> step));
        Saves.load(latest, Path.of("src/test/resources/golden/v1.covey"));
        latest.send(new Ping(1));
        latest.input(1, new Buttons(-1, true));
        Path current = Golden.path("v2.covey", file -> Saves.write(latest, file));
        assertThat(current).hasBinaryContent(Sealing.bytesOf(latest));
        for (int version = 1; version <= FileKind.VERSION; version++) {
            Path golden = current.resolveSibling("v" + version + ".covey");
            Saves.load(latest, golden);
            assertThat(latest.digest()).isEqualTo(GOLDEN_DIGEST);
            assertThat(SaveContents.read(golden).toString()).contains("\nversion=" + version + "\n");
        }
        assertThat(current).hasBinaryContent(Sealing.bytesOf(latest));
        StringBuilder json = new StringBuilder();
        SaveContents.read(current).writeJson(json);
        assertThat(json)
                .contains("\"gameVersion\": 3", "\"player\": 1, \"value\": {\"direction\": -1, \"jump\": true}");
        assertThat(SaveContents.read(current).differences(SaveContents.read(current.resolveSibling("v1.covey")), 1))
                .isEmpty();
    }

    @Test
    void aLargeSaveLeavesNoCopyInNativeMemory() {
        App large = new App();
        large.world().spawn(new Name("x".repeat(8 << 20)));
        long before = nativeBytes();
        Saves.write(large, folder.resolve("save"));
        Saves.load(large, folder.resolve("save"));
        assertThat(nativeBytes() - before).isLessThan(1 << 20);
    }

    private static long nativeBytes() {
        return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum();
    }

    @Test
    void anInterruptedThreadStillSavesAndLoads() {
        App loaded = RandomGame.create(1);
        Thread.currentThread().interrupt();
        try {
            Saves.write(app, folder.resolve("save"));
            Saves.load(loaded, folder.resolve("save"));
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(loaded.digest()).isEqualTo(app.digest());
    }

    @Test
    void anAppThatHasNeverMetTheTypesLoadsEveryKindOfField() {
        App writer = new App();
        Entity friend = writer.world().spawn(new Health(0));
        Entity entity = writer.world().spawn(Everything.sample(2, friend), new Burning(0));
        Saves.write(writer, folder.resolve("save"));
        App reader = new App();
        Saves.load(reader, folder.resolve("save"));
        assertThat(reader.world().componentsOf(entity)).containsExactly(new Burning(0), Everything.sample(2, friend));
        assertThat(reader.world().get(friend, Health.class))
                .as("the saved value, not the default")
                .isEqualTo(new Health(0));
    }

    @Property(tries = 100)
    void wholeNumbersOfAnyRangeSurvive(@ForAll List<Integer> ints, @ForAll List<Long> longs) {
        App writer = new App();
        ints.forEach(value -> writer.world().spawn(new Health(value)));
        longs.forEach(value -> writer.world().spawn(new Wide(value)));
        App reader = new App();
        Saves.load(reader, new ByteArrayInputStream(Sealing.bytesOf(writer)));
        assertThat(reader.diagnostics().dump(1000))
                .isEqualTo(writer.diagnostics().dump(1000));
    }

    @Test
    void aBadFileIsRefusedByNameAndCauseAndTheWorldIsUntouched() throws IOException {
        byte[] good = Sealing.bytesOf(RandomGame.run(RandomGame.create(1), 3));
        byte[] flipped = good.clone();
        flipped[good.length / 2] ^= 4;
        byte[] newer = good.clone();
        newer[8] = 3;
        Map<String, byte[]> files = Map.of(
                "it is empty",
                new byte[0],
                "it is cut short",
                Arrays.copyOf(good, good.length - 1),
                "it is damaged",
                flipped,
                "it is not a Covey save",
                "{\"json\": true}".getBytes(StandardCharsets.UTF_8),
                "it is a Covey scene, not a save",
                Sealing.seal(FileKind.SCENE, new byte[2]),
                "it has format version 3, and this Covey reads versions 1 to 2. Use a newer Covey",
                newer,
                "it has bytes after its end",
                Arrays.copyOf(good, good.length + 1));
        long before = app.digest();
        Path file = folder.resolve("bad.covey");
        for (Map.Entry<String, byte[]> each : files.entrySet()) {
            Files.write(file, each.getValue());
            assertThatThrownBy(() -> Saves.load(app, file))
                    .isInstanceOf(FormatException.class)
                    .hasMessageStartingWith("Cannot read the save " + file + ": " + each.getKey());
        }
        assertThatThrownBy(() -> Saves.load(app, folder.resolve("none")))
                .isInstanceOf(CoveyException.class)
                .hasMessageEndingWith("none: there is no such file or folder.");
        assertThat(app.digest()).isEqualTo(before);
    }

    @Property(tries = 300)
    void everyCutAndEveryFlippedBitIsNoticed(@ForAll @IntRange(max = 1_000_000) int place) {
        byte[] good = Sealing.bytesOf(new App().insertResource(new Score(1)));
        byte[] flipped = good.clone();
        flipped[place / 8 % good.length] ^= (byte) (1 << place % 8);
        for (byte[] bad : List.of(flipped, Arrays.copyOf(good, place % good.length))) {
            assertThatThrownBy(() -> Saves.load(new App(), new ByteArrayInputStream(bad)))
                    .isInstanceOf(FormatException.class);
        }
    }

    @Test
    void limitsAreNamedAndCanBeLowered() {
        Saves.write(app, folder.resolve("save"));
        LoadOptions tight = LoadOptions.defaults().maxBytes(100).maxEntities(10).maxTables(2);
        assertThatThrownBy(() -> Saves.load(app, folder.resolve("save"), tight))
                .hasMessageContaining("limit=100")
                .hasMessageContaining("LoadOptions.maxBytes");
        assertThatThrownBy(() -> Saves.load(app, folder.resolve("save"), tight.maxBytes(1 << 20)))
                .hasMessageContaining("LoadOptions.maxTables");
        assertThatThrownBy(() -> Saves.load(
                        app, folder.resolve("save"), tight.maxBytes(1 << 20).maxTables(999)))
                .hasMessageContaining("LoadOptions.maxEntities");
        Saves.load(
                app,
                folder.resolve("save"),
                tight.maxBytes(1 << 20).maxTables(999).maxEntities(999));
        assertThat(app.tickCount()).isEqualTo(20);
    }

    @Test
    void aHugeNumberAnywhereUnderAValidChecksumIsHandledInA64MegabyteHeap() throws Exception {
        assertThat(Jvm.run(HugeNumbers.class, List.of("-Xmx64m"))).matches("refused=\\d{4,} loaded=\\d+");
    }

    @Test
    void aWriteThatFailsPartWayLeavesThePreviousSaveAndNoLitter() throws IOException {
        Path file = folder.resolve("save");
        Saves.write(app, file);
        assertThatThrownBy(() -> AtomicFiles.replace(file, out -> {
                    out.write(new byte[1000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space");
        assertThatThrownBy(() -> Saves.write(app, folder)).hasMessageContaining("it is not a regular file");
        assertThatThrownBy(() -> Saves.write(app, folder.resolve("no/such")))
                .hasMessageContaining("no such file or folder");
        assertThat(file).hasBinaryContent(Sealing.bytesOf(app));
        assertThat(folder.toFile().list()).containsExactly("save");
    }

    @Test
    void aProcessThatIsKilledWhileItSavesLeavesAWholeSave() throws Exception {
        Path file = folder.resolve("save");
        Process saver = Jvm.start(EndlessSaver.class, List.of(), file);
        try {
            assertThat(saver.inputReader().readLine()).isEqualTo("saved");
            while (folder.toFile().list().length < 2 && saver.isAlive()) {
                Thread.onSpinWait(); // Until the next save is under way.
            }
        } finally {
            saver.destroyForcibly().waitFor();
        }
        App loaded = new App();
        Saves.load(loaded, file);
        assertThat(loaded.world().entityCount()).isEqualTo(500_000);
    }

    @Test
    void aSnapshotCanBeWrittenOnAnotherThreadWhileTheGameGoesOn() {
        byte[] expected = Sealing.bytesOf(app);
        Snapshot snapshot = app.snapshot();
        CompletableFuture<Void> writing = CompletableFuture.runAsync(
                () -> IntStream.range(0, 20).forEach(i -> Saves.write(snapshot, folder.resolve("save"))));
        Snapshot ring = app.snapshot();
        while (!writing.isDone() && app.tickCount() < 200) {
            RandomGame.run(app, 1).snapshotInto(ring);
        }
        writing.join();
        assertThat(folder.resolve("save")).hasBinaryContent(expected);
    }

    @Test
    void aSetUpResourceStandsInOnlyIfTheSavedGameNeverHadIt() {
        App removed = new App().insertResource(new Score(1));
        removed.world().removeResource(Score.class);
        App loader = new App().insertResource(new Score(7));
        Saves.load(loader, new ByteArrayInputStream(Sealing.bytesOf(removed)));
        assertThat(loader.world().findResource(Score.class)).isEmpty();
        Saves.load(loader, new ByteArrayInputStream(Sealing.bytesOf(new App())));
        assertThat(loader.world().findResource(Score.class)).contains(new Score(7));
    }

    @Test
    void savesAreComparedAndExportedWithoutTheirGame() throws IOException {
        App game = new App().insertResource(new Score(1));
        Entity entity = game.world().spawn(new Position(1, Float.NaN), new Name("a\"\n"));
        SaveContents before = SaveContents.of(game.snapshot());
        assertThat(before.differences(SaveContents.of(game.snapshot()), 5)).isEmpty();
        game.world().insert(entity, new Position(-1, Float.NaN), new Burning(1));
        game.insertResource(new Score(2)).world().spawn();
        assertThat(before.differences(SaveContents.of(game.snapshot()), 4))
                .map(each -> each.toString().replace("dev.covey.ecs.fixture.", ""))
                .containsExactly(
                        "entity 0:0 Position.x: 1.0 against -1.0",
                        "entity 0:0 Burning: absent against present",
                        "entity 1:0 existence: dead against alive",
                        "Score.points: 1 against 2");
        StringBuilder json = new StringBuilder();
        before.writeJson(json);
        assertThat(json)
                .contains(
                        "{\"id\": \"0:0\", \"components\": {\"dev.covey.ecs.Name\": {\"value\": \"a\\\"\\u000a\"}, \"dev.covey.ecs.fixture.Position\": {\"x\": 1.0, \"y\": \"NaN\"}}}");
        assertThat(before.toString())
                .contains("entities=1", "component dev.covey.ecs.fixture.Position(float x, float y) count=1");
    }

    @Component
    record Wide(long value) {}

    static final class EndlessSaver {
        public static void main(String[] args) {
            App app = new App();
            app.world().spawnBatch(500_000, new Position(1, 2));
            for (int i = 0; i < 1000; i++) {
                Saves.write(app, Path.of(args[0]));
                System.out.println("saved");
            }
        }
    }

    /** Puts large numbers in place of each byte in turn. Each file must load whole, or be refused with the world as it was. */
    static final class HugeNumbers {
        public static void main(String[] args) throws IOException {
            App app = RandomGame.run(RandomGame.create(1), 12);
            app.world().removeResource(TileGrid.class);
            app.world().entities().stream().skip(12).forEach(app.world()::despawn);
            Entity parent = app.world().spawn(Everything.sample(2, Entity.NONE), new Burning(1));
            app.world().spawn(new ChildOf(parent), new Likes(parent));
            app.insertResource(new TileGrid(1, 1));
            byte[] body = Sealing.bodyOf(Sealing.bytesOf(app));
            Snapshot original = app.snapshot();
            long digest = app.digest();
            int[] counts = new int[2];
            for (int at = 0; at < body.length; at++) {
                for (long number : new long[] {at % 5, 16_000_000, Integer.MAX_VALUE, -1}) {
                    byte[] file = Sealing.seal(FileKind.SAVE, Sealing.splice(body, at, number));
                    Throwable thrown = catchThrowable(() -> Saves.load(app, new ByteArrayInputStream(file)));
                    if (thrown == null) {
                        app.world().clearEntities();
                        app.restore(original);
                    } else {
                        assertThat(thrown).isInstanceOf(FormatException.class);
                        assertThat(thrown.getCause())
                                .as("at " + at)
                                .isInstanceOfAny(CoveyException.class, IllegalArgumentException.class);
                    }
                    assertThat(app.digest()).isEqualTo(digest);
                    counts[thrown == null ? 1 : 0]++;
                }
            }
            System.out.print("refused=" + counts[0] + " loaded=" + counts[1]);
        }
    }
}
