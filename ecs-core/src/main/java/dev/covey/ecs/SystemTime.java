package dev.covey.ecs;

/** The time that one system took while profiling was on, added up over all threads. */
public interface SystemTime {
    /** Returns where it ran. */
    Schedule schedule();

    /** Returns its stable name. */
    String system();

    /** Returns how often it ran. */
    long runs();

    /** Returns the time of all runs. */
    long totalNanos();

    /** Returns the time of the latest run. */
    long lastNanos();

    /** Returns into how many parts the rows of the latest timed run were cut. With more than one, threads shared them. */
    int lastParts();

    /** Returns whether it has ever run, timed or not. */
    boolean hasRun();
}
