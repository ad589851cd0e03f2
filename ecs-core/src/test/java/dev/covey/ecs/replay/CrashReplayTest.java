package dev.covey.ecs.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.covey.ecs.App;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Res;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Systems;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.error.SystemFailedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a replay holds after the game, a listener, the disk or the power has failed. */
class CrashReplayTest {
    private static final RecordOptions OFTEN =
            RecordOptions.defaults().digestEvery(1).keyframeEvery(4);

    @TempDir
    Path folder;

    private final App live = Odometer.create();
    private final App viewer = Odometer.create();

    @Test
    void playbackRepeatsTheCrashAndCanSeekBackFromIt() {
        Recorder.start(live, file(), OFTEN); // Never closed, as when the process dies.
        long before = Odometer.run(live, 5).digest();
        live.send(new Odometer.Divide(0));
        Throwable crash = catchThrowable(live::tick);

        Replay replay = Replay.read(file());
        assertThat(List.of(replay.lastTick(), replay.endsInFailure(), replay.isComplete()))
                .containsExactly(5L, true, false);
        try (Playback playback = replay.play(viewer)) {
            for (int attempt = 0; attempt < 2; attempt++) {
                assertThatThrownBy(playback::verify)
                        .isInstanceOf(SystemFailedException.class)
                        .hasMessage(crash.getMessage());
                assertThat(playback.step()).isFalse();
                playback.seek(5);
                assertThat(viewer.digest()).isEqualTo(before);
            }
        }
    }

    @Test
    void aCrashFromWhichTheGameRecoveredIsPlayedThrough() {
        Recorder recorder = Recorder.start(live, file(), OFTEN);
        Snapshot early = Odometer.run(live, 2).snapshot();
        long atFive = Odometer.run(live, 3).digest();
        assertThatThrownBy(() -> live.tick(Odometer.crash())).isInstanceOf(SystemFailedException.class);
        live.restore(early);
        live.tick();
        recorder.close();

        try (Playback playback = Replay.read(file()).play(viewer)) {
            List<Long> ticks = new ArrayList<>();
            while (playback.step()) {
                viewer.present(0);
                ticks.add(viewer.tickCount());
            }
            assertThat(ticks).containsExactly(1L, 2L, 3L, 4L, 5L, 2L, 3L);
            assertThat(playback.isInSync()).isTrue();
            assertThat(viewer.digest()).isEqualTo(live.digest());
            assertThat(playback.lastFailure().orElseThrow()).hasRootCauseInstanceOf(ArithmeticException.class);
            playback.seek(5);
            assertThat(viewer.digest()).isEqualTo(atFive);
        }
    }

    @Test
    void aCrashInStartupIsRepeated() {
        for (App app : List.of(live, viewer)) {
            app.addSystems(Schedules.STARTUP, Systems.exclusive("setup", world -> {
                throw new IllegalStateException("no map");
            }));
        }
        Recorder recorder = Recorder.start(live, file());
        assertThatThrownBy(live::tick).hasMessageContaining("no map");
        recorder.close();
        try (Playback playback = Replay.read(file()).play(viewer)) {
            assertThatThrownBy(playback::verify).hasMessageContaining("no map");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whateverFollowsTheLastWholeTickIsLeftUnread(boolean closed) throws IOException {
        Recorder recorder = Recorder.start(live, file(), OFTEN);
        Odometer.run(live, 10);
        if (closed) {
            recorder.close();
        }
        byte[] whole = Files.readAllBytes(file());
        byte[] ones = new byte[64];
        Arrays.fill(ones, (byte) -1);
        byte[] noise = new byte[5000];
        new Random(1).nextBytes(noise);
        byte[] frameWithLostBody = Arrays.copyOf(Arrays.copyOfRange(whole, 12, 24), 5000);

        for (byte[] tail : List.of(new byte[1], new byte[4096], ones, noise, frameWithLostBody)) {
            Path copy = Files.write(folder.resolve("copy"), whole);
            Files.write(copy, tail, StandardOpenOption.APPEND);
            Replay replay = Replay.read(copy);
            assertThat(List.of(replay.isComplete(), replay.isDamaged(), replay.unreadBytes()))
                    .containsExactly(closed, false, (long) tail.length);
            try (Playback playback = replay.play(viewer)) {
                assertThat(playback.verify()).isEmpty();
                assertThat(viewer.digest()).isEqualTo(live.digest());
            }
        }
    }

    @Test
    void aFullDiskNeitherHidesACrashNorFailsARestore() {
        FullDisk disk = new FullDisk();
        Recorder recorder = Recorder.start(live, disk, OFTEN);
        Snapshot early = Odometer.run(live, 2).snapshot();
        disk.fill();
        assertThatThrownBy(() -> live.tick(Odometer.crash())).isInstanceOf(SystemFailedException.class);
        live.restore(early);
        assertThatThrownBy(live::tick).hasMessageContaining("disk full");
        live.tick();
        recorder.close();
        assertThat(live.tickCount()).isEqualTo(4);
    }

    @Test
    void aFailureThatNoTickHasThrownIsThrownOnClosing() {
        FullDisk disk = new FullDisk();
        Recorder recorder = Recorder.start(live, disk, OFTEN);
        disk.fill();
        live.restore(live.snapshot());
        assertThatThrownBy(recorder::close).hasMessageContaining("disk full");
        assertThat(live.world().isAlive(live.world().spawn())).isTrue();
    }

    @Test
    void aGameThatCannotBeSavedLeavesTheOldFileAndIsNotGuarded() throws IOException {
        Files.writeString(file(), "old");
        live.insertResource(new Difficulty()).addSystems(Schedules.FIXED_UPDATE, CrashReplayTestSystems.obey());
        assertThatThrownBy(() -> Recorder.start(live, file()))
                .isInstanceOf(HiddenStateException.class)
                .hasMessageContaining("Difficulty");
        assertThat(file()).hasContent("old");
        assertThat(live.world().isAlive(live.world().spawn())).isTrue();
    }

    @Test
    void anEarlierListenerMayRestoreTickOrCloseTheRecorder() {
        Snapshot start = live.startup().snapshot();
        List<Runnable> deeds = new ArrayList<>();
        live.follow(input -> {
            if (!deeds.isEmpty()) {
                deeds.remove(0).run();
            }
        });
        Recorder recorder = Recorder.start(live, file(), OFTEN);
        for (Runnable deed : List.<Runnable>of(() -> live.restore(start), live::tick)) {
            deeds.add(deed);
            Odometer.run(live, 3);
        }
        long last = live.digest();
        deeds.add(recorder::close);
        live.tick();

        Replay replay = Replay.read(file());
        try (Playback playback = replay.play(viewer)) {
            assertThat(playback.verify()).isEmpty();
            assertThat(List.of(replay.isComplete(), viewer.digest())).containsExactly(true, last);
        }
    }

    @Test
    void anInterruptedThreadRecordsAndPlays() {
        Thread.currentThread().interrupt();
        try {
            Recorder recorder = Recorder.start(live, file(), OFTEN);
            Odometer.run(live, 10);
            recorder.close();
            try (Playback playback = Replay.read(file()).play(viewer)) {
                playback.seek(6);
                assertThat(playback.verify()).isEmpty();
            }
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(viewer.digest()).isEqualTo(live.digest());
    }

    private Path file() {
        return folder.resolve("run");
    }

    @GameSystem
    static void obey(Res<Difficulty> difficulty) {}

    static final class Difficulty {}
}
