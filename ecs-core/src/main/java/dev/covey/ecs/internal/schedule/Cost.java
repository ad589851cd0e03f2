package dev.covey.ecs.internal.schedule;

/** How long a system has taken. It decides only whether other threads are worth waking, never a result. */
public final class Cost {
    private static final double GUESSED_NANOS_PER_ROW = 10;

    // A pause of the JVM or the machine must not make a small system look large.
    private static final int MAX_RISE = 4;

    private double nanosPerRow = GUESSED_NANOS_PER_ROW;
    private long timedRuns;
    private long totalNanos;
    private long lastNanos;
    private int lastRows;
    private int lastLanes;
    private boolean measured;

    public long timedRuns() {
        return timedRuns;
    }

    public long totalNanos() {
        return totalNanos;
    }

    public long lastNanos() {
        return lastNanos;
    }

    public int lastRows() {
        return lastRows;
    }

    public int lastLanes() {
        return lastLanes;
    }

    public void resetTotals() {
        timedRuns = 0;
        totalNanos = 0;
    }

    long expectedNanos(int rows) {
        return (long) (rows * nanosPerRow);
    }

    void record(long nanos, int rows, int lanes, boolean profiling) {
        timedRuns += profiling ? 1 : 0;
        totalNanos += profiling ? nanos : 0;
        lastNanos = nanos;
        lastRows = rows;
        lastLanes = lanes;
        if (rows > 0) {
            double sample = (double) Math.max(1, nanos) / rows;
            nanosPerRow = measured ? Math.min(sample, nanosPerRow * MAX_RISE) : sample;
            measured = true;
        }
    }
}
