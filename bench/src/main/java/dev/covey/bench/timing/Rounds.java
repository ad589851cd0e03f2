package dev.covey.bench.timing;

import com.sun.management.ThreadMXBean;
import dev.covey.bench.report.Measurement;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Times contenders in short turns on one thread, by its CPU time, so that whatever else the machine does falls on all
 * alike. All run equally often, so their results can be compared afterwards.
 */
public final class Rounds {
    private static final int ROUNDS = 41;
    private static final int MIN_RUNS = 5;
    private static final long LONGEST_TURN_NANOS = 8_000_000;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final List<Lane> lanes = new ArrayList<>();
    private int runs = MIN_RUNS;

    public Rounds add(String with, Runnable work) {
        lanes.add(new Lane(with, work));
        return this;
    }

    /** Returns each contender's median time and garbage for one of the {@code units} that a run does. */
    public List<Measurement> measure(String work, int units) {
        System.gc();
        WarmUp.untilQuiet(this::calibrate);
        for (int round = 0; round < ROUNDS; round++) {
            for (Lane lane : lanes) {
                lane.take(round, runs);
            }
        }
        return lanes.stream()
                .map(lane -> lane.result(work, (double) runs * units))
                .toList();
    }

    private void calibrate() {
        long longest = 1;
        for (Lane lane : lanes) {
            lane.take(0, runs);
            longest = Math.max(longest, lane.nanos[0]);
        }
        runs = (int) Math.max(MIN_RUNS, Math.min(2L * runs, runs * LONGEST_TURN_NANOS / longest));
    }

    private static final class Lane {
        private final String with;
        private final Runnable work;
        private final long[] nanos = new long[ROUNDS];
        private final long[] bytes = new long[ROUNDS];

        Lane(String with, Runnable work) {
            this.with = with;
            this.work = work;
        }

        void take(int round, int runs) {
            long allocated = THREADS.getCurrentThreadAllocatedBytes();
            long start = THREADS.getCurrentThreadCpuTime();
            for (int run = 0; run < runs; run++) {
                work.run();
            }
            nanos[round] = THREADS.getCurrentThreadCpuTime() - start;
            bytes[round] = THREADS.getCurrentThreadAllocatedBytes() - allocated;
        }

        Measurement result(String name, double units) {
            return Measurement.median(
                    name,
                    with,
                    Arrays.stream(nanos).mapToDouble(each -> each / units).toArray(),
                    Arrays.stream(bytes).sorted().toArray()[ROUNDS / 2] / units);
        }
    }
}
