package dev.covey.ecs.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LongSummaryStatistics;
import java.util.concurrent.locks.LockSupport;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PacerTest {
    private static final long MILLISECOND = 1_000_000;
    private static final int TICKS = 300;

    @Property(seed = "1", tries = 200)
    void ticksAreEvenWithWindowsTimer(
            @ForAll @IntRange(min = 1, max = 500) int ticksPerSecond, @ForAll @IntRange(max = 90) int percentBusy) {
        WindowsClock clock = new WindowsClock();
        LongSummaryStatistics lateness = pace(clock, true, ticksPerSecond, percentBusy);

        assertThat(lateness.getMin()).isNotNegative();
        assertThat(lateness.getMax()).isLessThan(2 * MILLISECOND);
        assertThat(clock.readings).as("no spinning").isLessThanOrEqualTo(4 * TICKS);
    }

    @Test
    void parkingOnThatTimerMakesATickAlmostAWholeTickLate() {
        assertThat(pace(new WindowsClock(), false, 60, 10).getMax()).isGreaterThan(14 * MILLISECOND);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPermitDoesNotEndTheWait(boolean windows) {
        long due = System.nanoTime() + 3 * MILLISECOND;
        LockSupport.unpark(Thread.currentThread());

        assertThat(Pacer.waitUntil(due, WaitClock.SYSTEM, windows)).isTrue();
        assertThat(System.nanoTime() - due).isNotNegative();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anInterruptEndsTheWaitAndStaysSet(boolean windows) {
        Thread waiter = Thread.currentThread();
        new Thread(() -> {
                    while (waiter.getState() != Thread.State.TIMED_WAITING) {
                        Thread.yield();
                    }
                    waiter.interrupt();
                })
                .start();

        boolean reached = Pacer.waitUntil(System.nanoTime() + 60_000 * MILLISECOND, WaitClock.SYSTEM, windows);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(reached).isFalse();
    }

    private static LongSummaryStatistics pace(
            WindowsClock clock, boolean windows, int ticksPerSecond, int percentBusy) {
        LongSummaryStatistics lateness = new LongSummaryStatistics();
        long step = 1_000_000_000 / ticksPerSecond;
        for (int tick = 1; tick <= TICKS; tick++) {
            Pacer.waitUntil(tick * step, clock, windows);
            lateness.accept(clock.now - tick * step);
            clock.now += step * percentBusy / 100;
        }
        return lateness;
    }

    /** HotSpot on Windows: a wait is in whole milliseconds, and ends at the timer's first interrupt after that. */
    private static final class WindowsClock implements WaitClock {
        private static final long COARSE = 15_625_000;

        long now;
        int readings;

        @Override
        public long nanoTime() {
            readings++;
            return now;
        }

        @Override
        public void park(long nanos) {
            pass(Math.max(1, nanos / MILLISECOND), COARSE);
        }

        @Override
        public void sleep(long millis) {
            pass(millis, millis % 10 == 0 ? COARSE : MILLISECOND);
        }

        private void pass(long millis, long period) {
            now = (now + millis * MILLISECOND + period - 1) / period * period;
        }
    }
}
