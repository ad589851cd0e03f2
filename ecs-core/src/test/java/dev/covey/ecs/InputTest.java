package dev.covey.ecs;

import static dev.covey.ecs.Schedules.FIXED_UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.fixture.Buttons;
import dev.covey.ecs.fixture.Log;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.fixture.ScoreMut;
import dev.covey.ecs.internal.app.AppAccess;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
    private static final long STEP = 10_000_000;

    private final Log log = new Log();
    private final App app = new App().tickRate(100).insertResource(log);

    @Test
    void aPressLastsOneTickAndTheLastValueHoldsAtAnyRatioOfFramesToTicks() {
        app.addSystems(FIXED_UPDATE, InputTestSystems.buttons());
        app.update(STEP);
        app.input(new Buttons(1, true));
        app.update(0);
        app.input(new Buttons(2, false));
        app.update(3 * STEP);
        app.input(2, new Buttons(7, true));
        app.update(2 * STEP);
        assertThat(log.take()).containsExactly("0 0", "2! 0", "2 0", "2 0", "2 7!", "2 7");

        assertThatThrownBy(() -> app.input(4096, new Buttons(0, false))).hasMessageContaining("player=4096");
    }

    @Test
    void aLatchedEnumKeepsItsLastPressForOneTick() {
        app.addSystems(FIXED_UPDATE, InputTestSystems.weapons());
        Stream.of(Weapon.SWORD, Weapon.BOW, Weapon.UNCHANGED).map(Draw::new).forEach(app::input);
        app.update(2 * STEP);
        assertThat(log.take()).containsExactly("BOW", "UNCHANGED");
    }

    enum Weapon {
        UNCHANGED,
        SWORD,
        BOW
    }

    @Input
    record Draw(@Latched Weapon weapon) {}

    @GameSystem
    static void weapons(Draw draw, ResMut<Log> log) {
        log.get().add(draw.weapon().name());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachReaderSeesEachFramesMessageOnce(boolean sentBySystem) {
        app.addSystems(FIXED_UPDATE, InputTestSystems.pings().named("first"), InputTestSystems.pings());
        if (sentBySystem) {
            app.addSystems(Schedules.PRE_UPDATE, InputTestSystems.pingEachFrame());
        }
        int[] ticksPerFrame = {0, 1, 5, 0, 0, 1};
        for (int frame = 1; frame <= ticksPerFrame.length; frame++) {
            if (!sentBySystem) {
                app.send(new Ping(frame));
            }
            app.update(ticksPerFrame[frame - 1] * STEP);
        }
        assertThat(log.take()).containsExactly("[1, 2]", "[1, 2]", "[3]", "[3]", "[4, 5, 6]", "[4, 5, 6]");
        assertThat(AppAccess.of(app.pluginAccess())
                        .state()
                        .channels()
                        .of(Ping.class)
                        .simulation()
                        .size())
                .isZero();
    }

    @Test
    void aReaderThatFallsTooFarBehindIsToldHowMuchItMissed() {
        app.addSystems(
                FIXED_UPDATE,
                Systems.exclusive("flood", world -> IntStream.range(0, 100_000).forEach(i -> world.send(new Ping(i)))),
                InputTestSystems.backlog().named("prompt"),
                InputTestSystems.backlog().runIf(Conditions.everyTicks(4)));
        IntStream.range(0, 4).forEach(i -> app.tick());
        assertThat(log.take()).containsExactly("100000 0", "100000 0", "100000 0", "100000 0", "265536 134464");
    }

    @Test
    void aFullInboxRefusesAndLosesNothingThatItTook() {
        app.inboxCapacity(2).addSystems(FIXED_UPDATE, InputTestSystems.pings());
        assertThat(List.of(app.trySend(new Ping(1)), app.trySend(new Ping(2)), app.trySend(new Ping(3))))
                .containsExactly(true, true, false);
        assertThatThrownBy(() -> app.send(new Ping(4)))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("limit=2");
        app.tick();
        assertThat(log.take()).containsExactly("[1, 2]");
        assertThat(app.trySend(new Ping(5))).isTrue();
    }

    @Test
    void messagesFromManyThreadsAllArriveWhileTicksRun() {
        app.insertResource(new Score(0)).addSystems(FIXED_UPDATE, InputTestSystems.sum());
        CompletableFuture<?> senders = CompletableFuture.allOf(IntStream.range(0, 4)
                .mapToObj(sender -> CompletableFuture.runAsync(
                        () -> IntStream.rangeClosed(1, 5000).forEach(i -> app.send(new Ping(i))),
                        task -> new Thread(task).start()))
                .toArray(CompletableFuture[]::new));
        while (!senders.isDone()) {
            app.tick();
        }
        app.tick();
        assertThat(app.world().resource(Score.class).points()).isEqualTo(4 * 5000L * 5001 / 2);
    }

    @Test
    void aPausedGameTakesMessagesWithoutTimePassing() {
        app.insertResource(new Score(0))
                .addSystems(Schedules.PAUSED, InputTestSystems.sum())
                .addSystems(FIXED_UPDATE, InputTestSystems.pings(), InputTestSystems.buttons())
                .paused(true);
        app.send(new Ping(5));
        app.input(new Buttons(1, true));
        app.update(STEP);
        assertThat(List.of(app.world().resource(Score.class).points(), app.tickCount()))
                .containsExactly(5L, 0L);

        app.paused(false).update(STEP);
        assertThat(log.take()).containsExactly("[5]", "1! 0");
    }

    @GameSystem
    static void buttons(Buttons first, Inputs<Buttons> all, ResMut<Log> log) {
        log.get()
                .add(Stream.of(first, all.of(2))
                        .map(each -> each.direction() + (each.jump() ? "!" : ""))
                        .collect(Collectors.joining(" ")));
    }

    @GameSystem
    static void pings(MessageReader<Ping> pings, ResMut<Log> log) {
        if (!pings.isEmpty()) {
            log.get()
                    .add(StreamSupport.stream(pings.spliterator(), false)
                            .map(Ping::number)
                            .toList());
        }
    }

    @GameSystem
    static void pingEachFrame(MessageWriter<Ping> pings, RealTime time) {
        pings.send(new Ping((int) time.frame()));
    }

    @GameSystem
    static void backlog(MessageReader<Ping> pings, ResMut<Log> log) {
        log.get().add(pings.count() + " " + pings.missed());
        pings.clear();
    }

    @GameSystem
    static void sum(MessageReader<Ping> pings, ScoreMut score) {
        pings.forEach(ping -> score.points(score.points() + ping.number()));
    }
}
