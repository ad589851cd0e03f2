package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TimeTest {
    private static final long STEP = 10_000_000;

    private final App app = new App().tickRate(100);
    private final World world = app.world();

    @Test
    void framesOweWholeTicksAndKeepTheRestAsOverstep() {
        assertThat(LongStream.of(STEP / 2, STEP * 3 / 4, STEP * 2).map(app::update))
                .containsExactly(0L, 1L, 2L);
        assertThat(world.resource(VirtualTime.class).overstepFraction()).isEqualTo(0.25f);
        assertThat(world.resource(FixedTime.class)).isEqualTo(new FixedTime(3, STEP, 0.01f, 3 * STEP));
        assertThat(world.resource(RealTime.class)).isEqualTo(new RealTime(3, STEP * 2, STEP * 13 / 4));
    }

    @Test
    void pauseAndSpeedScaleVirtualTimeOnly() {
        assertThat(List.of(
                        app.speed(3).update(STEP),
                        app.paused(true).update(STEP),
                        app.paused(false).speed(0.5).update(2 * STEP)))
                .containsExactly(3, 0, 1);
        assertThat(world.resource(VirtualTime.class).elapsedNanos()).isEqualTo(4 * STEP);
        assertThat(app.addSystems(Schedules.UPDATE, TimeTestSystems.pause()).update(2 * STEP))
                .isOne();
        assertThat(app.update(10 * STEP)).isZero();
    }

    @Test
    void aHugeFrameIsCappedAndANegativeOneRefused() {
        assertThat(app.maxTicksPerUpdate(5).update(8 * STEP)).isEqualTo(5);
        assertThat(world.resource(VirtualTime.class).droppedNanos()).isEqualTo(3 * STEP);
        assertThat(List.of(app.speed(1000).update(Long.MAX_VALUE), app.update(Long.MAX_VALUE), app.update(0)))
                .containsExactly(5, 5, 0);
        assertThatThrownBy(() -> app.update(-1)).hasMessageContaining("elapsedNanos=-1 is negative");
        assertThatThrownBy(() -> app.speed(Double.NaN)).hasMessageContaining("speed=NaN");
        assertThatThrownBy(() -> app.tickRate(0)).hasMessageContaining("ticksPerSecond=0");
    }

    @Test
    void timersFinishOnceOrWithoutDrift() {
        Timer once = Timer.once(Duration.ofNanos(10)).tick(4);
        assertThat(List.of(
                        once.fraction(),
                        once.isFinished(),
                        once.tick(6).justFinished(),
                        once.tick(6).tick(1).justFinished(),
                        once.tick(Long.MAX_VALUE).isFinished()))
                .containsExactly(0.4f, false, true, false, true);
        assertThat(Timer.every(Duration.ofNanos(10)).tick(4).tick(33)).isEqualTo(new Timer(10, 7, true, 3));
        assertThat(once.reset().elapsedNanos()).isZero();
        assertThatThrownBy(() -> Timer.once(Duration.ZERO)).hasMessageContaining("durationNanos=0");
    }

    @Test
    void aDurationBeyondALongOfNanosecondsDoesNotOverflow() {
        Duration forever = ChronoUnit.FOREVER.getDuration();
        assertThat(Timer.once(forever).tick(5)).isEqualTo(new Timer(Long.MAX_VALUE, 5, false, 0));
        assertThat(Timer.every(forever).tick(5)).isEqualTo(new Timer(Long.MAX_VALUE, 5, true, 0));
        assertThatThrownBy(() -> Timer.once(forever.negated())).hasMessageContaining("positive duration");
        assertThatThrownBy(() -> app.parallelThreshold(forever)).hasMessageContaining("thresholdNanos=");
    }

    @Test
    void theHeadlessRunnerTicksUntilAnExit() {
        app.tickRate(1000)
                .maxTicksPerUpdate(1)
                .addSystems(Schedules.FIXED_UPDATE, TimeTestSystems.quit().runIf(Conditions.everyTicks(20)));
        assertThat(app.run()).isEqualTo(new AppExit(3));
        assertThat(app.tickCount()).isEqualTo(20);
    }

    @Test
    void anExitFromAnotherThreadEndsAPausedRunner() {
        app.paused(true)
                .addSystems(
                        Schedules.PRESENTATION_STARTUP,
                        Systems.exclusive("ask", each -> new Thread(() -> app.send(AppExit.SUCCESS)).start()));
        assertThat(app.run()).isEqualTo(AppExit.SUCCESS);
        assertThat(app.tickCount()).isZero();
    }

    @GameSystem
    static void pause(VirtualTimeMut time) {
        time.paused(true);
    }

    @GameSystem
    static void quit(MessageWriter<AppExit> exits) {
        exits.send(AppExit.SUCCESS);
        exits.send(new AppExit(3));
    }
}
