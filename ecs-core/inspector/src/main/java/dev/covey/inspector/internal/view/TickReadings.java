package dev.covey.inspector.internal.view;

import dev.covey.ecs.Diagnostics;

/** What the page shows of a tick that its snapshot does not hold, and so has to be read when the tick ends. */
public record TickReadings(TableList tables, Panels.All panels, TimeSpan times) {
    private static final int BYTES_PER_SYSTEM = 56;

    public static TickReadings take(Diagnostics diagnostics, TimeSpan times) {
        return new TickReadings(new TableList(diagnostics.view()), Panels.of(diagnostics), times);
    }

    /** Returns about how much memory these take. */
    public long bytes() {
        return tables.ownBytes() + Panels.bytesOf(panels) + (long) times.after().size() * BYTES_PER_SYSTEM;
    }
}
