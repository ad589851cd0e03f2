package dev.covey.ecs.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Input;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.fixture.Jvm;
import dev.covey.ecs.internal.replay.EntryKind;
import dev.covey.ecs.internal.replay.EntryReader.Keyframe;
import dev.covey.ecs.internal.replay.EntryReader.Position;
import dev.covey.ecs.internal.replay.EntryReader.RecordedStep;
import dev.covey.ecs.internal.replay.SeekIndex;
import dev.covey.ecs.save.LoadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongReplayTest {
    @TempDir
    Path folder;

    @Test
    void aReplayThatIsLargerThanTheHeapPlaysAndSeeks() throws Exception {
        assertThat(Jvm.run(Marathon.class, List.of("-Xmx16m", "-XX:+UseSerialGC"), folder.resolve("run")))
                .isEqualTo("indexed=2000000 megabytes>16=true restores=2000 inSync=true end=true sought=true");
    }

    @Test
    void seekingFindsTheLatestRunOfEachTickAfterTheIndexHasBeenThinned() throws IOException {
        Path file = folder.resolve("run");
        App live = Odometer.create().startup();
        Random random = new Random(4);
        List<Snapshot> kept = new ArrayList<>(List.of(live.snapshot()));
        Map<Long, Long> latest = new TreeMap<>();
        Recorder recorder = Recorder.start(live, file, RecordOptions.defaults().keyframeEvery(2));
        for (int step = 0; step < 12_000; step++) {
            if (random.nextInt(500) == 0) {
                live.restore(kept.get(random.nextInt(kept.size())));
            } else {
                live.input(new Odometer.Pedal(random.nextInt()));
                live.tick();
                kept.add(live.snapshot());
            }
            latest.put(live.tickCount(), live.digest());
        }
        recorder.close();
        assertThat(Files.size(file)).isGreaterThan(2L * 1024 * SeekIndex.MAX_SPANS);

        App viewer = Odometer.create();
        List<Long> ticks = new ArrayList<>(latest.keySet());
        Collections.shuffle(ticks, random);
        try (Playback playback = Replay.read(file).play(viewer)) {
            for (long tick : ticks.subList(0, 500)) {
                playback.seek(tick);
                assertThat(viewer.digest()).as("tick %d", tick).isEqualTo(latest.get(tick));
            }
        }
    }

    @Test
    void aFileMayGrowUnderAReplayButNotChange() {
        Path file = folder.resolve("run");
        App live = Odometer.create();
        Recorder recorder = Recorder.start(live, file);
        long early = Odometer.run(live, 5).digest();
        Replay replay = Replay.read(file);
        Odometer.run(live, 5);
        recorder.close();

        App viewer = Odometer.create();
        try (Playback playback = replay.play(viewer)) {
            assertThat(playback.verify()).isEmpty();
            assertThat(viewer.digest()).isEqualTo(early);

            App other = Odometer.create();
            Recorder second = Recorder.start(other, file);
            for (int tick = 0; tick < 10; tick++) {
                other.input(new Odometer.Pedal(9));
                other.tick();
            }
            second.close();
            assertThatThrownBy(() -> playback.seek(3)).hasMessageContaining("it has changed since it was opened");
        }
    }

    @Input
    record Chat(String text) {}

    /** Indexes millions of keyframes, and records 20,000 ticks of a kilobyte each with a restore after every tenth. */
    static final class Marathon {
        public static void main(String[] args) throws IOException {
            SeekIndex index = new SeekIndex(new Keyframe(0, 0, new Position(0, 0)));
            for (long tick = 1; tick <= 2_000_000; tick++) {
                Keyframe state = new Keyframe(tick * 2000, 0, new Position(tick * 2000 + 1000, tick));
                index.add(new RecordedStep(
                        EntryKind.RESTORE,
                        false,
                        new ByteReader(new byte[0]),
                        OptionalLong.empty(),
                        state,
                        state.position()));
            }
            System.out.print("indexed=" + index.end().tick() + " ");

            Path file = Path.of(args[0]);
            App live = Odometer.create();
            Recorder recorder = Recorder.start(live, file);
            long middle = 0;
            while (live.tickCount() < 20_000) {
                live.input(new Chat("x".repeat(1000)));
                if (Odometer.run(live, 1).tickCount() % 10 == 0) {
                    live.restore(live.snapshot());
                }
                middle = live.tickCount() == 10_005 ? live.digest() : middle;
            }
            recorder.close();

            App viewer = Odometer.create();
            Replay replay = Replay.read(file, LoadOptions.defaults().maxBytes(10_000));
            try (Playback playback = replay.play(viewer)) {
                System.out.print("megabytes>16=" + (Files.size(file) > 16 << 20) + " restores=" + replay.restoreCount()
                        + " inSync=" + playback.verify().isEmpty() + " end=" + (viewer.digest() == live.digest()));
                playback.seek(10_005);
                System.out.print(" sought=" + (viewer.digest() == middle));
            }
        }
    }
}
