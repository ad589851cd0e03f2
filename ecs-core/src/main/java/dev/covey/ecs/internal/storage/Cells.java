package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A world's cells, by name and by resource class. */
public final class Cells {
    private final AccessGuard guard;
    private final Map<String, Cell> byName = new TreeMap<>();
    private final List<Cell> inputs = new ArrayList<>();
    private final List<Cell> coded = new ArrayList<>();
    private final IdentityHashMap<Class<?>, Cell> resources = new IdentityHashMap<>();

    Cells(AccessGuard guard) {
        this.guard = guard;
    }

    /** Returns the cells, sorted by name. */
    public Collection<Cell> all() {
        return byName.values();
    }

    /** Returns the cells of players' inputs. */
    public List<Cell> inputs() {
        return inputs;
    }

    /** Ends a span in which resources with a codec were free to change in place. */
    public void acceptChangesInPlace() {
        for (int i = 0; guard.isWatched() && i < coded.size(); i++) {
            Objects.requireNonNull(coded.get(i).inPlace()).takeChange();
        }
    }

    /** Ends a span in which they were not. Such a change cannot be taken back, so it leaves the world half-changed. */
    public void refuseChangesInPlace(String actor) {
        for (int i = 0; guard.isWatched() && i < coded.size(); i++) {
            if (Objects.requireNonNull(coded.get(i).inPlace()).takeChange()) {
                guard.failure(coded.get(i) + " was changed in place outside the simulation");
                throw AccessGuard.unrepeatable(actor, coded.get(i));
            }
        }
    }

    /** Hands a value that was meant to become a resource to its discard hook, if it has one. */
    public void discardUnlessHeld(Object resource) {
        for (Cell cell : all()) {
            boolean meantFor = cell.hasDiscardHook() && cell.type().javaClass().isInstance(resource);
            if (meantFor && !(cell.isPresent() && cell.get() == resource)) {
                cell.discard(resource);
                return;
            }
        }
    }

    public @Nullable Cell named(String name) {
        return byName.get(name);
    }

    /** Returns the cell of a resource class, which may be empty. */
    public Cell resource(Class<?> type) {
        Cell cell = resources.get(type);
        if (cell == null) {
            cell = of(TypeHandles.ofResource(type));
            resources.put(type, cell);
        }
        return cell;
    }

    /** Returns the cell that has a type's own name. */
    public Cell of(TypeHandle<?> handle) {
        DataType<?> type = handle.type();
        boolean rebuilt = type.is(Trait.DERIVED) && type.valueType().kind() == Kind.OPAQUE;
        return of(type.name(), handle, !type.is(Trait.TRANSIENT) && !rebuilt);
    }

    public Cell of(String name, TypeHandle<?> handle, boolean simulated) {
        Cell cell = byName.get(name);
        if (cell == null) {
            cell = new Cell(name, TypeHandles.erased(handle), simulated, guard);
            byName.put(name, cell);
            if (cell.inPlace() != null && handle.type().is(Trait.RESOURCE)) {
                coded.add(cell);
            }
            if (handle.type().is(Trait.INPUT)) {
                inputs.add(cell);
            }
        } else if (cell.handle() != handle) {
            TypeHandles.requireSame(name, cell.handle(), handle);
        }
        return cell;
    }
}
