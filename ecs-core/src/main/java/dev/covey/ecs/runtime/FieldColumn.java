package dev.covey.ecs.runtime;

import dev.covey.ecs.spi.Column;
import org.jspecify.annotations.Nullable;

/** One field of all the rows of a {@link RowRun}. Its methods do what those of a {@link RuntimeRow} do. */
public sealed class FieldColumn {
    final RowRun run;
    private final FieldHandle field;

    FieldColumn(RowRun run, FieldHandle field) {
        this.run = run;
        this.field = field;
    }

    /** Returns the value in a row, whatever its type. */
    public final Object get(int row) {
        return run.row(row).get(field);
    }

    /** Sets the value in a row, whatever its type. */
    public final void set(int row, Object value) {
        run.row(row).set(field, value);
    }

    /** Returns the {@code boolean} in a row. */
    public boolean getBoolean(int row) {
        return run.row(row).getBoolean(field);
    }

    /** Sets the {@code boolean} in a row. */
    public void setBoolean(int row, boolean value) {
        run.row(row).setBoolean(field, value);
    }

    /** Returns the {@code int} in a row. */
    public int getInt(int row) {
        return run.row(row).getInt(field);
    }

    /** Sets the {@code int} in a row. */
    public void setInt(int row, int value) {
        run.row(row).setInt(field, value);
    }

    /** Returns the {@code long} in a row. */
    public long getLong(int row) {
        return run.row(row).getLong(field);
    }

    /** Sets the {@code long} in a row. */
    public void setLong(int row, long value) {
        run.row(row).setLong(field, value);
    }

    /** Returns the {@code float} in a row. */
    public float getFloat(int row) {
        return run.row(row).getFloat(field);
    }

    /** Sets the {@code float} in a row. */
    public void setFloat(int row, float value) {
        run.row(row).setFloat(field, value);
    }

    /** Returns the {@code double} in a row. */
    public double getDouble(int row) {
        return run.row(row).getDouble(field);
    }

    /** Sets the {@code double} in a row. */
    public void setDouble(int row, double value) {
        run.row(row).setDouble(field, value);
    }

    /**
     * Returns a column over an array that has the table's own rows. Each type of array has a class, because the JIT notes the class
     * at each call in the mod's loop. That loop then holds no trace of the slower way, however often other systems take it.
     *
     * @param written the column if the query writes it. Each write asks it, as an index's first use makes it watched within a loop.
     */
    static FieldColumn direct(RowRun run, FieldHandle field, Object array, @Nullable Column<?> written) {
        return switch (field.kind) {
            case BOOLEAN -> new Booleans(run, field, (boolean[]) array, written);
            case INT -> new Ints(run, field, (int[]) array, written);
            case LONG -> new Longs(run, field, (long[]) array, written);
            case FLOAT -> new Floats(run, field, (float[]) array, written);
            case DOUBLE -> new Doubles(run, field, (double[]) array, written);
            default -> new FieldColumn(run, field);
        };
    }

    private static final class Booleans extends FieldColumn {
        private final boolean[] values;
        private final @Nullable Column<?> written;

        Booleans(RowRun run, FieldHandle field, boolean[] values, @Nullable Column<?> written) {
            super(run, field);
            this.values = values;
            this.written = written;
        }

        @Override
        public boolean getBoolean(int row) {
            return values[run.require(row)];
        }

        @Override
        public void setBoolean(int row, boolean value) {
            if (written != null && !written.isWatched()) {
                values[run.require(row)] = value;
            } else {
                super.setBoolean(row, value);
            }
        }
    }

    private static final class Ints extends FieldColumn {
        private final int[] values;
        private final @Nullable Column<?> written;

        Ints(RowRun run, FieldHandle field, int[] values, @Nullable Column<?> written) {
            super(run, field);
            this.values = values;
            this.written = written;
        }

        @Override
        public int getInt(int row) {
            return values[run.require(row)];
        }

        @Override
        public void setInt(int row, int value) {
            if (written != null && !written.isWatched()) {
                values[run.require(row)] = value;
            } else {
                super.setInt(row, value);
            }
        }
    }

    private static final class Longs extends FieldColumn {
        private final long[] values;
        private final @Nullable Column<?> written;

        Longs(RowRun run, FieldHandle field, long[] values, @Nullable Column<?> written) {
            super(run, field);
            this.values = values;
            this.written = written;
        }

        @Override
        public long getLong(int row) {
            return values[run.require(row)];
        }

        @Override
        public void setLong(int row, long value) {
            if (written != null && !written.isWatched()) {
                values[run.require(row)] = value;
            } else {
                super.setLong(row, value);
            }
        }
    }

    private static final class Floats extends FieldColumn {
        private final float[] values;
        private final @Nullable Column<?> written;

        Floats(RowRun run, FieldHandle field, float[] values, @Nullable Column<?> written) {
            super(run, field);
            this.values = values;
            this.written = written;
        }

        @Override
        public float getFloat(int row) {
            return values[run.require(row)];
        }

        @Override
        public void setFloat(int row, float value) {
            if (written != null && !written.isWatched()) {
                values[run.require(row)] = value;
            } else {
                super.setFloat(row, value);
            }
        }
    }

    private static final class Doubles extends FieldColumn {
        private final double[] values;
        private final @Nullable Column<?> written;

        Doubles(RowRun run, FieldHandle field, double[] values, @Nullable Column<?> written) {
            super(run, field);
            this.values = values;
            this.written = written;
        }

        @Override
        public double getDouble(int row) {
            return values[run.require(row)];
        }

        @Override
        public void setDouble(int row, double value) {
            if (written != null && !written.isWatched()) {
                values[run.require(row)] = value;
            } else {
                super.setDouble(row, value);
            }
        }
    }
}
