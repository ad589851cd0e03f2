package dev.covey.ecs.internal.index;

import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.Storage;
import org.jspecify.annotations.Nullable;

/**
 * One field's index for whoever holds the world, and so may have changed anything since the lookup before. It also owns the field's
 * two indexes, and makes each when it is first needed. The simulation has its own, so that it never sees a transient entity.
 */
final class DirectIndex extends BoundIndex<Object, Object> {
    private final Storage storage;
    private final AccessGuard guard;
    private final IndexedField field;
    private final boolean isTransient;
    private @Nullable ValueIndex ofSimulation;
    private @Nullable ValueIndex ofOthers;
    private boolean handedOut;

    DirectIndex(Storage storage, IndexedField field) {
        this.storage = storage;
        this.field = field;
        guard = storage.guard();
        isTransient = field.component().isTransient();
    }

    ValueIndex index(boolean seesTransient) {
        ValueIndex known = existing(seesTransient);
        return known != null ? known : create(seesTransient);
    }

    @Nullable
    ValueIndex existing(boolean seesTransient) {
        return seesTransient ? ofOthers : ofSimulation;
    }

    /** Notes that the game holds it, and returns whether that is news. */
    boolean handOut() {
        boolean first = !handedOut;
        handedOut = true;
        return first;
    }

    /** Updates the index that the present phase sees. */
    ValueIndex update() {
        ValueIndex index = index(guard.phase().seesTransientEntities());
        index.update();
        return index;
    }

    @Override
    ValueIndex current() {
        if (isTransient) {
            guard.requireReadable(field.component().type());
        }
        // It was updated as the loop began, and what the loop's threads write must not reach each other.
        if (guard.isInParallelLoop()) {
            return index(guard.phase().seesTransientEntities());
        }
        guard.requireOwner();
        return update();
    }

    private ValueIndex create(boolean seesTransient) {
        ValueIndex index = new ValueIndex(storage, field, seesTransient);
        storage.onCompact(index::clear);
        if (seesTransient) {
            ofOthers = index;
        } else {
            ofSimulation = index;
        }
        return index;
    }
}
