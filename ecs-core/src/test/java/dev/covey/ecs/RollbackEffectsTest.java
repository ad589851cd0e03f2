package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.replay.SnapshotRing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What presentation gets from ticks that are run again with another outcome. */
class RollbackEffectsTest {
    private static final Thud LEFT = new Thud(1, 10);
    private static final Thud RIGHT = new Thud(2, 10);

    // What each tick does. Changing it before a re-run stands for a corrected input.
    private final Map<Long, List<Object>> script = new HashMap<>();
    private final List<Thud> heard = new ArrayList<>();
    private final List<Thud> retracted = new ArrayList<>();
    private final List<Thud> confirmed = new ArrayList<>();
    private final App app = new App()
            .addSystems(Schedules.FIXED_UPDATE, Systems.exclusive("act", this::act))
            .addSystems(
                    Schedules.UPDATE, RollbackEffectsTestSystems.play(this), RollbackEffectsTestSystems.award(this));

    @Message
    record Thud(int source, float loudness) {}

    @Component
    record Spark(float x) {}

    // snippet: effects
    @GameSystem
    void play(MessageReader<Thud> thuds) {
        thuds.forEach(heard::add); // At once, and once.
        retracted.addAll(thuds.retracted()); // Heard, and then taken back by a correction.
    }

    @GameSystem
    void award(MessageReader<Thud> thuds) {
        confirmed.addAll(thuds.confirmed()); // Later, and never taken back.
    }
    // snippet: end

    @Test
    void aMessageIsHeardOnceWhicheverRunsSendIt() {
        SnapshotRing ring = new SnapshotRing(app, 8);
        at(4, LEFT, LEFT);
        run(6);
        at(2, RIGHT);
        at(4, LEFT, LEFT, LEFT);
        correct(ring, 6);
        correct(ring, 6);
        assertThat(heard).containsExactly(LEFT, LEFT, RIGHT, LEFT);
        assertThat(confirmed).isEmpty();

        run(8);
        assertThat(confirmed).containsExactly(RIGHT, LEFT, LEFT, LEFT);
        assertThat(retracted).isEmpty();
    }

    @Test
    void aMessageThatTheCorrectedRunLacksIsRetractedAndNeverConfirmed() {
        SnapshotRing ring = new SnapshotRing(app, 8);
        at(2, LEFT, RIGHT);
        run(6);
        at(2, RIGHT);
        correct(ring, 6);
        assertThat(retracted).containsExactly(LEFT);

        run(8);
        assertThat(retracted).containsExactly(LEFT);
        assertThat(confirmed).containsExactly(RIGHT);
    }

    @Test
    void oneThatIsTakenBackBeforeTheFrameIsNeverHeard() {
        SnapshotRing ring = new SnapshotRing(app, 8);
        at(1, LEFT);
        app.tick();
        at(1);
        correct(ring, 1);
        run(10);
        assertThat(List.of(heard, retracted, confirmed)).allMatch(List::isEmpty);
    }

    @Test
    void aCorrectionMayMoveAMessageAFewTicksAndChangeItsFloatsALittle() {
        SnapshotRing ring = new SnapshotRing(app, 8);
        at(3, LEFT, RIGHT);
        run(3);
        at(3, new Thud(2, 20));
        at(5, new Thud(1, 10.5f));
        correct(ring, 3);
        run(12);

        assertThat(heard).containsExactly(LEFT, RIGHT, new Thud(2, 20));
        assertThat(retracted).containsExactly(RIGHT);
        assertThat(confirmed).containsExactly(new Thud(2, 20), new Thud(1, 10.5f));
    }

    @Test
    void whatWasHeardLessWhatWasRetractedIsWhatIsConfirmed() {
        Random random = new Random(1);
        SnapshotRing ring = new SnapshotRing(app, 8);
        for (int round = 0; round < 400; round++) {
            run(1);
            int back = random.nextInt((int) Math.min(8, app.tickCount())) + 1;
            at(
                    app.tickCount() - random.nextInt(back),
                    random.ints(random.nextInt(3), 0, 3)
                            .mapToObj(source -> new Thud(source, 1))
                            .toArray());
            ring.resimulate(back);
        }
        run(12);

        assertThat(confirmed)
                .isEqualTo(LongStream.rangeClosed(1, 400)
                        .mapToObj(tick -> script.getOrDefault(tick, List.of()))
                        .flatMap(List::stream)
                        .toList());
        assertThat(retracted).isNotEmpty().allMatch(heard::remove);
        assertThat(heard).containsExactlyInAnyOrderElementsOf(confirmed);
    }

    @Test
    void anExitWaitsUntilItsTickIsConfirmed() {
        SnapshotRing ring = new SnapshotRing(app, 4);
        at(1, new AppExit(1));
        run(2);
        at(1);
        at(2, AppExit.SUCCESS);
        correct(ring, 2);
        run(3);
        assertThat(app.exitRequest()).isEmpty();
        run(1);
        assertThat(app.exitRequest()).hasValue(AppExit.SUCCESS);
    }

    @Test
    void anExitFromAPausedStepDoesNotWaitForTicks() {
        app.addSystems(Schedules.PAUSED, Systems.exclusive("quit", world -> world.send(AppExit.SUCCESS)));
        new SnapshotRing(app, 4);
        app.tick(new TickInput(List.of(), List.of(), true));
        assertThat(app.exitRequest()).hasValue(AppExit.SUCCESS);
    }

    @Test
    void withNoRingATickIsFinalAtOnceAndSoAreThoseOfAClosedRing() {
        at(1, LEFT);
        at(2, RIGHT);
        run(1);
        assertThat(confirmed).containsExactly(LEFT);

        SnapshotRing ring = new SnapshotRing(app, 8);
        run(1);
        ring.close();
        run(1);
        assertThat(confirmed).containsExactly(LEFT, RIGHT);
    }

    @Test
    void aTickThatNobodyConfirmsBecomesFinalInTheEnd() {
        app.startup().confirm(0);
        at(1, LEFT);
        run(256);
        assertThat(confirmed).isEmpty();
        run(1);
        assertThat(confirmed).containsExactly(LEFT);
    }

    @Test
    void aRerunOfConfirmedTicksRepeatsNothingButAnUndoDoes() {
        Snapshot start = app.startup().snapshot();
        new SnapshotRing(app, 2);
        at(1, LEFT);
        at(5, RIGHT);
        run(5);
        app.restore(start);
        run(5);
        assertThat(heard).containsExactly(LEFT, RIGHT);

        app.restore(start);
        app.forgetFuture();
        run(1);
        assertThat(heard).containsExactly(LEFT, RIGHT, LEFT);
        assertThat(retracted).containsExactly(RIGHT);
    }

    @Test
    void aTickThatThrowsShowsNothing() {
        SnapshotRing ring = new SnapshotRing(app, 2);
        at(1, LEFT, new Spark(1), "no message");
        assertThatThrownBy(app::tick).isInstanceOf(SystemFailedException.class);
        at(1, LEFT, new Spark(1));
        ring.resimulate(0);
        run(1);
        assertThat(heard).containsExactly(LEFT);
        assertThat(sparks()).hasSize(1);
    }

    @Test
    void aTransientEntityThatATickSpawnsIsThereOnce() {
        SnapshotRing ring = new SnapshotRing(app, 8);
        at(1, new Spark(1), new Spark(50), new Spark(100));
        run(6);
        List<Entity> first = sparks();
        app.world().despawn(first.get(2)); // It has burnt out.
        at(1, new Spark(1.05f), new Spark(100), new Spark(200));
        correct(ring, 6);

        assertThat(sparks()).contains(first.get(0));
        assertThat(sparks().stream().map(spark -> app.world().get(spark, Spark.class)))
                .containsExactlyInAnyOrder(new Spark(1), new Spark(200));
    }

    @Test
    void aTransientChildThatWentWithItsParentComesBackWithIt() {
        app.addSystems(Schedules.FIXED_LAST, Systems.exclusive("hatch", world -> {
            world.spawn(new TransientEntity(), new Spark(0), new ChildOf(world.spawn()));
        }));
        SnapshotRing ring = new SnapshotRing(app, 8);
        run(4);
        correct(ring, 3);
        assertThat(sparks()).hasSize(4);
    }

    private void act(World world) {
        for (Object effect : script.getOrDefault(world.resource(FixedTime.class).tick(), List.of())) {
            if (effect instanceof Spark) {
                world.spawn(new TransientEntity(), effect);
            } else {
                world.send(effect);
            }
        }
    }

    private void at(long tick, Object... effects) {
        script.put(tick, List.of(effects));
    }

    private void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            app.tick();
            app.present(0);
        }
    }

    private void correct(SnapshotRing ring, int ticks) {
        ring.resimulate(ticks);
        app.present(0);
    }

    private List<Entity> sparks() {
        return app.world().entities().stream()
                .filter(entity -> app.world().has(entity, Spark.class))
                .toList();
    }
}
