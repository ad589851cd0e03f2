package dev.covey.examples.boids.view;

import dev.covey.ecs.App;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickListener;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Remembers each recent tick's digest, and holds a tick that runs again to it. The only input is the inspector's edits.
 * Making one, or going back past one, rightly starts another course.
 */
final class Course implements TickListener {
    private final App app;
    private final int ticksKept;
    private final NavigableMap<Long, Long> digests = new TreeMap<>();
    private long lastBranch = -1;
    private int matched;
    private int strayed;

    Course(App app, int ticksKept) {
        this.app = app;
        this.ticksKept = ticksKept;
    }

    @Override
    public void afterTick(TickInput input) {
        if (!input.messages().isEmpty()) {
            branchOff();
        } else if (!input.paused()) {
            visit(app.tickCount(), app.digest());
        }
    }

    @Override
    public void afterRestore() {
        if (app.tickCount() <= lastBranch) {
            branchOff();
        }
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

    private void visit(long tick, long digest) {
        Long earlier = digests.put(tick, digest);
        if (earlier != null && earlier == digest) {
            matched++;
        } else if (earlier != null) {
            strayed++;
        }
        digests.headMap(tick - ticksKept).clear();
    }

    private void branchOff() {
        lastBranch = app.tickCount();
        digests.tailMap(lastBranch, false).clear();
    }
}
