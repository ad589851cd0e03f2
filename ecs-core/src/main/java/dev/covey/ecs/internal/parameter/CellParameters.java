package dev.covey.ecs.internal.parameter;

import dev.covey.ecs.Local;
import dev.covey.ecs.Res;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ColumnArrays;
import java.util.function.Supplier;

/** The parameters that read and write one cell. The processor has checked each parameter's type against its cell's. */
@SuppressWarnings("unchecked")
public final class CellParameters {
    private CellParameters() {}

    public record ReadResource<T>(Cell cell) implements Res<T> {
        @Override
        public T get() {
            return (T) cell.get();
        }
    }

    public record WriteResource<T>(Cell cell) implements ResMut<T> {
        @Override
        public T get() {
            if (ColumnArrays.isHeldByReference(cell.type())) {
                cell.data().markChanged(0);
            }
            return (T) cell.getForWriting();
        }

        @Override
        public void set(T value) {
            cell.replace(value);
        }
    }

    /** Its cell stays empty until the first use, so a local that was never touched is in no digest or save. */
    public record OwnValue<T>(Cell cell, Supplier<?> initial) implements Local<T> {
        @Override
        public T get() {
            if (!cell.isPresent()) {
                cell.set(initial.get());
            }
            return (T) cell.getForWriting();
        }

        @Override
        public void set(T value) {
            cell.set(value);
        }
    }
}
