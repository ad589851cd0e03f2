package dev.covey.ecs;

import static dev.covey.ecs.Schedules.FIXED_UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.fixture.Aim;
import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.HealthMut;
import dev.covey.ecs.fixture.Log;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.fixture.ScoreMut;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.replay.DeterminismCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ChangeDetectionTest {
    private final Log log = new Log();
    private final App app = new App().insertResource(log);
    private final World world = app.world();

    @Test
    void eachSystemSeesEachAdditionAndChangeOnceAndAMoveIsNeither() {
        app.addSystems(FIXED_UPDATE, ChangeDetectionTestSystems.added(), ChangeDetectionTestSystems.changed());
        List<Entity> all = world.spawnBatch(3, number -> new Health(number));
        assertThat(tick()).containsExactly("+0", "+1", "+2", "~0", "~1", "~2");
        assertThat(tick()).isEmpty();

        world.insert(all.get(0), new Frozen());
        world.query(Patient.class).get(all.get(1)).health().setIfDifferent(new Health(1));
        assertThat(tick()).isEmpty();

        world.query(Patient.class).get(all.get(1)).health().points(11);
        world.insert(all.get(1), new Frozen());
        world.insert(all.get(2), new Health(12));
        assertThat(tick()).containsExactly("~11", "~12");

        world.remove(all.get(0), Health.class);
        world.insert(all.get(0), new Health(20));
        assertThat(tick()).containsExactly("+20", "~20");
    }

    @Property(tries = 60)
    void changesAreExactAcrossLongAndShortRuns(@ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int oneIn) {
        App each = new App().insertResource(log).addSystems(FIXED_UPDATE, ChangeDetectionTestSystems.changed());
        Random random = new Random(seed);
        each.world().spawnBatch(300, number -> new Health(number));
        for (boolean mostly : new boolean[] {true, false, true}) {
            each.tick();
            log.take();
            List<String> expected = new ArrayList<>();
            for (Patient patient : each.world().query(Patient.class)) {
                if ((random.nextInt(oneIn) == 0) != mostly) {
                    patient.health().points(patient.health().points());
                    expected.add("~" + patient.health().points());
                }
            }
            each.tick();
            assertThat(log.take()).isEqualTo(expected);
        }
    }

    @Test
    void aSystemSeesLaterWritersNextTimeAndNeverItsOwnWrites() {
        app.addSystems(
                FIXED_UPDATE, ChangeDetectionTestSystems.doubleChanged(), ChangeDetectionTestSystems.hurtFrozen());
        Entity quiet = world.spawn(new Health(1));
        Entity hurt = world.spawn(new Health(10), new Frozen());
        IntStream.range(0, 3).forEach(i -> app.tick());
        assertThat(List.of(world.get(quiet, Health.class), world.get(hurt, Health.class)))
                .containsExactly(new Health(2), new Health(73));
    }

    @Test
    void anyOfCoversSparseComponents() {
        app.addSystems(FIXED_UPDATE, ChangeDetectionTestSystems.either());
        List<Entity> all = world.spawnBatch(3, new Health(1), new Burning(1));
        assertThat(tick()).hasSize(3);
        world.insert(all.get(0), new Health(2));
        world.insert(all.get(2), new Burning(2));
        assertThat(tick()).containsExactly("0:0", "2:0");
    }

    @Test
    void aSleepingSystemLosesNothingEvenWhenTheCounterWraps() {
        app.addSystems(
                        FIXED_UPDATE,
                        ChangeDetectionTestSystems.changed().named("awake"),
                        ChangeDetectionTestSystems.changed().runIf(Conditions.resourceExists(Score.class)))
                .insertResource(new Score(0));
        List<Entity> all = world.spawnBatch(3, number -> new Health(number));
        tick();
        world.removeResource(Score.class);
        world.insert(all.get(0), new Health(10));
        ChangeClock clock = AppAccess.of(app.pluginAccess())
                .state()
                .storage()
                .components()
                .of(Health.class)
                .changes();
        clock.catchUp(Integer.MAX_VALUE - 2);
        Snapshot beforeWrap = app.snapshot();
        for (int run = 0; run < 2; run++) {
            assertThat(IntStream.range(0, 5).mapToObj(i -> tick()).flatMap(List::stream))
                    .containsExactly("~10");
            assertThat(clock.now()).isLessThan(10);
            world.insert(all.get(2), new Health(12));
            world.insertResource(new Score(0));
            assertThat(tick()).containsExactly("~12", "~10", "~12");
            app.restore(beforeWrap);
        }
    }

    @Test
    void everyReaderSeesEveryRemovalOnce() {
        List<Entity> all = world.spawnBatch(10, new Health(1));
        app.addSystems(
                FIXED_UPDATE,
                ChangeDetectionTestSystems.removals().named("early"),
                Systems.exclusive("remove", each -> {
                    int index = (int) each.resource(FixedTime.class).tick() - 1;
                    assertThat(
                                    index % 2 == 0
                                            ? each.remove(all.get(index), Health.class)
                                            : each.despawn(all.get(index)))
                            .isTrue();
                }),
                ChangeDetectionTestSystems.removals().runIf(Conditions.everyTicks(5)));
        IntStream.range(0, 5).forEach(i -> app.tick());
        assertThat(log.take()).containsExactly("[]", "[0:0]", "[1:0]", "[2:0]", "[3:0]", "[0:0, 1:0, 2:0, 3:0, 4:0]");
    }

    @Test
    void aResourceCountsAsChangedOnlyWhenWritten() {
        app.insertResource(new Score(0))
                .addSystems(
                        FIXED_UPDATE,
                        ChangeDetectionTestSystems.scoreOnThird(),
                        log.system("changed").runIf(Conditions.resourceChanged(Score.class)));
        assertThat(IntStream.range(0, 4).mapToObj(i -> tick().size())).containsExactly(1, 0, 1, 0);
    }

    @Test
    void aRestoreRepeatsNoAdditionAndLosesNoUnreadOne() {
        app.addSystems(FIXED_UPDATE, ChangeDetectionTestSystems.added());
        world.spawn(new Health(1));
        tick();
        world.spawn(new Health(2));
        Snapshot oneUnread = app.snapshot();
        long unreadDigest = app.digest();
        assertThat(tick()).containsExactly("+2");
        Snapshot allRead = app.snapshot();

        app.restore(oneUnread);
        assertThat(app.digest()).isEqualTo(unreadDigest);
        assertThat(tick()).containsExactly("+2");
        app.restore(allRead);
        assertThat(tick()).isEmpty();
    }

    @Test
    void anUnseenChangeIsPartOfTheDigest() {
        app.addSystems(FIXED_UPDATE, ChangeDetectionTestSystems.changed());
        Entity entity = world.spawn(new Health(1));
        tick();
        long seen = app.digest();
        world.insert(entity, new Health(1));
        assertThat(app.digest()).isNotEqualTo(seen);
    }

    @Test
    void afterARestorePresentationSeesEverythingChangedButNothingAddedTwice() {
        app.addSystems(Schedules.UPDATE, ChangeDetectionTestSystems.added(), ChangeDetectionTestSystems.changed());
        world.spawn(new Health(1));
        app.present(0);
        log.take();
        app.restore(app.snapshot());
        app.present(0);
        assertThat(log.take()).containsExactly("~1");
    }

    @Test
    void aSystemThatChangesRowsAheadOfItselfRunsTheSameAfterALoad() {
        LongFunction<App> game = seed -> {
            App each = new App()
                    .insertResource(new Score(0))
                    .addSystems(
                            FIXED_UPDATE,
                            ChangeDetectionTestSystems.spread(),
                            ChangeDetectionTestSystems.hurtFrozen().runIf(Conditions.everyTicks(2)));
            each.world()
                    .spawn(
                            new Frozen(),
                            new Health(1),
                            new Aim(each.world().spawn(new Health(1), new Aim(Entity.NONE))));
            return each;
        };
        assertThatCode(() -> DeterminismCheck.of(game).ticks(8).verify()).doesNotThrowAnyException();
    }

    @Test
    void aSystemVisitsTheRowsThatItChangesAheadOfItselfInTheSameRun() {
        app.insertResource(new Score(0)).addSystems(FIXED_UPDATE, ChangeDetectionTestSystems.spread());
        // The table with Frozen comes first, and each entity aims at the one two rows on.
        List<Entity> rows = new ArrayList<>(world.spawnBatch(6, new Health(1), new Aim(Entity.NONE), new Frozen()));
        rows.addAll(world.spawnBatch(6, new Health(1), new Aim(Entity.NONE)));
        for (int i = 0; i + 2 < rows.size(); i++) {
            world.insert(rows.get(i), new Aim(rows.get(i + 2)));
        }
        app.tick();
        assertThat(world.resource(Score.class).points()).isEqualTo(12);

        world.insert(rows.get(3), new Health(2));
        app.tick();
        assertThat(world.resource(Score.class).points()).isEqualTo(12 + 5);

        app.tick();
        assertThat(world.resource(Score.class).points()).isEqualTo(12 + 5);
    }

    @GameSystem
    @Changed(Health.class)
    static void spread(Aim aim, Query<Patient> others, ScoreMut visits) {
        visits.points(visits.points() + 1);
        if (others.contains(aim.at())) {
            others.get(aim.at()).health().points(5);
        }
    }

    @Test
    void aLookupThatAChangeFilterRefusesSaysSo() {
        app.addSystems(FIXED_UPDATE, ChangeDetectionTestSystems.inspect());
        world.spawn(new Aim(world.spawn(new Health(1))));
        app.tick();

        assertThatThrownBy(app::tick).hasMessageContainingAll("does not match Touched", "change filter");
    }

    @GameSystem
    static void inspect(Aim aim, Query<Touched> touched) {
        touched.get(aim.at());
    }

    @Test
    void aReaderOfRemovalsDoesNotForbidReplacingInsideALoop() {
        app.addSystems(Schedules.UPDATE, ChangeDetectionTestSystems.removals());
        Entity entity = world.spawn(new Health(1));
        world.query(Patient.class).forEach(patient -> world.insert(entity, new Health(5)));
        assertThat(world.get(entity, Health.class).points()).isEqualTo(5);
    }

    @Test
    void aChangeFilterNeedsASystem() {
        assertThatThrownBy(() -> world.query(Touched.class))
                .hasMessageContaining("Take the Query as a system's parameter");
    }

    @Test
    void aConditionSeesEachChangeOnce() {
        app.addSystems(FIXED_UPDATE, log.system("ran").runIf(ChangeDetectionTestSystems.anyTouched()));
        Entity entity = world.spawn(new Health(1));

        assertThat(tick()).containsExactly("ran");
        assertThat(tick()).isEmpty();
        world.insert(entity, new Health(2));
        assertThat(tick()).containsExactly("ran");
    }

    @Test
    void stampsFromBeforeTheCounterWrappedDoNotLookNew() {
        app.addSystems(FIXED_UPDATE, ChangeDetectionTestSystems.changed());
        List<Entity> all = world.spawnBatch(2, number -> new Health(number));
        tick();
        AppAccess.of(app.pluginAccess())
                .state()
                .storage()
                .components()
                .of(Health.class)
                .changes()
                .catchUp(Integer.MAX_VALUE - 1);
        world.insert(all.get(0), new Health(10));
        tick();
        tick();

        world.insert(all.get(1), new Health(11));

        assertThat(tick()).containsExactly("~11");
    }

    private List<String> tick() {
        app.tick();
        return log.take();
    }

    @GameSystem
    static boolean anyTouched(Query<Touched> touched) {
        return !touched.isEmpty();
    }

    @GameSystem
    @Added(Health.class)
    static void added(Health health, ResMut<Log> log) {
        log.get().add("+" + health.points());
    }

    @GameSystem
    static void changed(Query<Touched> touched, ResMut<Log> log) {
        touched.forEach(row -> log.get().add("~" + row.health().points()));
    }

    @GameSystem
    @Changed(Health.class)
    static void doubleChanged(HealthMut health) {
        health.points(health.points() * 2);
    }

    @GameSystem
    @With(Frozen.class)
    static void hurtFrozen(HealthMut health) {
        health.points(health.points() - 1);
    }

    @GameSystem
    @AnyOf(changed = {Health.class, Burning.class})
    static void either(Entity entity, ResMut<Log> log) {
        log.get().add(entity);
    }

    @GameSystem
    static void removals(RemovedComponents<Health> removed, ResMut<Log> log) {
        log.get().add(StreamSupport.stream(removed.spliterator(), false).toList());
    }

    @GameSystem
    static void scoreOnThird(ScoreMut score, FixedTime time) {
        score.setIfDifferent(new Score(time.tick() / 3));
    }

    @QueryData
    @Changed(Health.class)
    interface Touched {
        Health health();
    }
}
