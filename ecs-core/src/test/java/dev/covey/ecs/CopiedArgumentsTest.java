package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.HealthMut;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A system can change its own copy of a resource or an input. What it then computes must not depend on how its rows are cut. */
class CopiedArgumentsTest {
    private static final int ENTITIES = 200;
    private static final int TICKS = 6;

    @Resource
    record Tally(BitSet marks) {}

    @Resource
    record Limits(List<Integer> values) {}

    @Input
    record Keys(BitSet held) {}

    @GameSystem
    static void countInResource(HealthMut health, Tally tally) {
        health.set(new Health(markNext(tally.marks())));
    }

    @GameSystem
    static void countInInput(HealthMut health, Keys keys) {
        health.set(new Health(markNext(keys.held())));
    }

    @GameSystem
    static void countInAbsentPlayer(HealthMut health, Inputs<Keys> inputs) {
        health.set(new Health(markNext(inputs.of(7).held())));
    }

    @GameSystem
    static void readViewAndList(HealthMut health, CopiedArgumentsTest_TallyRef tally, Limits limits) {
        health.set(new Health(tally.marks().length() + limits.values().size()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void oneCopyOfAResourceServesAWholeTable(int threads) {
        assertThat(lastEntityAfterEachTick(CopiedArgumentsTestSystems.countInResource(), threads))
                .containsOnly(new Health(ENTITIES));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void oneCopyOfAnInputServesAWholeTable(int threads) {
        assertThat(lastEntityAfterEachTick(CopiedArgumentsTestSystems.countInInput(), threads))
                .containsOnly(new Health(ENTITIES));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void anAbsentPlayersInputIsNewEachTime(int threads) {
        assertThat(lastEntityAfterEachTick(CopiedArgumentsTestSystems.countInAbsentPlayer(), threads))
                .containsOnly(new Health(1));
    }

    @Test
    void aSystemThatHoldsNoCopyIsStillSplit() {
        try (App app = newApp(CopiedArgumentsTestSystems.readViewAndList(), 4)) {
            assertThat(app.diagnostics().report(Schedules.FIXED_UPDATE).toString())
                    .contains("split across threads");
        }
    }

    private static int markNext(BitSet marks) {
        marks.set(marks.length());
        return marks.length();
    }

    private static List<Health> lastEntityAfterEachTick(SystemConfig system, int threads) {
        try (App app = newApp(system, threads)) {
            Entity last = app.world().spawnBatch(ENTITIES, new Health(0)).get(ENTITIES - 1);
            List<Health> seen = new ArrayList<>();
            for (int tick = 0; tick < TICKS; tick++) {
                app.tick();
                seen.add(app.world().get(last, Health.class));
            }
            return seen;
        }
    }

    private static App newApp(SystemConfig system, int threads) {
        return new App()
                .threads(threads)
                .parallelThreshold(Duration.ZERO)
                .insertResource(new Tally(new BitSet()))
                .insertResource(new Limits(List.of()))
                .addSystems(Schedules.FIXED_UPDATE, system);
    }
}
