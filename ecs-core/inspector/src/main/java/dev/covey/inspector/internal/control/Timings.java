package dev.covey.inspector.internal.control;

import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.SystemTime;
import dev.covey.inspector.internal.view.TimeSpan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has the systems timed while a page is open, and cuts their totals into the latest tick and the recent ones. */
public final class Timings {
    private static final int TICKS_PER_MARK = 60;

    private final Diagnostics diagnostics;
    private boolean startedProfiling;
    // The recent ticks begin at the older mark, so that there are always enough of them for a steady mean.
    private List<SystemTime> olderMark = List.of();
    private List<SystemTime> newerMark = List.of();
    private List<SystemTime> latest = List.of();
    private int ticksSinceOlderMark;
    private @Nullable TimeSpan latestTick;

    public Timings(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    void start() {
        startedProfiling = !diagnostics.isProfiling();
        if (startedProfiling) {
            diagnostics.profile(true);
        }
        latest = diagnostics.times();
        olderMark = latest;
        newerMark = latest;
        ticksSinceOlderMark = 0;
    }

    void stop() {
        latestTick = null;
        if (startedProfiling) {
            diagnostics.profile(false);
        }
    }

    void afterTick() {
        latestTick = new TimeSpan(latest, diagnostics.times(), 1);
        latest = latestTick.after();
        if (++ticksSinceOlderMark % TICKS_PER_MARK == 0) {
            olderMark = newerMark;
            newerMark = latest;
            ticksSinceOlderMark = TICKS_PER_MARK;
        }
    }

    /** Notes that the present state did not come from the latest tick. */
    void afterRestore() {
        latestTick = null;
    }

    /** Returns the times of the tick that led to the present state. */
    TimeSpan latestTick() {
        if (latestTick != null) {
            return latestTick;
        }
        List<SystemTime> now = diagnostics.times();
        return new TimeSpan(now, now, 0);
    }

    TimeSpan recentTicks() {
        return new TimeSpan(olderMark, diagnostics.times(), ticksSinceOlderMark);
    }
}
