package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.covey.ecs.fixture.Jvm;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.fixture.RandomGame;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeterminismTest {
    @Property(tries = 25)
    void randomSchedulesGiveOneDigestOnAnyThreadCount(@ForAll long seed) {
        List<Long> digests = new ArrayList<>();
        for (int threads : new int[] {1, 2, 3, 8}) {
            try (App app = RandomGame.create(seed, threads > 1).threads(threads).parallelThreshold(Duration.ZERO)) {
                digests.add(RandomGame.run(app, 30).digest());
            }
        }
        assertThat(digests).containsOnly(digests.get(0));
    }

    @Property(tries = 25)
    void framesChangeNeitherTheDigestNorTheSave(@ForAll long seed) {
        Random random = new Random(seed);
        App bare = RandomGame.create(seed);
        App shown = RandomGame.create(seed);
        for (int tick = 0; tick < 30; tick++) {
            RandomGame.run(bare, 1);
            RandomGame.run(shown, 1);
            IntStream.range(0, random.nextInt(3)).forEach(frame -> shown.present(1_000_000));
            assertThat(shown.digest()).isEqualTo(bare.digest());
        }
        assertThat(saved(shown)).isEqualTo(saved(bare));
    }

    @Property(tries = 40)
    void restoringOrLoadingAndRunningOnEqualsTheUninterruptedRun(
            @ForAll long seed, @ForAll @IntRange(max = 30) int at) {
        App app = RandomGame.run(RandomGame.create(seed), at);
        Snapshot snapshot = app.snapshot();
        byte[] save = saved(app);
        long digestThen = app.digest();
        List<Object> uninterrupted = outcome(app);
        app.present(0);

        app.restore(snapshot);
        assertThat(app.digest()).isEqualTo(digestThen);
        assertThat(outcome(app)).isEqualTo(uninterrupted);

        App other = RandomGame.create(seed);
        other.restore(snapshot);
        assertThat(outcome(other)).isEqualTo(uninterrupted);

        for (App loader : List.of(RandomGame.create(seed), app)) {
            Saves.load(loader, new ByteArrayInputStream(save));
            assertThat(loader.digest()).isEqualTo(digestThen);
            assertThat(saved(loader)).isEqualTo(save);
            assertThat(outcome(loader)).isEqualTo(uninterrupted);
        }
    }

    @Property(tries = 20)
    void anySnapshotCanFollowAnyOther(@ForAll long seed) {
        Random random = new Random(seed);
        App app = RandomGame.create(seed);
        Snapshot[] snapshots = new Snapshot[4];
        byte[][] saves = new byte[snapshots.length][];
        for (int step = 0; step < 40; step++) {
            int slot = random.nextInt(snapshots.length);
            if (snapshots[slot] == null || random.nextBoolean()) {
                snapshots[slot] = snapshots[slot] != null && random.nextBoolean()
                        ? app.snapshotInto(snapshots[slot])
                        : app.snapshot();
                saves[slot] = saved(app);
            } else {
                AppAccess.of(app.pluginAccess())
                        .dropPendingInput(); // Or it would wait on, behind that of the snapshot.
                app.restore(snapshots[slot]);
                assertThat(saved(app)).isEqualTo(saves[slot]);
                app.send(new Ping(step));
            }
            RandomGame.run(app, random.nextInt(3));
            app.present(0);
        }
    }

    @Property(tries = 6)
    void theDeterminismCheckPassesASoundGame(@ForAll long seed) {
        assertThatCode(() -> DeterminismCheck.of(RandomGame::create)
                        .seeds(seed)
                        .ticks(25)
                        .player(RandomGame::play)
                        .verify())
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource({"1, f74691fa5950133e", "2, 514fd11990f06175", "3, e527eeae4b37b48a"})
    void goldenDigestsHoldOnEveryJdk(long seed, String digest) {
        assertThat(HexFormat.of()
                        .toHexDigits(RandomGame.run(RandomGame.create(seed), 60).digest()))
                .isEqualTo(digest);
    }

    @Test
    void otherLaunchesWithOtherIdentityHashesWriteTheSameBytesAndEndUnclosed() throws Exception {
        for (String hashMode : List.of("0", "3")) {
            assertThat(Jvm.run(
                            Launch.class,
                            List.of(
                                    "-XX:+UnlockExperimentalVMOptions",
                                    "-XX:hashCode=" + hashMode,
                                    "-XX:TieredStopAtLevel=1")))
                    .isEqualTo(Launch.outcome());
        }
    }

    private static List<Object> outcome(App app) {
        RandomGame.run(app, 15);
        return List.of(
                app.digest(),
                app.world().entities().stream()
                        .filter(entity -> !app.world().has(entity, TransientEntity.class))
                        .toList(),
                app.world().resource(Score.class));
    }

    private static byte[] saved(App app) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Saves.write(app, out);
        return out.toByteArray();
    }

    static final class Launch {
        public static void main(String[] args) {
            System.out.print(outcome());
        }

        static String outcome() {
            App app = RandomGame.run(RandomGame.create(7).threads(4).parallelThreshold(Duration.ZERO), 40);
            return app.digest() + " " + HexFormat.of().formatHex(saved(app));
        }
    }
}
