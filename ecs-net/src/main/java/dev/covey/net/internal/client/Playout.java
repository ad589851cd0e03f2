package dev.covey.net.internal.client;

import dev.covey.net.internal.schema.StateType;
import org.jspecify.annotations.Nullable;

/** The moment at which the server's entities are drawn: as late as it can be with the next sample nearly always at hand. */
final class Playout {
    // To reach its place, the moment runs up to this much faster or slower than time. From far away it jumps.
    private static final double MAX_SLEW = 0.05;
    private static final int MAX_DISTANCE_FRAMES = 16;

    private final RecentPeak gaps = new RecentPeak(4);
    private double frame = Double.NaN;

    /** Returns the moment at the start of this beat, in the server's frames. */
    double frame() {
        return frame;
    }

    void advance(long beat, long newestFrame) {
        gaps.add(beat - newestFrame);
        double ideal = (double) (beat - gaps.value() - 1);
        double error = ideal - (frame + 1);
        frame = Math.abs(error) <= MAX_DISTANCE_FRAMES
                ? frame + 1 + Math.max(-MAX_SLEW, Math.min(MAX_SLEW, error))
                : ideal;
    }

    /** Returns a component between the two samples around a moment, or null if there is none to show. */
    static @Nullable Object valueAt(Trail trail, StateType type, double moment) {
        // A type with a rate limit is captured in every nth frame, so it is drawn that much later.
        int period = type.rule().everyTicks();
        double time = Math.max(moment - period + 1, (double) floor(trail.enteredFrame, period));
        long lastFrameOfPeriod = floor((long) Math.floor(time), period) + period - 1;
        Sample before = trail.atOrBefore(lastFrameOfPeriod);
        Sample after = trail.after(lastFrameOfPeriod);
        if (before == null || !before.has(type)) {
            return after != null && after.has(type) ? after.value(type) : null;
        }
        if (after == null || !after.has(type) || after.agreesWith(before, type)) {
            return before.value(type);
        }
        long end = floor(after.frame, period);
        long start = floor(Math.max(before.frame, Math.min(after.previousHeldUntil, end - 1)), period);
        Object from = before.value(type);
        return type.quantized().shift(from, from, after.value(type), Math.max(0, (time - start) / (end - start)));
    }

    private static long floor(long frame, int period) {
        return frame - Math.floorMod(frame, period);
    }
}
