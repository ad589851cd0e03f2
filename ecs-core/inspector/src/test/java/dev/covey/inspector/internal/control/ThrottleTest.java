package dev.covey.inspector.internal.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class ThrottleTest {
    @Test
    void dearReadsTakeAFiftiethOfTheTime() {
        Throttle throttle = new Throttle(0);
        long now = 0;
        long spent = 0;
        for (int read = 0; read < 1000; read++) {
            now += throttle.delayNanos(now) + 10_000_000;
            spent += 10_000_000;
            throttle.charge("entities", now, 10_000_000);
        }
        assertThat((double) spent / now).isCloseTo(0.02, within(0.0005));
    }

    @Test
    void oneSlowReadDelaysNothing() {
        Throttle throttle = new Throttle(0);
        throttle.charge("entities", 0, 500_000_000);
        throttle.charge("entities", 0, 100_000);
        assertThat(throttle.delayNanos(0)).isZero();
    }
}
