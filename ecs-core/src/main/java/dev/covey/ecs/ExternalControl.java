package dev.covey.ecs;

import java.util.Objects;

/**
 * Says that an app's state is {@linkplain Diagnostics#declareControl decided elsewhere}, so that tools must not edit or rewind
 * it.
 */
public final class ExternalControl {
    private final String reason;
    private final boolean waits;

    private ExternalControl(String reason, boolean waits) {
        this.reason = Objects.requireNonNull(reason, "reason");
        this.waits = waits;
    }

    /** Returns control by a server or by peers, which go on whatever this app does. */
    public static ExternalControl live(String reason) {
        return new ExternalControl(reason, false);
    }

    /** Returns control by a recording, which waits. */
    public static ExternalControl recorded(String reason) {
        return new ExternalControl(reason, true);
    }

    /** Returns a sentence for the person who is refused. */
    public String reason() {
        return reason;
    }

    /** Returns whether the source waits for the app, so that a tool may still pause it. */
    public boolean waits() {
        return waits;
    }

    @Override
    public String toString() {
        return reason;
    }
}
