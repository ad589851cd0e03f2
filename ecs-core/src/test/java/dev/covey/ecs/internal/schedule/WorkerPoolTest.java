package dev.covey.ecs.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkerPoolTest {
    @Test
    void everyThreadTakesPartInEachJobAndAllHelpersAreDaemonsThatEndOnClosing() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        try (WorkerPool pool = new WorkerPool(4)) {
            for (int job = 0; job < 3; job++) {
                CountDownLatch allInside = new CountDownLatch(4);
                pool.run(
                        40,
                        task -> {
                            threads.add(Thread.currentThread());
                            allInside.countDown();
                            await(allInside);
                        },
                        () -> {});
            }
        }

        threads.remove(Thread.currentThread());
        assertThat(threads).allMatch(Thread::isDaemon).noneMatch(Thread::isAlive);
        assertThat(threads)
                .extracting(Thread::getName)
                .containsExactlyInAnyOrder("covey-worker-1", "covey-worker-2", "covey-worker-3");
    }

    @Test
    void aCallerThatHasParkedIsWokenByTheLastTask() {
        Thread caller = Thread.currentThread();
        CountDownLatch taken = new CountDownLatch(1);
        CountDownLatch done = new CountDownLatch(1);
        CountDownLatch joining = new CountDownLatch(1);
        try (WorkerPool pool = new WorkerPool(2)) {
            pool.run(
                    1,
                    task -> {
                        taken.countDown();
                        await(joining);
                        while (caller.getState() != Thread.State.WAITING) {
                            Thread.yield();
                        }
                        done.countDown();
                    },
                    () -> {
                        await(taken);
                        joining.countDown();
                    });

            assertThat(done.getCount()).isZero();
        }
    }

    @Test
    void theLowestTaskDecidesTheFailureEvenIfItFailsLast() {
        CountDownLatch laterOneIsOver = new CountDownLatch(1);
        try (WorkerPool pool = new WorkerPool(2)) {
            assertThatThrownBy(() -> pool.run(
                            3,
                            task -> {
                                if (task == 0) {
                                    await(laterOneIsOver);
                                } else if (task == 2) {
                                    laterOneIsOver.countDown();
                                }
                                throw new IllegalStateException("task " + task);
                            },
                            () -> {}))
                    .hasMessage("task 0");
        }
    }

    private static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(30, TimeUnit.SECONDS)).isTrue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
