package dev.covey.examples.boids.view;

import java.util.NavigableMap;
import java.util.TreeMap;

/** Remembers each recent tick's digest, and holds a tick that runs again to it. */
final class Course {
    private final NavigableMap<Long, Long> digests = new TreeMap<>();
    private int matched;
    private int strayed;

    void visit(long tick, long digest) {
        Long earlier = digests.put(tick, digest);
        if (earlier != null && earlier == digest) {
            matched++;
        } else if (earlier != null) {
            strayed++;
        }
    }

    void forgetBefore(long tick) {
        digests.headMap(tick).clear();
    }

    void forgetAfter(long tick) {
        digests.tailMap(tick, false).clear();
    }

    /** Returns the furthest tick that has run, or this one if it is further. */
    long furthest(long tick) {
        return digests.isEmpty() ? tick : Math.max(tick, digests.lastKey());
    }

    boolean isKept() {
        return strayed == 0;
    }

    @Override
    public String toString() {
        if (!isKept()) {
            return "OFF COURSE in " + strayed + " ticks";
        }
        return matched == 0 ? "rewind to check the course" : "on course, " + matched + " ticks matched";
    }
}
