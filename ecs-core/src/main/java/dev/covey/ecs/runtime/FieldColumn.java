package dev.covey.ecs.runtime;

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
     * A primitive field whose array has the table's own rows. It is a class of its own because the JIT notes the class at each call
     * in the mod's loop. That loop then holds no trace of the slower way, however often other systems take it.
     */
    static final class Direct extends FieldColumn {
        private final Object array;
        private final @Nullable Object writable;

        Direct(RowRun run, FieldHandle field, Object array, boolean writes) {
            super(run, field);
            this.array = array;
            writable = writes ? array : null;
        }

        @Override
        public boolean getBoolean(int row) {
            return array instanceof boolean[] values ? values[run.require(row)] : super.getBoolean(row);
        }

        @Override
        public void setBoolean(int row, boolean value) {
            if (writable instanceof boolean[] values) {
                values[run.require(row)] = value;
            } else {
                super.setBoolean(row, value);
            }
        }

        @Override
        public int getInt(int row) {
            return array instanceof int[] values ? values[run.require(row)] : super.getInt(row);
        }

        @Override
        public void setInt(int row, int value) {
            if (writable instanceof int[] values) {
                values[run.require(row)] = value;
            } else {
                super.setInt(row, value);
            }
        }

        @Override
        public long getLong(int row) {
            return array instanceof long[] values ? values[run.require(row)] : super.getLong(row);
        }

        @Override
        public void setLong(int row, long value) {
            if (writable instanceof long[] values) {
                values[run.require(row)] = value;
            } else {
                super.setLong(row, value);
            }
        }

        @Override
        public float getFloat(int row) {
            return array instanceof float[] values ? values[run.require(row)] : super.getFloat(row);
        }

        @Override
        public void setFloat(int row, float value) {
            if (writable instanceof float[] values) {
                values[run.require(row)] = value;
            } else {
                super.setFloat(row, value);
            }
        }

        @Override
        public double getDouble(int row) {
            return array instanceof double[] values ? values[run.require(row)] : super.getDouble(row);
        }

        @Override
        public void setDouble(int row, double value) {
            if (writable instanceof double[] values) {
                values[run.require(row)] = value;
            } else {
                super.setDouble(row, value);
            }
        }
    }
}
