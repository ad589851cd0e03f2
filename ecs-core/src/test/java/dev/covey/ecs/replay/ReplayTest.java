package dev.covey.ecs.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.covey.ecs.App;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Derived;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Res;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Systems;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.fixture.Buttons;
import dev.covey.ecs.fixture.Compilation;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.HealthMut;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.fixture.RandomGame;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.save.LoadOptions;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private static final RecordOptions OFTEN =
            RecordOptions.defaults().digestEvery(1).keyframeEvery(10).note("game", "random");

    @TempDir
    Path folder;

    private final List<Long> digests = new ArrayList<>();

    @Test
    void aReplayPlaysFromMemory() throws IOException {
        byte[] bytes = Files.readAllBytes(record(folder.resolve("run"), OFTEN));
        LoadOptions enough = LoadOptions.defaults().maxBytes(bytes.length);
        List<Replay> replays = List.of(Replay.read(bytes), Replay.read(new ByteArrayInputStream(bytes), enough));
        assertThatThrownBy(() -> Replay.read(new ByteArrayInputStream(bytes), enough.maxBytes(bytes.length - 1)))
                .hasMessageContainingAll("from the stream", "maxBytes");
        Arrays.fill(bytes, (byte) 0);
        for (Replay replay : replays) {
            try (App app = RandomGame.create(3);
                    Playback playback = replay.play(app)) {
                playback.seek(12);
                assertThat(playback.verify()).isEmpty();
                assertThat(app.tickCount()).isEqualTo(25);
            }
        }
    }

    @Test
    void aReplayVerifiesOnOtherThreadsAndWithFrames() {
        Replay replay = Replay.read(record(folder.resolve("run"), OFTEN));
        assertThat(List.of(replay.firstTick(), replay.lastTick(), replay.isComplete(), replay.notes()))
                .containsExactly(0L, 25L, true, Map.of("game", "random"));
        try (App app = RandomGame.create(3)
                        .threads(3)
                        .parallelThreshold(Duration.ZERO)
                        .insertResource(new Score(99));
                Playback playback = replay.play(app)) {
            while (playback.step()) {
                app.input(new Buttons(4, true));
                app.present(0);
            }
            assertThat(List.of(playback.isInSync(), playback.digestsChecked(), app.digest()))
                    .containsExactly(true, 25, digests.get(25));
        }
    }

    @Test
    void seekingGoesForwardsAndBack() {
        App app = RandomGame.create(3);
        Playback playback = Replay.read(record(folder.resolve("run"), OFTEN)).play(app);
        for (int tick : new int[] {23, 4, 20, 21, 12, 13, 25, 0}) {
            playback.seek(tick);
            assertThat(app.digest()).as("tick " + tick).isEqualTo(digests.get(tick));
        }
        assertThatThrownBy(() -> playback.seek(26)).hasMessageContaining("tick=26 is outside 0..25");
    }

    @Test
    void aCutReplayPlaysUpToItsLastWholeTickAndSaysSo() throws IOException {
        byte[] whole = Files.readAllBytes(record(folder.resolve("run"), OFTEN.keyframeEvery(1000)));
        Set<Long> lastTicks = new TreeSet<>();
        for (int length = 0; length < whole.length; length += length < 12_000 ? 61 : 5003) {
            Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(whole, length));
            Throwable refusal = catchThrowable(() -> Replay.read(cut));
            if (refusal != null) {
                assertThat(refusal).isInstanceOf(FormatException.class);
                assertThat(lastTicks)
                        .as("only a cut before the start state is refused")
                        .isEmpty();
            } else if (lastTicks.add(Replay.read(cut).lastTick())) {
                App app = RandomGame.create(3);
                Replay replay = Replay.read(cut);
                assertThat(replay.play(app).verify()).isEmpty();
                assertThat(List.of(replay.isComplete(), app.tickCount())).containsExactly(false, replay.lastTick());
            }
        }
        assertThat(lastTicks).hasSizeGreaterThan(8).contains(25L);
    }

    @Test
    void damageIsNotMistakenForACutAndWhatIsBeforeItPlays() throws IOException {
        byte[] bytes = Files.readAllBytes(record(folder.resolve("run"), OFTEN));
        Set<Long> lastTicks = new TreeSet<>();
        for (int at = 12; at < bytes.length - 13; at += at < 12_000 ? 397 : 5003) {
            byte[] damaged = bytes.clone();
            damaged[at] ^= 1;
            Path file = Files.write(folder.resolve("damaged"), damaged);
            App app = RandomGame.create(3);
            assertThatThrownBy(() -> {
                        Replay replay = Replay.read(file);
                        lastTicks.add(replay.lastTick());
                        try (Playback playback = replay.play(app)) {
                            playback.seek(replay.lastTick());
                            assertThat(playback.isInSync()).isTrue();
                            playback.verify();
                        }
                    })
                    .isInstanceOf(FormatException.class)
                    .hasMessageContaining("it is damaged");
        }
        assertThat(lastTicks).hasSizeGreaterThan(3);
    }

    @Test
    void aPlaybackRefusesWritesAndReturnsToItsPlaceAfterATickOrARestore() {
        App app = RandomGame.create(3);
        Playback playback = Replay.read(record(folder.resolve("run"), OFTEN)).play(app);
        Snapshot start = app.snapshot();
        assertThatThrownBy(app.world()::spawn).isInstanceOf(HiddenStateException.class);
        for (Runnable meddling : List.<Runnable>of(app::tick, () -> app.restore(start))) {
            playback.seek(15);
            meddling.run();
            playback.step();
            assertThat(app.digest()).isEqualTo(digests.get(16));
        }
        playback.close();
        assertThatThrownBy(playback::step).hasMessageContaining("closed");
        assertThat(app.world().isAlive(app.world().spawn())).isTrue();
    }

    @Test
    void aGameThatThrowsLeavesAReplayOfItsWholeTicks() {
        App app = new App()
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.exclusive("crash", world -> world.resource(Score.class))
                                .runIf(Conditions.everyTicks(5)));
        Recorder recorder = Recorder.start(app, folder.resolve("run"));
        assertThatThrownBy(() -> RandomGame.run(app, 9)).isInstanceOf(SystemFailedException.class);
        assertThat(Replay.read(folder.resolve("run")).lastTick())
                .as("before it is closed")
                .isEqualTo(4);
        recorder.close();
        assertThat(Replay.read(folder.resolve("run")).isComplete()).isFalse();
    }

    @Test
    void aGameWithOtherSchedulesOrTypesIsRefused() {
        Replay replay = Replay.read(record(folder.resolve("run"), OFTEN));
        assertThatThrownBy(() -> replay.play(RandomGame.create(4)))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("recorded with other schedules");

        Schedule physics = Schedule.simulation("Physics");
        Function<Schedule, App> placed = anchor -> new App()
                .addScheduleAfter(anchor, physics)
                .addSystems(physics, ReplayTestSystems.hurt())
                .addSystems(Schedules.FIXED_UPDATE, ReplayTestSystems.hurt());
        Recorder.start(placed.apply(Schedules.FIXED_FIRST), folder.resolve("early"))
                .close();
        assertThatThrownBy(() -> Replay.read(folder.resolve("early")).play(placed.apply(Schedules.FIXED_LAST)))
                .hasMessageContaining("recorded with other schedules");

        String game =
                "public class Game { private Game() {} public static void run(java.nio.file.Path file, boolean play) { App app = new App().addSystems(Schedules.STARTUP, Systems.exclusive(\"s\", w -> w.spawn(new Hp(1))));"
                        + " if (play) { dev.covey.ecs.replay.Replay.read(file).play(app); } else { var recorder = dev.covey.ecs.replay.Recorder.start(app, file); app.tick(); recorder.close(); } } }";
        Compilation.of(folder, "@Component record Hp(int v) {} " + game).call("run", folder.resolve("old"), false);
        assertThatThrownBy(() -> Compilation.of(folder, "@Component record Hp(long v) {} " + game)
                        .call("run", folder.resolve("old"), true))
                .hasMessageContaining("recorded with Hp(int v)");
    }

    @Test
    void aMismatchNamesTheTickTheFieldAndItsWriter() {
        IntFunction<App> game = damage -> {
            App app = new App()
                    .insertResource(new Rule(damage))
                    .addSystems(Schedules.FIXED_UPDATE, ReplayTestSystems.hurt().named("hurt"));
            app.world().spawn(new Health(50));
            return app;
        };
        App recorded = game.apply(1);
        Recorder recorder = Recorder.start(recorded, folder.resolve("run"), OFTEN);
        RandomGame.run(recorded, 12);
        recorder.close();
        Desync desync =
                Replay.read(folder.resolve("run")).play(game.apply(2)).verify().orElseThrow();
        assertThat(desync)
                .hasToString(
                        "Desync at tick 7 in the replay, whose digests matched up to tick 6; values are those of tick 10, in hurt: entity 0:0 dev.covey.ecs.fixture.Health.points: 49 against 48");
    }

    @Test
    void whileRecordingOnlyTheSimulationMayChangeState() {
        App app = new App();
        Recorder recorder = Recorder.start(app, folder.resolve("run"));
        assertThatThrownBy(app.world()::spawn)
                .isInstanceOf(HiddenStateException.class)
                .hasMessageContaining("Code between ticks");
        recorder.close();
        assertThat(app.world().isAlive(app.world().spawn())).isTrue();
    }

    @Test
    void aFailingStreamEndsTheRecordingAndNotTheGame() {
        App app = new App();
        Recorder.start(
                app,
                new ByteArrayOutputStream() {
                    @Override
                    public void flush() throws IOException {
                        if (app.tickCount() == 2) {
                            throw new IOException("disk full");
                        }
                    }
                },
                RecordOptions.defaults());
        app.tick();
        assertThatThrownBy(app::tick).hasMessage("Cannot write the replay to the stream: disk full.");
        app.tick();
        assertThat(app.tickCount()).isEqualTo(3);
    }

    private Path record(Path file, RecordOptions options) {
        App app = RandomGame.create(3);
        Recorder recorder = Recorder.start(app, file, options);
        digests.add(app.digest());
        while (app.tickCount() < 25) {
            if (app.tickCount() == 12) {
                app.send(new Ping(-1));
                app.paused(true).update(0);
            }
            digests.add(RandomGame.run(app, 1).digest());
        }
        recorder.close();
        return file;
    }

    @GameSystem
    static void hurt(HealthMut health, FixedTime time, Res<Rule> rule) {
        health.points(health.points() - (time.tick() == 7 ? rule.get().damage() : 0));
    }

    @Derived
    record Rule(int damage) {}
}
