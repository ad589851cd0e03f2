package dev.covey.ecs;

import dev.covey.ecs.internal.storage.Bindings;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.Guard;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.reflect.Trait;
import java.util.Optional;

/** Resources as {@link World} reaches them. No parameter declares such a use, so each is checked for hidden state. */
final class DirectResources {
    private final Engine engine;
    private final Guard guard;

    DirectResources(Engine engine) {
        this.engine = engine;
        guard = engine.guard;
    }

    /** Adds or replaces a resource under its own class, and returns its cell. */
    Cell insert(Object resource) {
        return insert(Bindings.classOf(resource, "resource"), resource);
    }

    Cell insert(Class<?> type, Object resource) {
        Cell cell = aboutToChange(cell(type));
        cell.replace(resource);
        guard.discards().run();
        return cell;
    }

    boolean remove(Class<?> type) {
        boolean removed = aboutToChange(cell(type)).remove();
        guard.discards().run();
        return removed;
    }

    /** Hands a value that was meant to become a resource to its discard hook, if it has one. */
    void discardUnlessHeld(Object resource) {
        for (Cell cell : engine.storage.cells().all()) {
            boolean meantFor = cell.hasDiscardHook() && cell.type().javaClass().isInstance(resource);
            if (meantFor && !(cell.isPresent() && cell.get() == resource)) {
                cell.discard(resource);
                return;
            }
        }
    }

    <R> R get(Class<R> type) {
        return find(type).orElseThrow(() -> SystemArguments.missing(cell(type)));
    }

    <R> Optional<R> find(Class<R> type) {
        Cell cell = handedToSimulation(cell(type));
        if (cell.type().is(Trait.TRANSIENT)) {
            guard.requireReadable(cell.type());
        }
        return cell.isPresent() ? Optional.of(type.cast(cell.get())) : Optional.empty();
    }

    private Cell cell(Class<?> type) {
        guard.requireOwner();
        return engine.storage.cells().resource(type);
    }

    private Cell aboutToChange(Cell cell) {
        if (cell.isPresent() && engine.state.timeline().isStarted()) {
            engine.hiddenState.noteReplacement(cell);
        }
        return handedToSimulation(cell);
    }

    private Cell handedToSimulation(Cell cell) {
        if (guard.phase() == Phase.SIMULATION && cell.isUnaccounted()) {
            cell.changedBySimulation(guard.actor());
            if (guard.isWatched()) {
                engine.hiddenState.requireCapturable();
            }
        }
        return cell;
    }
}
