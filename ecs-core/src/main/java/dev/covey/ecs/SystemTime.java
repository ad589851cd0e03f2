package dev.covey.ecs;

/**
 * The time that one system took while profiling was on, added up over all threads.
 *
 * @param schedule where it ran
 * @param system its stable name
 * @param runs how often it ran
 * @param totalNanos the time of all runs
 * @param lastNanos the time of the latest run
 */
public record SystemTime(Schedule schedule, String system, long runs, long totalNanos, long lastNanos) {}
