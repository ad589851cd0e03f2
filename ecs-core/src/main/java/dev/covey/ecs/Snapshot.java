package dev.covey.ecs;

import dev.covey.ecs.internal.access.Internals;
import dev.covey.ecs.internal.snapshot.WorldImage;

/**
 * A copy of all simulated state between two ticks. It can be restored any number of times, into any app with the same
 * game. It never changes, unless it is given to {@link App#snapshotInto}, so another thread may save it.
 */
public final class Snapshot {
    static {
        Internals.openSnapshots(snapshot -> ((Snapshot) snapshot).image);
    }

    final WorldImage image;

    Snapshot(WorldImage image) {
        this.image = image;
    }

    /** Returns how many ticks had run. */
    public long tick() {
        return image.tick;
    }

    /** Returns the number of simulated entities. */
    public int entityCount() {
        return image.slots.size();
    }
}
