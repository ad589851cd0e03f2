package dev.covey.ecs.internal.storage;

import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.spi.TrackedResource;

/**
 * Notices when the game changes a resource with a codec, which the world holds as the game's own object. A {@link TrackedResource}
 * says so itself. Any other is hashed, but only while somebody needs to know: a change filter, a recorder or a ring.
 */
final class InPlaceWrites {
    private final Cell cell;
    private final CodedType type;
    private final boolean selfReporting;
    private long knownDigest;
    private boolean unaccepted;
    private boolean systemWrites;

    InPlaceWrites(Cell cell, CodedType type) {
        this.cell = cell;
        this.type = type;
        selfReporting = TrackedResource.class.isAssignableFrom(cell.type().javaClass());
    }

    /** Starts following the object that the cell holds now. */
    void attach() {
        if (cell.isPresent()) {
            ColumnData.trackIfAble(cell.get(), this::beforeWrite);
        }
    }

    /** Leaves the object to the game. */
    void detach() {
        if (cell.isPresent()) {
            ColumnData.trackIfAble(cell.get(), null);
        }
    }

    /** Refuses writes to the object, which a restore is about to replace by a copy. They would reach no world. */
    void expire() {
        String name = cell.name();
        if (cell.isPresent()) {
            ColumnData.trackIfAble(cell.get(), () -> {
                throw new WorldAccessException("This " + name
                        + " is out of date: a restore or load has replaced it. Take it from the world again.");
            });
        }
    }

    /** Says whether a system that declared write access is running. */
    void systemWrites(boolean running) {
        systemWrites = running;
    }

    /** Records a change since the last look as a write. */
    void look() {
        if (hasNewDigest()) {
            cell.data().stamp(0, false);
            unaccepted = true;
        }
    }

    /** Takes the present contents as known, without recording a write. */
    void learn() {
        hasNewDigest();
    }

    /** Returns whether the object has changed since the call before. */
    boolean takeChange() {
        look();
        boolean changed = unaccepted;
        unaccepted = false;
        return changed;
    }

    private boolean hasNewDigest() {
        long before = knownDigest;
        knownDigest = selfReporting || !cell.isPresent() ? 0 : type.digest(cell.get());
        return before != knownDigest && cell.isPresent();
    }

    private void beforeWrite() {
        AccessGuard guard = cell.guard();
        if (!systemWrites && !guard.isOwner()) {
            throw new WorldAccessException("Cannot change " + cell
                    + " from a system that only reads it, or from another thread. Take it as a ResMut.");
        }
        guard.requireWritable(cell);
        cell.data().markChanged(0);
    }
}
