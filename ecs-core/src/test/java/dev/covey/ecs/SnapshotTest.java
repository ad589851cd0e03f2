package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.HealthMut;
import dev.covey.ecs.fixture.Log;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.fixture.Position;
import dev.covey.ecs.fixture.RandomGame;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.ImageSnapshot;
import dev.covey.ecs.replay.SnapshotRing;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    private final Log log = new Log();
    private final App app = new App().insertResource(log);

    @Test
    void unchangedColumnsAreSharedAndOverwritingOneSnapshotSparesTheOther() {
        Entity entity = app.world().spawn(new Health(1), new Position(1, 1));
        Snapshot first = app.snapshot();
        app.world().insert(entity, new Health(2));
        Snapshot second = app.snapshot();
        assertThat(columns(second).get(0)).isNotSameAs(columns(first).get(0));
        assertThat(columns(second).get(1)).isSameAs(columns(first).get(1));

        Object reusable = columns(second).get(0);
        app.world().insert(entity, new Health(3), new Position(3, 3));
        assertThat(columns(app.snapshotInto(second)).get(0)).isSameAs(reusable);
        app.restore(first);
        assertThat(app.world().componentsOf(entity)).containsExactly(new Health(1), new Position(1, 1));
    }

    @Test
    void aRestoreFreesTheSlotsOfABatchSpawnedSince() {
        Snapshot empty = app.snapshot();
        List<Entity> batch = app.world().spawnBatch(3, new Health(1));
        app.restore(empty);

        assertThat(batch).noneMatch(app.world()::isAlive);
        assertThat(app.world().spawnBatch(3, new Health(1))).isEqualTo(batch);
    }

    @Test
    void anotherWorldsSnapshotLeavesNoEntityOfThisOneAlive() {
        List<Entity> batch = app.world().spawnBatch(3, new Health(1));
        app.restore(new App().snapshot());

        assertThat(batch).noneMatch(app.world()::isAlive);
    }

    @Test
    void anOutsideEffectHappensOnceHoweverOftenItsTickIsRunAgain() {
        app.addSystems(
                        Schedules.FIXED_UPDATE,
                        SnapshotTestSystems.ring().runIf(Conditions.everyTicks(10)),
                        log.system("sound").runIf(Conditions.everyTicks(10).and(Conditions.firstRun())))
                .addSystems(Schedules.UPDATE, InputTestSystems.pings());
        try (SnapshotRing ring = new SnapshotRing(app, 4)) {
            IntStream.range(0, 11).forEach(i -> app.tick());
            app.present(0);
            for (int i = 0; i < 3; i++) {
                ring.resimulate(3);
                app.present(0);
            }
            assertThat(log.take())
                    .containsExactly(
                            "rerun=false confirmed=5",
                            "sound",
                            "[10]",
                            "rerun=true confirmed=7",
                            "rerun=true confirmed=7",
                            "rerun=true confirmed=7");

            ring.rewindTo(9);
            app.forgetFuture();
            app.tick();
            assertThat(log.take()).contains("sound");
        }
    }

    @Test
    void theRingReturnsTheInputThatItUndidAndCanTakeACorrection() {
        App game = RandomGame.create(5);
        SnapshotRing ring = new SnapshotRing(game, 8);
        RandomGame.run(game, 17);
        game.send(new Ping(1));
        game.paused(true).update(0);
        long straight = RandomGame.run(game, 3).digest();
        assertThat(List.of(ring.oldestTick(), ring.newestTick())).containsExactly(12L, 20L);
        assertThatThrownBy(() -> ring.rewindTo(11)).hasMessageContaining("tick=11 is outside 12..20");

        List<TickInput> undone = ring.rewindTo(12);
        assertThat(undone).hasSize(9);
        undone.forEach(game::tick);
        assertThat(game.digest()).isEqualTo(straight);

        ring.rewindTo(12).stream()
                .map(input -> new TickInput(List.of(), input.inputs(), input.paused()))
                .forEach(game::tick);
        assertThat(game.digest()).isNotEqualTo(straight);
    }

    @Test
    void theRingStartsAnewAfterSomebodyElsesRestore() {
        SnapshotRing ring = new SnapshotRing(app, 8);
        app.tick();
        Snapshot early = app.snapshot();
        IntStream.range(0, 5).forEach(i -> app.tick());
        app.restore(early);
        assertThat(List.of(ring.oldestTick(), ring.newestTick())).containsExactly(1L, 1L);

        app.confirm(1);
        app.restore(new App().snapshot());
        assertThat(app.world().resource(TickRun.class).confirmedTick()).isZero();
    }

    @Test
    void steadyTicksSnapshotsAndRestoresMakeNoGarbagePerEntity() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        app.threads(1)
                .addSystems(Schedules.FIXED_UPDATE, SnapshotTestSystems.heal())
                .world()
                .spawnBatch(200_000, new Health(1));
        SnapshotRing ring = new SnapshotRing(app, 2);
        IntStream.range(0, 8).forEach(i -> app.tick());
        long before = threads.getCurrentThreadAllocatedBytes();
        app.tick();
        ring.resimulate(2);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(200_000);
    }

    private static List<ColumnImage> columns(Snapshot snapshot) {
        return ImageSnapshot.imageOf(snapshot).tables.get(0).columns();
    }

    @GameSystem
    static void ring(MessageWriter<Ping> pings, FixedTime time, TickRun run, ResMut<Log> log) {
        pings.send(new Ping((int) time.tick()));
        log.get().add("rerun=" + run.rerun() + " confirmed=" + run.confirmedTick());
    }

    @GameSystem
    static void heal(Entity self, HealthMut health) {
        health.points(health.points() + 1);
    }
}
