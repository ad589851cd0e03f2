package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.Snapshot;
import java.util.function.Consumer;

/**
 * What a {@link Snapshot} is: an image that can be overwritten. An image that a reader has {@linkplain #pinned pinned} never is, as the
 * reader may be on another thread for any time. The snapshot gets a new one then.
 */
public final class ImageSnapshot implements Snapshot {
    private volatile WorldImage image;
    private boolean pinned;

    public ImageSnapshot(WorldImage image) {
        this.image = image;
    }

    /** Returns a snapshot's image, for a caller on the app's thread that is done with it before the snapshot is overwritten. */
    public static WorldImage imageOf(Snapshot snapshot) {
        return ((ImageSnapshot) snapshot).image;
    }

    /** Returns a snapshot's image, which then never changes. */
    public static WorldImage pinned(Snapshot snapshot) {
        return ((ImageSnapshot) snapshot).pin();
    }

    public synchronized void overwrite(Consumer<WorldImage> capture) {
        WorldImage target = pinned ? new WorldImage() : image;
        capture.accept(target);
        image = target;
        pinned = false;
    }

    @Override
    public long tick() {
        return image.tick;
    }

    @Override
    public int entityCount() {
        return image.slots.size()
                - image.tables.stream()
                        .filter(TableImage::holdsPairs)
                        .mapToInt(TableImage::rows)
                        .sum();
    }

    private synchronized WorldImage pin() {
        pinned = true;
        return image;
    }
}
