package dev.covey.ecs.internal.storage;

import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeBinding;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A world's cells, by name and by resource class. */
public final class Cells {
    private final Guard guard;
    private final Function<Class<?>, DataType<?>> describePlain;
    private final Map<String, Cell> byName = new TreeMap<>();
    private final List<Cell> inputs = new ArrayList<>();
    private final IdentityHashMap<Class<?>, Cell> resources = new IdentityHashMap<>();

    Cells(Guard guard, Function<Class<?>, DataType<?>> describePlain) {
        this.guard = guard;
        this.describePlain = describePlain;
    }

    /** Returns the cells, sorted by name. */
    public Collection<Cell> all() {
        return byName.values();
    }

    /** Returns the cells of players' inputs. */
    public List<Cell> inputs() {
        return inputs;
    }

    public @Nullable Cell named(String name) {
        return byName.get(name);
    }

    /** Returns the cell of a resource class, which may be empty. */
    public Cell resource(Class<?> type) {
        Cell cell = resources.get(type);
        if (cell == null) {
            cell = of(resourceBinding(describePlain, type));
            resources.put(type, cell);
        }
        return cell;
    }

    /** Returns how a resource class is stored, or throws if it is other data. */
    public static TypeBinding<?> resourceBinding(Function<Class<?>, DataType<?>> describePlain, Class<?> type) {
        if (Bindings.find(type).isEmpty()) {
            DataType<?> plain = describePlain.apply(type);
            // A record with no annotation at all is nearly always one whose @Resource was forgotten.
            if (!type.isRecord() || plain.is(Trait.DERIVED) || plain.is(Trait.SHAREABLE) || plain.is(Trait.TRANSIENT)) {
                return TypeBinding.of(plain, null);
            }
        }
        return Bindings.require(type, Trait.RESOURCE);
    }

    /** Returns the cell that has a type's own name. */
    public Cell of(TypeBinding<?> binding) {
        DataType<?> type = binding.type();
        boolean rebuilt = type.is(Trait.DERIVED) && type.valueType().kind() == Kind.OPAQUE;
        return of(type.name(), binding, !type.is(Trait.TRANSIENT) && !rebuilt);
    }

    public Cell of(String name, TypeBinding<?> binding, boolean simulated) {
        Cell cell = byName.get(name);
        if (cell == null) {
            cell = new Cell(name, Bindings.erased(binding), simulated, guard);
            byName.put(name, cell);
            if (binding.type().is(Trait.INPUT)) {
                inputs.add(cell);
            }
        } else if (cell.type().javaClass() != binding.type().javaClass()) {
            throw Components.duplicateName(name, cell.type(), binding.type());
        }
        return cell;
    }
}
