package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BarrierFreeOrderTest {
    private final List<String> log = new ArrayList<>();
    private final SystemConfig sow = BarrierFreeOrderTestSystems.sow(this);
    private final SystemConfig count = BarrierFreeOrderTestSystems.count(this);

    enum Step implements SystemSet {
        SOWING,
        COUNTING
    }

    @QueryData
    interface Seed {
        Name name();
    }

    @GameSystem
    void sow(Commands commands) {
        log.add("sow");
        commands.spawn(new Name("seed"));
    }

    @GameSystem
    void count(Query<Seed> seeds) {
        log.add("count " + seeds.count());
    }

    @Test
    void theOrderHoldsAndTheCommandsWait() {
        List<String> waiting = List.of("sow", "count 0");
        assertThat(run(count.afterWithoutBarrier(sow), sow)).isEqualTo(waiting);
        assertThat(run(count, sow.beforeWithoutBarrier(count))).isEqualTo(waiting);
        assertThat(run(count.afterWithoutBarrier(Step.SOWING), sow.inSet(Step.SOWING)))
                .isEqualTo(waiting);
        assertThat(run(count.inSet(Step.COUNTING), sow.beforeWithoutBarrier(Step.COUNTING)))
                .isEqualTo(waiting);
        assertThat(run(
                        count.inSet(Step.COUNTING),
                        sow.inSet(Step.SOWING),
                        Systems.group(Systems.set(Step.SOWING), Systems.set(Step.COUNTING))
                                .chainWithoutBarriers()))
                .isEqualTo(waiting);
    }

    @Test
    void oneOrdinaryConstraintOnTheWayIsEnoughForABarrier() {
        assertThat(run(count.afterWithoutBarrier(sow).after(sow), sow)).containsExactly("sow", "count 1");
        assertThat(run(count.named("later").after(count), count.afterWithoutBarrier(sow), sow))
                .containsExactly("sow", "count 0", "count 1");
        assertThat(run(count.afterWithoutBarrier(Step.COUNTING), Systems.set(Step.COUNTING), sow.before(Step.COUNTING)))
                .containsExactly("sow", "count 1");
    }

    @Test
    void aCycleIsStillAnError() {
        assertThatThrownBy(() -> run(count.afterWithoutBarrier(sow), sow.afterWithoutBarrier(count)))
                .hasMessageContaining("ordering cycle");
    }

    private List<String> run(SystemConfig... systems) {
        log.clear();
        try (App app = new App().addSystems(Schedules.FIXED_UPDATE, systems)) {
            app.tick();
            assertThat(app.world().entityCount()).isEqualTo(1);
        }
        return log;
    }
}
