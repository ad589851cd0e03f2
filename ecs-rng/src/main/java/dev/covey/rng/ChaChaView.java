package dev.covey.rng;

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
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A ChaCha8 that is either a value of its own or a window on a column. The column holds all the state, so a window
 * loads its row into a generator before each draw, and stores the position after it. That generator's cached block is
 * only a shortcut, which a different key drops.
 */
abstract class ChaChaView<T extends ChaChaView<T>> extends View<T> implements SecureRng {
    private static final List<String> FIELDS = List.of("key0", "key1", "key2", "key3", "nonce", "position");

    private final @Nullable States<T> column;
    private final ChaCha8 generator;

    ChaChaView(@Nullable States<T> column, ChaCha8 generator) {
        this.column = column;
        this.generator = generator;
    }

    static <T extends ChaChaView<T>> TypeHandle<T> handle(String name, Class<T> type, Trait role, Factory<T> factory) {
        RecordType fields = RecordType.of(
                        name,
                        type,
                        value -> IntStream.range(0, ChaCha8.STATE_WORDS)
                                .mapToObj(value.loaded()::word)
                                .toArray(),
                        values -> factory.create(null, generatorOf(word -> (Long) values[word])))
                .define(FIELDS.stream()
                        .map(field -> new Field(field, ScalarType.LONG))
                        .toArray(Field[]::new));
        return TypeHandle.of(new DataType<>(type, fields, role, Trait.SECRET), host -> new States<>(host, factory));
    }

    /** Starts the stream of another seed of {@link ChaCha8#SEED_BYTES} bytes. */
    public void reseed(byte[] seed) {
        generator.reseed(seed);
        if (column != null) {
            column.store(written(column), generator);
        }
    }

    /** Returns a new generator whose seed is drawn from this one. */
    public ChaCha8 fork() {
        return ChaCha8.seededFrom(this);
    }

    @Override
    public int nextInt() {
        return (int) afterStoringPosition(loaded().nextInt());
    }

    @Override
    public long nextLong() {
        return afterStoringPosition(loaded().nextLong());
    }

    @Override
    public boolean nextBoolean() {
        return afterStoringPosition(loaded().nextBoolean() ? 1 : 0) == 1;
    }

    @Override
    public void nextBytes(byte[] out) {
        loaded().nextBytes(out);
        afterStoringPosition(0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ChaChaView<?> view && getClass().isInstance(view) && loaded().equals(view.loaded());
    }

    @Override
    public int hashCode() {
        return loaded().hashCode();
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + "[secret]";
    }

    final ChaCha8 loaded() {
        if (column != null) {
            int row = column.row(this);
            for (int word = 0; word < ChaCha8.STATE_WORDS; word++) {
                generator.word(word, column.words[word][row]);
            }
        }
        return generator;
    }

    private long afterStoringPosition(long drawn) {
        if (column != null) {
            column.words[ChaCha8.POSITION][written(column)] = generator.word(ChaCha8.POSITION);
        }
        return drawn;
    }

    private int written(States<T> states) {
        int row = states.row(this);
        if (states.isWatched()) {
            states.markChanged(row);
        }
        return row;
    }

    private static ChaCha8 generatorOf(IntToLongFunction words) {
        ChaCha8 generator = new ChaCha8();
        for (int word = 0; word < ChaCha8.STATE_WORDS; word++) {
            generator.word(word, words.applyAsLong(word));
        }
        return generator;
    }

    interface Factory<T extends ChaChaView<T>> {
        T create(@Nullable States<T> column, ChaCha8 generator);
    }

    static final class States<T extends ChaChaView<T>> extends ViewColumn<T> {
        private final Factory<T> factory;
        private final long[][] words = new long[ChaCha8.STATE_WORDS][];

        private States(ColumnHost host, Factory<T> factory) {
            super(host);
            this.factory = factory;
        }

        @Override
        public T newView() {
            return factory.create(this, new ChaCha8());
        }

        @Override
        public void bind(Object[] arrays) {
            Arrays.setAll(words, word -> (long[]) arrays[word]);
        }

        @Override
        public T get(int row) {
            return factory.create(null, generatorOf(word -> words[word][row]));
        }

        @Override
        public void set(int row, T value) {
            store(row, value.loaded());
        }

        @Override
        public void copyRow(int row, Column<T> target, int targetRow) {
            for (int word = 0; word < words.length; word++) {
                ((States<T>) target).words[word][targetRow] = words[word][row];
            }
        }

        @Override
        public void makeDistinct(int row, long entityKey) {
            store(row, generatorOf(word -> words[word][row]).derive(entityKey));
        }

        private void store(int row, ChaCha8 generator) {
            for (int word = 0; word < words.length; word++) {
                words[word][row] = generator.word(word);
            }
        }
    }
}
