package dev.covey.ecs.internal.loop;

import dev.covey.ecs.Snapshot;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.internal.input.PendingInput;
import dev.covey.ecs.internal.snapshot.Capturer;
import dev.covey.ecs.internal.snapshot.ImageSnapshot;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.system.HiddenState;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies an app's state out, together with what a file of it needs beyond the world. */
public final class Snapshots {
    private final Readiness readiness;
    private final HiddenState hiddenState;
    private final PendingInput pending;
    private final Capturer capturer;

    public Snapshots(Capturer capturer, Readiness readiness, HiddenState hiddenState, PendingInput pending) {
        this.capturer = capturer;
        this.readiness = readiness;
        this.hiddenState = hiddenState;
        this.pending = pending;
    }

    /** Takes a snapshot, in the memory of an old one if that is given. */
    public Snapshot take(@Nullable Snapshot old, boolean withInbox) {
        readiness.requireCapturable();
        if (old == null) {
            return new ImageSnapshot(complete(capturer.capture(), withInbox));
        }
        ((ImageSnapshot) old).overwrite(image -> {
            capturer.captureInto(image);
            complete(image, withInbox);
        });
        return old;
    }

    /** Returns an image for a file, which is right only until the world next changes. */
    public WorldImage borrow(boolean withInbox) {
        requireSaveable();
        WorldImage image = complete(capturer.borrow(), withInbox);
        if (!withInbox) {
            image.attachments = Map.of(); // A replay holds only what its ticks depend on.
        }
        return image;
    }

    public void requireSaveable() {
        readiness.requireCapturable();
        String obstacle = hiddenState.saveObstacle();
        if (obstacle != null) {
            throw new HiddenStateException(obstacle);
        }
    }

    private WorldImage complete(WorldImage image, boolean withInbox) {
        image.saveObstacle = hiddenState.saveObstacle();
        image.inbox.clear();
        if (withInbox) {
            image.inbox.addAll(pending.list());
        }
        return image;
    }
}
