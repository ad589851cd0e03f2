package dev.covey.examples.colony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.covey.definitions.Definitions;
import dev.covey.definitions.DefinitionsPlugin;
import dev.covey.definitions.FromDefinition;
import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.ecs.save.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColonyTest {
    private static final int DAY = 37 * Colony.TICKS_PER_SECOND;

    @TempDir
    Path folder;

    @Test
    void threadsDoNotChangeTheColonyAndTheSeedDoes() {
        try (App one = colony(7).threads(1);
                App four = colony(7).threads(4).parallelThreshold(Duration.ZERO);
                App other = colony(8)) {
            Stream.of(one, four, other).forEach(app -> run(app, 2 * DAY));
            assertThat(four.digest()).isEqualTo(one.digest()).isNotEqualTo(other.digest());
        }
    }

    @Test
    void aWholeDayPassesTheDeterminismCheck() {
        DeterminismCheck check =
                DeterminismCheck.of(ColonyTest::colony).seeds(1).ticks(DAY + 10);
        assertThatCode(check::verify).doesNotThrowAnyException();
    }

    @Test
    void itBuildsGrowsAndMakesFriends() {
        try (App app = colony(7)) {
            run(app, 3 * DAY);
            assertThat(Census.of(app.world()).settlers()).isGreaterThan(3);
            assertThat(Census.of(app.world()).friendships()).isGreaterThan(1);
            assertThat(app.world().resource(Chronicle.class).lines())
                    .contains("A hut is built.")
                    .filteredOn(line -> line.contains("brings the first"))
                    .hasSize(1);
        }
    }

    @Test
    void sleepersAreDisabledWithTheirPartsAndTheFireLastsUntilMorning() {
        try (App app = colony(7)) {
            World world = app.world();
            run(app, DAY - 10);
            Entity ada = world.index(Resident.class, "name").one("Ada");
            assertThat(world.relations(ChildOf.class).descendants(ada))
                    .isNotEmpty()
                    .allMatch(part -> world.has(part, Disabled.class));
            assertThat(copiesOf("fire", world)).hasSize(1);

            run(app, 20);
            assertThat(world.entities()).noneMatch(entity -> world.has(entity, Disabled.class));
            assertThat(copiesOf("fire", world)).isEmpty();
        }
    }

    @Test
    void aSaveFromAnyHourGoesOnExactly() {
        Path file = folder.resolve("colony.covey");
        try (App original = colony(7)) {
            for (int part = 0; part < 6; part++) {
                run(original, 50);
                Saves.write(original, file);
                try (App loaded = colony(0)) {
                    Saves.load(loaded, file);
                    run(original, 300);
                    run(loaded, 300);
                    assertThat(loaded.digest()).isEqualTo(original.digest());
                }
            }
        }
    }

    @Test
    void hungerDrivesASettlerAwayWithTheirFriendships() throws IOException {
        Files.writeString(folder.resolve("famine.yaml"), "prefabs: {hearth: {components: {Hearth: {meal: 100}}}}");
        try (App app = Colony.create(7, Content.in(folder))) {
            run(app, 2 * DAY);
            assertThat(Census.of(app.world())).returns(1, Census::settlers).returns(0, Census::friendships);
            run(app, 2 * DAY);
            assertThat(Census.of(app.world()).settlers()).isZero();
        }
    }

    @Test
    void theModPatchesBushesAndItsHivesMakeHoneyThatIsGathered() {
        try (App plain = Colony.create(7, DefinitionsPlugin.of(Content.BASE));
                App modded = colony(7)) {
            run(plain, 1);
            run(modded, 1);
            assertThat(regrowthOfBushes(plain.world())).containsOnly(2f);
            assertThat(regrowthOfBushes(modded.world())).containsOnly(3f);
            assertThat(copiesOf("valley/old hive", plain.world())).isEmpty();

            World world = modded.world();
            Entity hive = copiesOf("valley/old hive", world).get(0);
            RuntimeType type = world.resource(Definitions.class).type("bees.Hive");
            run(modded, 10);
            assertThat(world.get(hive, type).getInt("nectar")).isEqualTo(11 * 3);
            while (copiesOf("honey", world).isEmpty() && modded.tickCount() < 5 * DAY) {
                modded.tick();
            }
            assertThat(copiesOf("honey", world)).isNotEmpty();
        }
    }

    @Test
    void aReloadReachesLivingSettlersAndIsReplayedWithAPlanting() throws IOException {
        Path mod = Files.createDirectory(folder.resolve("mod"));
        Path file = folder.resolve("colony.replay");
        try (App app = Colony.create(7, Content.in(mod))) {
            World world = app.world();
            Recorder recorder = Recorder.start(app, file, RecordOptions.defaults());
            try (recorder) {
                run(app, 100);
                Files.writeString(
                        mod.resolve("haste.yaml"), "prefabs: {settler: {components: {Settler: {pace: 300}}}}");
                world.resource(Definitions.class).reload();
                app.send(new Planting("bush", 500, 500));
                run(app, 100);
            }
            Entity ada = world.index(Resident.class, "name").one("Ada");
            assertThat(world.get(ada, Settler.class).pace()).isEqualTo(300);
            assertThat(world.resource(Chronicle.class).lines()).contains("You plant a bush.");

            try (App viewer = colony(0);
                    Playback playback = Replay.read(file).play(viewer)) {
                assertThat(playback.verify()).isEmpty();
                assertThat(viewer.digest()).isEqualTo(app.digest());
            }
        }
    }

    private static App colony(long seed) {
        return Colony.create(seed, Content.builtIn());
    }

    private static void run(App app, int ticks) {
        IntStream.range(0, ticks).forEach(tick -> app.tick());
    }

    private static List<Entity> copiesOf(String path, World world) {
        return world.entities().stream()
                .filter(entity ->
                        world.find(entity, FromDefinition.class).equals(Optional.of(new FromDefinition(path))))
                .toList();
    }

    private static List<Float> regrowthOfBushes(World world) {
        return copiesOf("bush", world).stream()
                .map(bush -> world.get(bush, Land.Regrowth.class).perMinute())
                .toList();
    }
}
