package dev.covey.ecs.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Systems;
import dev.covey.ecs.fixture.Buttons;
import dev.covey.ecs.fixture.RandomGame;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Replays of games that were restored or loaded while they were recorded. */
class RestoredReplayTest {
    @TempDir
    Path folder;

    @Property(tries = 15)
    void playbackPassesThroughEveryStateThatThePlayerSaw(@ForAll long seed) throws IOException {
        Path file = Files.createTempFile("restored", ".replay");
        Random random = new Random(seed);
        List<Long> seen = new ArrayList<>();
        Map<Long, Long> latestAtTick = new TreeMap<>();
        int restores = 0;
        try (App live = RandomGame.create(3).startup();
                App viewer = RandomGame.create(3)) {
            List<Snapshot> kept = new ArrayList<>(List.of(live.snapshot()));
            Recorder recorder = Recorder.start(
                    live, file, RecordOptions.defaults().digestEvery(2).keyframeEvery(5));
            for (int step = 0; step < 30; step++) {
                if (random.nextInt(4) > 0) {
                    live.input(new Buttons(random.nextInt(5), random.nextBoolean()));
                    live.tick();
                    kept.add(live.snapshot());
                } else {
                    goBack(live, kept.get(random.nextInt(kept.size())), random.nextBoolean());
                    restores++;
                }
                seen.add(live.digest());
                latestAtTick.put(live.tickCount(), live.digest());
            }
            recorder.close();

            Replay replay = Replay.read(file);
            assertThat(replay.restoreCount()).isEqualTo(restores);
            assertThat(replay.lastTick()).isEqualTo(live.tickCount());
            Playback playback = replay.play(viewer);
            List<Long> played = new ArrayList<>();
            while (playback.step()) {
                played.add(viewer.digest());
            }
            assertThat(played).isEqualTo(seen);
            assertThat(playback.isInSync()).isTrue();

            List<Long> ticks = new ArrayList<>(latestAtTick.keySet());
            Collections.shuffle(ticks, random);
            for (long tick : ticks) {
                playback.seek(tick);
                assertThat(viewer.digest()).isEqualTo(latestAtTick.get(tick));
            }
        } finally {
            Files.delete(file);
        }
    }

    @Test
    void aLoadFromAnotherGameLeavesAGapThatCannotBeSought() {
        App other = RandomGame.create(3).insertResource(new Score(500));
        IntStream.range(0, 9).forEach(tick -> other.tick());
        App live = RandomGame.create(3);
        Recorder recorder = Recorder.start(live, folder.resolve("run"));
        live.tick();
        goBack(live, other.snapshot(), true);
        live.tick();
        recorder.close();

        App viewer = RandomGame.create(3);
        Playback playback = Replay.read(folder.resolve("run")).play(viewer);
        assertThat(playback.verify()).isEmpty();
        assertThat(viewer.digest()).isEqualTo(live.digest());
        assertThatThrownBy(() -> playback.seek(5)).hasMessageContaining("skipped by a restore");
    }

    @Test
    void aMismatchBeforeARestoreIsNotBlamedOnWhatTheRestoreChanged() {
        IntFunction<App> game = points -> new App()
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.exclusive("score", world -> world.insertResource(new Score(points))));
        App live = game.apply(1).startup();
        Snapshot start = live.snapshot();
        Recorder recorder = Recorder.start(
                live, folder.resolve("run"), RecordOptions.defaults().digestEvery(1));
        live.tick();
        live.restore(start);
        recorder.close();

        App viewer = game.apply(2);
        Playback playback = Replay.read(folder.resolve("run")).play(viewer);
        assertThat(playback.verify().orElseThrow().toString())
                .contains("tick 1", "digest")
                .doesNotContain("values are");
    }

    private static void goBack(App app, Snapshot state, boolean throughASave) {
        if (throughASave) {
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            Saves.write(state, save);
            Saves.load(app, new ByteArrayInputStream(save.toByteArray()));
        } else {
            app.restore(state);
        }
    }
}
