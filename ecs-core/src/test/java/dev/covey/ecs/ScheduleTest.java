package dev.covey.ecs;

import static dev.covey.ecs.Schedules.FIXED_UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.HealthMut;
import dev.covey.ecs.fixture.Log;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.fixture.Position;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.fixture.ScoreMut;
import dev.covey.ecs.fixture.Sprite;
import dev.covey.ecs.save.Saves;
import dev.covey.ecs.slot.SlotKey;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleTest {
    private final Log log = new Log();
    private final App app = new App().insertResource(log).insertResource(new Score(0));
    private final World world = app.world();

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void theEarliestRegisteredSystemWhoseConstraintsAreMetRunsNext() {
        app.addSystems(
                        FIXED_UPDATE,
                        log.system("a").after(log.system("c")),
                        log.system("b"),
                        log.system("c"),
                        Systems.chain(log.system("e"), log.system("f")),
                        log.system("d").before(log.system("e")))
                .tick();
        assertThat(log.take()).containsExactly("b", "c", "a", "d", "e", "f");
    }

    @Test
    void setsOrderTheirMembersEvenAcrossAnEmptySet() {
        app.addSystems(
                        FIXED_UPDATE,
                        log.system("late").inSet(Part.LATE),
                        log.system("free"),
                        log.system("early").inSet(Part.EARLY))
                .configureSets(FIXED_UPDATE, Systems.chain(Part.EARLY, Part.EMPTY, Part.LATE))
                .tick();
        assertThat(log.take()).containsExactly("free", "early", "late");
    }

    @Test
    void builtInAndCustomSchedulesRunInOrder() {
        Schedule physics = Schedule.simulation("PHYSICS");
        List<Schedule> order = List.of(
                Schedules.PRE_STARTUP,
                Schedules.STARTUP,
                Schedules.POST_STARTUP,
                Schedules.PRESENTATION_STARTUP,
                Schedules.FIRST,
                Schedules.PRE_UPDATE,
                Schedules.FIXED_FIRST,
                Schedules.FIXED_PRE_UPDATE,
                FIXED_UPDATE,
                physics,
                Schedules.FIXED_POST_UPDATE,
                Schedules.FIXED_LAST,
                Schedules.UPDATE,
                Schedules.POST_UPDATE,
                Schedules.LAST);
        order.forEach(schedule -> app.addSystems(schedule, log.system(schedule.name())));
        app.addScheduleAfter(FIXED_UPDATE, physics).update(17_000_000);
        assertThat(log.take()).isEqualTo(order.stream().map(Schedule::name).toList());
        app.tick();
        assertThat(log.take())
                .isEqualTo(order.subList(6, 12).stream().map(Schedule::name).toList());
    }

    @Test
    void aCycleIsPrintedAndNothingRuns() {
        app.addSystems(Schedules.STARTUP, log.system("start"))
                .addSystems(
                        FIXED_UPDATE,
                        log.system("free"),
                        Systems.chain(log.system("a"), log.system("b")),
                        log.system("c").after(log.system("b")).before(log.system("a")));
        assertThatThrownBy(app::tick)
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("FIXED_UPDATE has an ordering cycle: b -> c -> a -> b");
        assertThat(log.take()).isEmpty();
    }

    @Test
    void aConstraintOnSomethingMissingOrElsewhereIsReportedByName() {
        app.addSystems(Schedules.UPDATE, log.system("draw"))
                .addSystems(FIXED_UPDATE, log.system("s").after(log.system("draw")));
        assertThatThrownBy(app::tick)
                .hasMessageContaining("s is ordered after draw, which is not in schedule FIXED_UPDATE");
        assertThatThrownBy(() -> new App()
                        .addSystems(FIXED_UPDATE, log.system("s").before(Part.LATE))
                        .tick())
                .hasMessageContaining("s is ordered before LATE");
        app.addSystems(FIXED_UPDATE, log.system("draw")).tick();
        assertThat(log.take()).containsExactly("draw", "s");
    }

    @Test
    void misuseOfSchedulesIsNamed() {
        Schedule loop = Schedule.simulation("Loop");
        app.addSystems(loop, Systems.exclusive("again", each -> each.runSchedule(loop)));
        assertThatThrownBy(() -> world.runSchedule(Schedule.simulation("Nowhere")))
                .hasMessageContaining("no schedule Nowhere");
        assertThatThrownBy(() -> app.addSystems(loop, log.system("again")))
                .hasMessageContaining("again is in schedule Loop twice");
        assertThatThrownBy(() -> app.addSystems(Schedule.presentation("Loop"), log.system("x")))
                .hasMessageContaining("Two schedules are named Loop");
        assertThatThrownBy(() -> app.addScheduleAfter(Schedules.UPDATE, loop))
                .hasMessageContaining("cannot follow UPDATE");
        assertThatThrownBy(() -> world.runSystem(log.system("x"))).hasMessageContaining("x is not registered");
        assertThatThrownBy(() -> app.threads(0)).hasMessage("threads=0 is outside 1..1024");
        assertThatThrownBy(() -> world.runSchedule(loop)).hasMessageContaining("run from inside itself");
    }

    @Test
    void commandsApplyOnlyAtBarriers() {
        SystemConfig spawn = ScheduleTestSystems.spawnOne();
        SystemConfig count = ScheduleTestSystems.count();
        app.addSystems(
                        FIXED_UPDATE,
                        spawn,
                        count.named("unordered"),
                        count.named("ordered").after(spawn),
                        spawn.named("second"),
                        count.named("before barrier"),
                        Systems.exclusive("exclusive", each -> log.add(each.entityCount())))
                .tick();
        assertThat(log.take()).containsExactly("0", "1", "1", "2");
    }

    @Test
    void aBarrierStaysWhereItIsWhenItsSystemsAreSkipped() {
        SystemConfig never =
                ScheduleTestSystems.spawnOne().named("never").runIf(Conditions.resourceExists(String.class));
        app.addSystems(FIXED_UPDATE, ScheduleTestSystems.spawnOne(), Systems.chain(never, ScheduleTestSystems.count()))
                .tick();
        assertThat(log.take()).containsExactly("1");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void commandsAndMessagesMergeInSystemAndRowOrder(int threads) {
        world.spawnBatch(500, number -> new Health(number));
        app.threads(threads)
                .parallelThreshold(Duration.ZERO)
                .addSystems(
                        FIXED_UPDATE,
                        ScheduleTestSystems.announce(),
                        ScheduleTestSystems.announce().named("again"),
                        ScheduleTestSystems.logPings())
                .tick();
        List<String> expected =
                IntStream.range(0, 1000).mapToObj(i -> "" + i % 500).toList();
        assertThat(log.take()).isEqualTo(expected);
        assertThat(world.entities().stream()
                        .sorted()
                        .skip(500)
                        .map(entity -> world.get(entity, Name.class).value()))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void aHandleSharedThroughThenIsDespawnedTheSameWayOnEveryRun(int threads) {
        app.threads(threads)
                .parallelThreshold(Duration.ZERO)
                .insertResource(new Latest(Entity.NONE))
                .addSystems(
                        FIXED_UPDATE,
                        ScheduleTestSystems.spawnAndShare(),
                        ScheduleTestSystems.count(),
                        ScheduleTestSystems.despawnShared());
        for (int tick = 0; tick < 200; tick++) {
            app.tick();
            assertThat(world.entities()).containsExactly(Entity.of(new SlotKey(tick % 2, tick / 2)));
        }
        assertThat(world.droppedCommands())
                .as("the first despawn, of no entity")
                .isOne();
    }

    @Test
    void systemsKeptApartOnlyByFiltersOverlap() {
        world.spawn(new Health(1), new Frozen());
        world.spawn(new Health(1));
        app.threads(2)
                .parallelThreshold(Duration.ZERO)
                .insertResource(new Meeting())
                .addSystems(FIXED_UPDATE, ScheduleTestSystems.meetFrozen(), ScheduleTestSystems.meetThawed())
                .tick();
        assertThat(world.resource(Meeting.class).threads).hasSize(2);
    }

    @Test
    void aLargeWorldIsSplitByItselfAndASmallOneIsNot() {
        largeWorldOnTwoThreads();
        assertThat(world.resource(Meeting.class).threads).hasSize(2);

        try (App small = new App().threads(8).insertResource(new Meeting())) {
            small.world().spawnBatch(100, new Health(1));
            small.world().resource(Meeting.class).arrivals.countDown();
            small.addSystems(FIXED_UPDATE, ScheduleTestSystems.meetThawed()).tick();
            assertThat(small.world().resource(Meeting.class).threads).containsExactly(Thread.currentThread());
        }
    }

    @Test
    void closingEndsTheWorkers() {
        largeWorldOnTwoThreads();
        Set<Thread> threads = world.resource(Meeting.class).threads;
        app.close();
        assertThat(threads).filteredOn(Thread::isAlive).containsExactly(Thread.currentThread());
        assertThatThrownBy(app::tick).hasMessageContaining("closed");
    }

    @Test
    void changingTheThreadCountEndsTheWorkers() {
        largeWorldOnTwoThreads();
        app.threads(1);
        assertThat(world.resource(Meeting.class).threads)
                .filteredOn(Thread::isAlive)
                .containsExactly(Thread.currentThread());
    }

    @Test
    void instanceMethodsAndPlainObjectsStayOnTheCallersThread() {
        Painter painter = new Painter();
        world.spawnBatch(1000, number -> new Object[] {new Health(1), new Sprite()});
        app.threads(4)
                .parallelThreshold(Duration.ZERO)
                .insertResource(painter)
                .addSystems(
                        FIXED_UPDATE,
                        ScheduleTest_PainterSystems.paint(painter),
                        ScheduleTestSystems.usePlain(),
                        ScheduleTestSystems.announce())
                .tick();
        assertThat(painter.threads).hasSize(2000).containsOnly(Thread.currentThread());
    }

    @Test
    void theReportSplitsNothingInAnAppWithOneThread() {
        app.threads(1).addSystems(FIXED_UPDATE, ScheduleTestSystems.announce());
        ScheduleReport.Entry entry =
                app.diagnostics().report(FIXED_UPDATE).systems().get(0);
        assertThat(entry.split()).isFalse();
        assertThat(entry.threading()).isEqualTo("on one thread because the app has no more");
    }

    @Test
    void theReportGivesOrderBarriersAmbiguitiesAndReasons() {
        app.addSystems(
                FIXED_UPDATE,
                ScheduleTestSystems.announce().named("announce"),
                ScheduleTestSystems.sum().named("sum"),
                ScheduleTestSystems.compare().named("compare"),
                ScheduleTestSystems.count()
                        .named("count")
                        .after(ScheduleTestSystems.announce().named("announce")));
        ScheduleReport report = app.threads(2).diagnostics().report(FIXED_UPDATE);
        assertThat(report.toString().replace("dev.covey.ecs.fixture.", "")).isEqualTo("""
                Schedule FIXED_UPDATE
                  announce: wave 0, split across threads
                  sum: wave 0, on one thread because it writes Score
                  compare: wave 1, on one thread because it reads through a query the Health that it writes
                  -- barrier --
                  count: wave 0, on the caller's thread because it touches Log, which is not @Shareable
                  -- barrier --
                Ordered only by registration:
                  announce before compare, over Health
                  sum before compare, over Health
                  compare before count, over Health
                """);
        assertThat(report.toGraphviz())
                .contains(
                        "subgraph cluster_1",
                        "\"announce\" -> \"count\";",
                        "\"sum\" -> \"compare\" [style=dashed",
                        "[label=\"announce\\nsplit across threads\"]");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void theFirstFailureInSequentialOrderIsReportedAndARestoreRecovers(int threads) {
        world.spawnBatch(1000, number -> new Object[] {new Health(number), new Position(0, 0)});
        app.threads(threads)
                .parallelThreshold(Duration.ZERO)
                .addSystems(
                        FIXED_UPDATE,
                        ScheduleTestSystems.announce(),
                        ScheduleTestSystems.failOnHealth().named("first"),
                        ScheduleTestSystems.failOnPosition());
        Snapshot before = app.snapshot();

        assertThatThrownBy(app::tick)
                .isInstanceOf(SystemFailedException.class)
                .hasMessage("first failed on entity 400:0: java.io.IOException: too healthy")
                .hasCauseInstanceOf(IOException.class);
        for (Runnable use : List.<Runnable>of(
                app::tick, app::digest, app::snapshot, () -> Saves.write(app, OutputStream.nullOutputStream()))) {
            assertThatThrownBy(use::run).hasMessageContaining("half-changed when first ended a tick");
        }

        app.restore(before);
        world.entities().stream().skip(1).forEach(world::despawn);
        world.remove(world.entities().get(0), Position.class);
        app.tick();
        assertThat(world.entityCount())
                .as("nothing is left of the failed tick's commands")
                .isEqualTo(2);
    }

    @Test
    void aMissingResourceIsNamedBeforeTheTickChangesAnything() {
        world.spawn(new Health(1));
        world.removeResource(Score.class);
        app.addSystems(FIXED_UPDATE, ScheduleTestSystems.sum().named("sum")).startup();
        long before = app.digest();
        assertThatThrownBy(app::tick)
                .hasMessageContaining("sum")
                .hasMessageContaining("no resource dev.covey.ecs.fixture.Score");
        assertThatThrownBy(() -> app.tick(TickInput.NONE))
                .hasMessageContaining("no resource dev.covey.ecs.fixture.Score");
        assertThat(app.digest()).isEqualTo(before);
        app.tick(new TickInput(List.of(), List.of(), true)); // A paused step runs no system that needs it.
        app.insertResource(new Score(0)).tick();
        assertThat(world.resource(Score.class).points()).isOne();
    }

    @Test
    void aResourceRemovedDuringTheTickIsNamedByTheSystemThatNeedsIt() {
        world.spawn(new Health(1));
        app.addSystems(
                FIXED_UPDATE,
                Systems.exclusive("remove", each -> each.removeResource(Score.class)),
                ScheduleTestSystems.sum().named("sum"));

        assertThatThrownBy(app::tick)
                .hasMessageStartingWith("sum failed")
                .hasMessageContaining("no resource dev.covey.ecs.fixture.Score");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aConditionSeesWhatAnEarlierSystemWrote(int threads) {
        world.spawn(new Health(1));
        app.threads(threads)
                .parallelThreshold(Duration.ZERO)
                .addSystems(
                        FIXED_UPDATE,
                        ScheduleTestSystems.sum(),
                        ScheduleTestSystems.spawnOne().runIf(ScheduleTestSystems.isScoreless()))
                .tick();

        assertThat(world.entityCount()).isOne();
    }

    @Test
    void whatASystemWasGivenCannotBeUsedElsewhere() {
        Thief thief = new Thief(world);
        world.spawn(new Health(1));
        app.addSystems(FIXED_UPDATE, ScheduleTest_ThiefSystems.steal(thief)).tick();
        assertThat(thief.refusal).hasMessageContaining("Take World as a parameter");
        assertThatThrownBy(thief.commands::spawn).hasMessageContaining("after the system returned");
        assertThatThrownBy(thief.health::points).hasMessageContaining("out of date");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aConditionThatThrowsEndsTheTickInItsSystemsName(int threads) {
        Condition broken = Conditions.resourceMatches(Score.class, score -> {
            throw new IllegalStateException("no");
        });
        app.threads(threads)
                .parallelThreshold(Duration.ZERO)
                .addSystems(
                        FIXED_UPDATE,
                        ScheduleTestSystems.spawnOne().named("guarded").runIf(broken));

        assertThatThrownBy(app::tick).hasMessageStartingWith("guarded failed in a run condition");
    }

    @Test
    void theCommandsOfASystemBeforeOneThatFailsNeverApply() {
        List<Sprite> discarded = new ArrayList<>();
        world.spawn(new Health(400));
        app.onDiscard(Sprite.class, discarded::add)
                .addSystems(FIXED_UPDATE, ScheduleTestSystems.spawnSprite(), ScheduleTestSystems.failOnHealth());
        Snapshot before = app.snapshot();

        assertThatThrownBy(app::tick).isInstanceOf(SystemFailedException.class);
        app.restore(before);
        assertThat(discarded).hasSize(1);

        world.clearEntities();
        app.tick();
        assertThat(world.entityCount()).isOne();
    }

    @Test
    void conditionsCombineAndASetsConditionIsTestedOnce() {
        app.addSystems(
                FIXED_UPDATE,
                log.system("once").runIf(Conditions.runOnce()),
                log.system("third").runIf(Conditions.everyTicks(3).and(Conditions.not(Conditions.everyTicks(2)))),
                Systems.group(
                                Systems.exclusive("score", each -> each.insertResource(new Score(1))),
                                log.system("scoreless"))
                        .runIf(ScheduleTestSystems.isScoreless()),
                log.system("pinged")
                        .runIf(Conditions.onMessage(Ping.class).or(Conditions.anyWithComponent(Frozen.class))));
        for (int tick = 1; tick <= 6; tick++) {
            if (tick == 2) {
                app.send(new Ping(1));
            } else if (tick == 6) {
                world.spawn(new Frozen());
            }
            app.tick();
            log.add(tick);
        }
        assertThat(log.take())
                .containsExactly("once", "scoreless", "1", "pinged", "2", "third", "3", "4", "5", "pinged", "6");
    }

    @Test
    void eachSystemKeepsItsOwnLocalAndOneShotsDoToo() {
        SystemConfig counter = ScheduleTestSystems.counter();
        app.addSystems(FIXED_UPDATE, counter, counter.named("twin"))
                .registerSystem(counter)
                .tick();
        world.runSystem(counter);
        world.commands().runSystem(counter);
        app.tick();
        assertThat(log.take()).containsExactly("1", "1", "1", "2", "2", "2");
    }

    private void largeWorldOnTwoThreads() {
        app.threads(2).insertResource(new Meeting()).addSystems(FIXED_UPDATE, ScheduleTestSystems.meetThawed());
        world.spawnBatch(100_000, new Health(1));
        app.tick();
    }

    @GameSystem
    static void spawnSprite(Commands commands) {
        commands.spawn(new Sprite());
    }

    @GameSystem
    static void spawnOne(Commands commands) {
        commands.spawn(new Health(1));
    }

    @GameSystem
    static void count(Query<Reading> all, ResMut<Log> log) {
        log.get().add(all.count());
    }

    @GameSystem
    static void announce(Health health, Commands commands, MessageWriter<Ping> pings) {
        commands.spawn(new Name("" + health.points()));
        pings.send(new Ping(health.points()));
    }

    @GameSystem
    static void logPings(MessageReader<Ping> pings, ResMut<Log> log) {
        pings.forEach(ping -> log.get().add(ping.number()));
    }

    @GameSystem
    static void spawnAndShare(Commands commands) {
        commands.spawn().then((world, entity) -> world.insertResource(new Latest(entity)));
    }

    @GameSystem
    static void despawnShared(Commands commands, Latest latest) {
        commands.despawn(latest.entity());
    }

    @GameSystem
    @With(Frozen.class)
    static void meetFrozen(HealthMut health, Res<Meeting> meeting) throws InterruptedException {
        meeting.get().attend();
    }

    @GameSystem
    @Without(Frozen.class)
    static void meetThawed(HealthMut health, Res<Meeting> meeting) throws InterruptedException {
        meeting.get().attend();
    }

    @GameSystem
    static void usePlain(Health health, Res<Painter> painter) {
        painter.get().paint(health);
    }

    @GameSystem
    static void sum(Health health, ScoreMut score) {
        score.points(score.points() + health.points());
    }

    @GameSystem
    static void compare(HealthMut health, Query<Reading> others) {
        health.points(others.count());
    }

    @GameSystem
    static void failOnHealth(HealthMut health) throws IOException {
        if (health.points() >= 400) {
            throw new IOException("too healthy");
        }
    }

    @GameSystem
    static void failOnPosition(Position position) {
        throw new IllegalStateException("in an earlier wave, but later in order");
    }

    @GameSystem
    static boolean isScoreless(Score score) {
        return score.points() == 0;
    }

    @GameSystem
    static void counter(Local<Integer> runs, ResMut<Log> log) {
        runs.set(runs.get() + 1);
        log.get().add(runs.get());
    }

    enum Part implements SystemSet {
        EARLY,
        EMPTY,
        LATE
    }

    @QueryData
    interface Reading {
        Health health();
    }

    @Resource
    record Latest(Entity entity) {}

    /** Holds each thread until a second one has come, so it passes only if two really run at once. */
    @Shareable
    static final class Meeting {
        final Set<Thread> threads = ConcurrentHashMap.newKeySet();
        final CountDownLatch arrivals = new CountDownLatch(2);

        void attend() throws InterruptedException {
            if (threads.add(Thread.currentThread())) {
                arrivals.countDown();
                assertThat(arrivals.await(30, TimeUnit.SECONDS)).isTrue();
            }
        }
    }

    static final class Painter {
        final List<Thread> threads = new ArrayList<>();

        @GameSystem
        void paint(Health health) {
            threads.add(Thread.currentThread());
        }
    }

    static final class Thief {
        final World world;
        Commands commands;
        HealthMut health;
        Throwable refusal;

        Thief(World world) {
            this.world = world;
        }

        @GameSystem
        void steal(HealthMut view, Commands given) {
            commands = given;
            health = view;
            refusal = catchThrowable(world::spawn);
        }
    }
}
