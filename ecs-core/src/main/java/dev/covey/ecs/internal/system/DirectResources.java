package dev.covey.ecs.internal.system;

import dev.covey.ecs.World;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.runtime.RuntimeValue;
import java.util.Optional;

/** Resources as {@link World} reaches them. No parameter declares such a use, so each is checked for hidden state. */
public final class DirectResources {
    private final Storage storage;
    private final HiddenState hiddenState;
    private final AccessGuard guard;

    public DirectResources(Storage storage, HiddenState hiddenState) {
        this.storage = storage;
        this.hiddenState = hiddenState;
        guard = storage.guard();
    }

    /** Adds or replaces a resource under its own class, and returns its cell. */
    public Cell insert(Object resource) {
        return insert(TypeHandles.classOf(resource, "resource"), resource);
    }

    public Cell insert(Class<?> type, Object resource) {
        Cell cell = aboutToChange(cell(type));
        cell.replace(resource);
        if (cell.isSaved() && cell.type().valueType() instanceof RecordType && !(resource instanceof RuntimeValue)) {
            cell.provenance().noteInsertion(cell.type().valueType(), cell.get());
        }
        guard.discards().run();
        return cell;
    }

    public boolean remove(Class<?> type) {
        boolean removed = aboutToChange(cell(type)).remove();
        guard.discards().run();
        return removed;
    }

    public <R> R get(Class<R> type) {
        Cell cell = readable(type);
        if (!cell.isPresent()) {
            throw cell.missing();
        }
        return type.cast(cell.get());
    }

    public <R> Optional<R> find(Class<R> type) {
        Cell cell = readable(type);
        return cell.isPresent() ? Optional.of(type.cast(cell.get())) : Optional.empty();
    }

    private Cell readable(Class<?> type) {
        Cell cell = handedToSimulation(cell(type));
        if (cell.type().is(Trait.TRANSIENT)) {
            guard.requireReadable(cell.type());
        }
        return cell;
    }

    private Cell cell(Class<?> type) {
        guard.requireOwner();
        return storage.cells().resource(type);
    }

    private Cell aboutToChange(Cell cell) {
        hiddenState.noteReplacement(cell);
        return handedToSimulation(cell);
    }

    private Cell handedToSimulation(Cell cell) {
        if (guard.phase() == Phase.SIMULATION && cell.isUnaccounted()) {
            cell.changedBySimulation(guard.actor());
            if (guard.isWatched()) {
                hiddenState.requireCapturable();
            }
        }
        return cell;
    }
}
