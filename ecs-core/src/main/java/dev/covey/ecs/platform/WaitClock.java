package dev.covey.ecs.platform;

import java.util.concurrent.locks.LockSupport;

/** The time, and the JDK's two ways to let it pass. An interrupt ends either, and stays set. */
interface WaitClock {
    WaitClock SYSTEM = new WaitClock() {
        @Override
        public long nanoTime() {
            return System.nanoTime();
        }

        @Override
        public void park(long nanos) {
            LockSupport.parkNanos(nanos);
        }

        @Override
        public void sleep(long millis) {
            try {
                Thread.sleep(millis);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    };

    long nanoTime();

    void park(long nanos);

    void sleep(long millis);
}
