package dev.covey.ecs.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.fixture.Golden;
import dev.covey.ecs.fixture.RandomGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Replays that each format version wrote. They must open and play for good. */
class GoldenReplayTest {
    private static final RecordOptions OFTEN =
            RecordOptions.defaults().digestEvery(1).keyframeEvery(10);

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aRunWithARestoreVerifiesAndSeeks(int version) throws IOException {
        Replay replay = Replay.read(Golden.path("odometer-v" + version + ".replay", GoldenReplayTest::recordOdometer));
        assertThat(List.of(replay.formatVersion(), replay.restoreCount(), replay.lastTick(), replay.isComplete()))
                .containsExactly(version, 1, 25L, true);
        assertThat(replay.startState().tick()).isZero();
        App viewer = Odometer.create();
        try (Playback playback = replay.play(viewer)) {
            assertThat(playback.verify()).isEmpty();
            assertThat(playback.digestsChecked()).isEqualTo(33);
            assertThat(playback.lastFailure().isPresent()).isEqualTo(version > 1);
            playback.seek(21);
            assertThat(viewer.digest())
                    .isEqualTo(Odometer.run(Odometer.create(), 21).digest());
        }
    }

    @Test
    void aGameThatUsesEveryFeatureVerifies() throws IOException {
        Replay replay = Replay.read(Golden.path("v2.replay", file -> {
            App app = RandomGame.create(3);
            Recorder recorder =
                    Recorder.start(app, file, RecordOptions.defaults().digestEvery(1));
            RandomGame.run(app, 25);
            recorder.close();
        }));
        try (Playback playback = replay.play(RandomGame.create(3))) {
            assertThat(playback.verify()).isEmpty();
            assertThat(playback.digestsChecked()).isEqualTo(25);
        }
    }

    /** This game changes entities and then disables them, and the Covey of format 1 lost those changes. */
    @Test
    void aGameThatMetAFaultWhichIsNowCorrectedPlaysUpToItAndSaysWhy() {
        Replay replay = Replay.read(Path.of("src/test/resources/golden/v1.replay"));
        try (Playback playback = replay.play(RandomGame.create(3))) {
            assertThat(playback.verify().orElseThrow().toString())
                    .contains("tick 2", "recorded with an earlier Covey", "matched up to tick 1");
        }
    }

    static void recordOdometer(Path file) {
        App app = Odometer.create();
        Recorder recorder = Recorder.start(app, file, OFTEN);
        Snapshot early = Odometer.run(app, 5).snapshot();
        Odometer.run(app, 7);
        assertThatThrownBy(() -> app.tick(Odometer.crash())).isInstanceOf(SystemFailedException.class);
        app.restore(early);
        Odometer.run(app, 20);
        recorder.close();
    }
}
