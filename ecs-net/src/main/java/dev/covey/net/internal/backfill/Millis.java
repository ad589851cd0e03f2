package dev.covey.net.internal.backfill;

/** Arithmetic on times that come from outside. */
public final class Millis {
    private Millis() {}

    /** Returns the time that has passed: none if the clock went back, and at most the longest there is. */
    static long between(long earlier, long later) {
        if (later <= earlier) {
            return 0;
        }
        long passed = later - earlier;
        return passed < 0 ? Long.MAX_VALUE : passed;
    }

    public static long after(long time, long duration) {
        return time > Long.MAX_VALUE - duration ? Long.MAX_VALUE : time + duration;
    }
}
