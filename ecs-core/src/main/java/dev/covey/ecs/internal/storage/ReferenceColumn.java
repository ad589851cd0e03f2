package dev.covey.ecs.internal.storage;

import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.ColumnHost;

/** The column of a class that Covey holds as the game's own object. */
final class ReferenceColumn extends Column<Object> {
    private Object[] values = new Object[0];

    ReferenceColumn(ColumnHost host) {
        super(host);
    }

    @Override
    public void bind(Object[] arrays) {
        values = (Object[]) arrays[0];
    }

    @Override
    public Object get(int row) {
        return values[row];
    }

    @Override
    public void set(int row, Object value) {
        values[row] = present("", value);
    }

    @Override
    public void copyRow(int row, Column<Object> target, int targetRow) {
        target.set(targetRow, values[row]);
    }
}
