package dev.covey.rng;

import dev.covey.ecs.platform.Hex;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.ColumnHost;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.ecs.spi.View;
import dev.covey.ecs.spi.ViewColumn;
import org.jspecify.annotations.Nullable;

/** A WyRand that is either a value of its own or a window on a column. */
abstract class WyRandView<T extends WyRandView<T>> extends View<T> implements Rng {
    private final @Nullable States<T> column;
    private long own;

    WyRandView(@Nullable States<T> column, long state) {
        this.column = column;
        own = state;
    }

    static <T extends WyRandView<T>> TypeHandle<T> handle(String name, Class<T> type, Trait role, Factory<T> factory) {
        RecordType fields = RecordType.of(
                        name,
                        type,
                        value -> new Object[] {value.state()},
                        values -> factory.create(null, (Long) values[0]))
                .define(new Field("state", ScalarType.LONG));
        return TypeHandle.of(new DataType<>(type, fields, role), host -> new States<>(host, factory));
    }

    /** Returns the state, which {@link #reseed} takes. */
    public long state() {
        return column == null ? own : column.states[column.row(this)];
    }

    /** Sets the state, as {@link WyRand#reseed} does. */
    public void reseed(long state) {
        if (column == null) {
            own = state;
        } else {
            if (column.isWatched(this)) {
                column.markChanged(row$);
            }
            column.states[row$] = state;
        }
    }

    /** Returns a new generator whose state is drawn from this one. */
    public WyRand fork() {
        return WyRand.withState(nextLong());
    }

    @Override
    public long nextLong() {
        return WyRand.output(column == null ? advanceOwn() : column.advance(this));
    }

    @Override
    public int nextInt() {
        return (int) nextLong();
    }

    @Override
    public boolean nextBoolean() {
        return (nextLong() & 1) == 0;
    }

    @Override
    public void nextBytes(byte[] out) {
        WyRand.fill(this, out);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WyRandView<?> view && getClass().isInstance(view) && state() == view.state();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(state());
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + "[state=" + Hex.of(state()) + "]";
    }

    private long advanceOwn() {
        own += WyRand.INCREMENT;
        return own;
    }

    interface Factory<T extends WyRandView<T>> {
        T create(@Nullable States<T> column, long state);
    }

    static final class States<T extends WyRandView<T>> extends ViewColumn<T> {
        private final Factory<T> factory;
        private long[] states = new long[0];

        private States(ColumnHost host, Factory<T> factory) {
            super(host);
            this.factory = factory;
        }

        @Override
        public T newView() {
            return factory.create(this, 0);
        }

        @Override
        public void bind(Object[] arrays) {
            states = (long[]) arrays[0];
        }

        @Override
        public T get(int row) {
            return factory.create(null, states[row]);
        }

        @Override
        public void set(int row, T value) {
            states[row] = value.state();
        }

        @Override
        public void copyRow(int row, Column<T> target, int targetRow) {
            ((States<T>) target).states[targetRow] = states[row];
        }

        @Override
        public void makeDistinct(int row, long entityKey) {
            states[row] = new WorldSeed(states[row]).derive(entityKey).state();
        }

        // This has no helper between it and the column. The JIT can leave so small a helper without a profile, and JDK
        // 25 then never inlines what the helper calls.
        private long advance(View<T> view) {
            if (isWatched(view)) {
                markChanged(view.row$);
            }
            return states[view.row$] += WyRand.INCREMENT;
        }
    }
}
