package dev.covey.ecs;

import dev.covey.ecs.internal.schedule.SystemRunner;

/** The time that one system took while profiling was on, added up over all threads. */
public final class SystemTime {
    private final Schedule schedule;
    private final String system;
    private final long runs;
    private final long totalNanos;
    private final long lastNanos;

    SystemTime(Schedule schedule, SystemRunner runner) {
        this.schedule = schedule;
        system = runner.name();
        runs = runner.cost().timedRuns();
        totalNanos = runner.cost().totalNanos();
        lastNanos = runner.cost().lastNanos();
    }

    /** Returns where it ran. */
    public Schedule schedule() {
        return schedule;
    }

    /** Returns its stable name. */
    public String system() {
        return system;
    }

    /** Returns how often it ran. */
    public long runs() {
        return runs;
    }

    /** Returns the time of all runs. */
    public long totalNanos() {
        return totalNanos;
    }

    /** Returns the time of the latest run. */
    public long lastNanos() {
        return lastNanos;
    }

    @Override
    public String toString() {
        return system + " in " + schedule + ": runs=" + runs + " totalNanos=" + totalNanos + " lastNanos=" + lastNanos;
    }
}
