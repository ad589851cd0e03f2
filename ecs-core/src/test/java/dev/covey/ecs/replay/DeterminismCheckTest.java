package dev.covey.ecs.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Derived;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Query;
import dev.covey.ecs.Res;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Shareable;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickRun;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.HealthMut;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.RandomGame;
import dev.covey.ecs.fixture.Score;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plants real faults between two innocent systems. */
@SuppressWarnings("covey:determinism")
class DeterminismCheckTest {
    private static int counter;
    private static long frames;

    static Stream<SystemConfig> faults() {
        return Stream.of(
                DeterminismCheckTestSystems.mutableStatic(),
                DeterminismCheckTestSystems.hashOrder(),
                DeterminismCheckTestSystems.clock(),
                DeterminismCheckTestSystems.race(),
                DeterminismCheckTestSystems.frameCount(),
                DeterminismCheckTestSystems.rerunAsState());
    }

    @ParameterizedTest
    @MethodSource("faults")
    void theCheckFailsAndTheFinderNamesTickSystemAndField(SystemConfig fault) {
        DeterminismCheck check = DeterminismCheck.of(seed -> game(fault.runIf(Conditions.everyTicks(3))))
                .ticks(30);
        assertThatThrownBy(check::verify).isInstanceOfSatisfying(DesyncException.class, thrown -> {
            Desync desync = thrown.desync();
            assertThat(desync.tick() % 3).isZero();
            assertThat(desync.systems()).containsExactly(fault.toString());
            assertThat(desync.difference().entity().isNone()).isFalse();
            assertThat(List.of(desync.difference().type(), desync.difference().field()))
                    .containsExactly("dev.covey.ecs.fixture.Health", "points");
            assertThat(desync.difference().left())
                    .isNotEqualTo(desync.difference().right());
        });
    }

    @Test
    void stateInAnObjectsFieldIsFoundByRewinding() {
        assertThatThrownBy(() -> DeterminismCheck.of(
                                seed -> game(DeterminismCheckTest_HoarderSystems.hoard(new Hoarder())))
                        .verify())
                .hasMessageContaining(
                        "Desync at tick 1 with seed 1 when ticks are rewound and run again, in dev.covey.ecs.replay.DeterminismCheckTest.Hoarder.hoard");
    }

    @Test
    void aPlainResourceWithNoCodecIsNamed() {
        assertThatThrownBy(() -> DeterminismCheck.of(seed ->
                                game(DeterminismCheckTestSystems.plain()).insertResource(new Tally()))
                        .verify())
                .isInstanceOf(HiddenStateException.class)
                .hasMessageContaining("plain can change dev.covey.ecs.replay.DeterminismCheckTest.Tally");
    }

    @Test
    void aSetUpThatDiffersIsFoundAtTickZero() {
        assertThatThrownBy(() -> DeterminismCheck.of(seed -> new App().insertResource(new Score(counter++)))
                        .verify())
                .hasMessageContaining("Desync at tick 0")
                .hasMessageContaining("Score.points");
    }

    @Test
    void theFinderFindsNothingBetweenSoundApps() {
        App one = RandomGame.run(RandomGame.create(2), 5);
        assertThat(DesyncFinder.find(one, RandomGame.create(2), one.snapshot(), TickInput.NONE))
                .isEmpty();
    }

    private static App game(SystemConfig fault) {
        App app = new App()
                .insertResource(new Turnstile())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        DeterminismCheckTestSystems.innocent().named("before"),
                        fault,
                        DeterminismCheckTestSystems.innocent().named("after"))
                .addSystems(Schedules.UPDATE, Systems.exclusive("countFrames", world -> frames++));
        app.world().spawnBatch(64, number -> new Health(number));
        return app;
    }

    @GameSystem
    static void innocent(HealthMut health) {
        health.points(health.points() + 1);
    }

    @GameSystem
    static void mutableStatic(HealthMut health) {
        health.points(counter++);
    }

    @GameSystem
    static void hashOrder(Query<Patient> patients) {
        Set<Patient> unordered = new HashSet<>(patients.stream().toList());
        int rank = 0;
        for (Patient patient : unordered) {
            patient.health().points(rank++);
        }
    }

    @GameSystem
    static void clock(HealthMut health) {
        health.points((int) System.nanoTime());
    }

    @GameSystem
    static void race(HealthMut health, Res<Turnstile> turnstile) {
        health.points(turnstile.get().next());
    }

    @GameSystem
    static void frameCount(HealthMut health) {
        health.points((int) frames);
    }

    @GameSystem
    static void rerunAsState(HealthMut health, TickRun run) {
        health.points(run.rerun() ? 0 : 1);
    }

    @GameSystem
    static void plain(ResMut<Tally> tally) {
        tally.get().count++;
    }

    /** Hands out the tickets 0 to 63 in every tick, to whichever row comes first. On one thread that is row order. */
    @Derived
    @Shareable
    static final class Turnstile {
        private final AtomicInteger tickets = new AtomicInteger();

        int next() {
            LockSupport.parkNanos(20_000); // Widens the window, so that rows on other threads get in between.
            return tickets.getAndIncrement() % 64;
        }
    }

    static final class Tally {
        private int count;
    }

    static final class Hoarder {
        private int runs;

        @GameSystem
        void hoard(HealthMut health) {
            health.points(runs++);
        }
    }
}
