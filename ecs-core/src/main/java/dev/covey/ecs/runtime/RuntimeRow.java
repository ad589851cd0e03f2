package dev.covey.ecs.runtime;

import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EntityType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.TableRows;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.ecs.spi.View;
import dev.covey.ecs.spi.ViewColumn;
import java.lang.reflect.Array;
import java.util.Locale;

/**
 * One entity of a query that a {@link QueryBuilder} made. It may be kept until the next structural change. Every write counts as a
 * change. To use a component in a way that the query did not ask for throws a {@link WorldAccessException}, and to use an optional one
 * that the entity lacks throws a {@link MissingDataException}.
 */
public sealed class RuntimeRow permits DirectRow {
    final int row;

    private final QueryTerms terms;
    private final TableRows rows;
    private final int epoch;

    RuntimeRow(QueryTerms terms, TableRows rows, int row) {
        this.terms = terms;
        this.rows = rows;
        this.row = row;
        epoch = rows.epoch();
    }

    /** Returns the entity. */
    public Entity entity() {
        rows.requireEpoch(epoch);
        return Entity.fromBits(rows.entity(row));
    }

    /** Returns whether the entity has an optional component. */
    public boolean has(TypeHandle<?> component) {
        rows.requireEpoch(epoch);
        return rows.rowIn(terms.toRead(component), row) >= 0;
    }

    /** Does what {@link #has(TypeHandle)} does. */
    public boolean has(Class<?> component) {
        return has(World.handleOf(component));
    }

    /** Returns a component's value. A random generator that the query writes is the stored one, so drawing from it advances it. */
    public <C> C get(TypeHandle<C> component) {
        int term = terms.toRead(component);
        Column<?> column = rows.column(term);
        int place = placeOf(term);
        return component.cast(terms.writes(term) ? forWriting(column, place) : column.get(place));
    }

    /** Does what {@link #get(TypeHandle)} does. */
    public <C> C get(Class<C> component) {
        return get(World.handleOf(component));
    }

    /** Returns a field of any type. A primitive is boxed. */
    public Object get(FieldHandle field) {
        int term = terms.toRead(field.owner);
        int place = placeOf(term);
        Object array = rows.arrays(term)[field.column];
        ValueType type = field.description().type();
        if (array instanceof Object[]) {
            return rows.column(term).copyOf(field.column, place);
        } else if (type instanceof EnumType choices) {
            return choices.constants().get(((int[]) array)[place]);
        }
        return type instanceof EntityType entity ? entity.handle(((long[]) array)[place]) : Array.get(array, place);
    }

    /** Replaces the whole value of a component. Like any write through a query it is no insert, and runs no hook. */
    public void set(Object value) {
        int term = terms.toWrite(World.handleOfValue(value));
        columnOf(term).set(placeToWrite(term), value);
    }

    /** Sets a field of any type. The value is converted as by {@link RuntimeValue#with}. */
    public void set(FieldHandle field, Object value) {
        int term = terms.toWrite(field.owner);
        DataType<?> type = field.owner.type();
        Object fitted = FieldTypes.fit(type.name(), field.description(), value);
        if (field.isPlain) {
            Array.set(rows.arrays(term)[field.column], placeToWrite(term), fitted);
        } else {
            Object[] fields = type.toColumns(columnOf(term).get(placeOf(term)));
            fields[field.column] = fitted;
            set(type.fromColumns(fields));
        }
    }

    /** Returns a {@code boolean} field. */
    public boolean getBoolean(FieldHandle field) {
        int term = terms.toRead(field.owner);
        return ((boolean[]) array(term, field, Kind.BOOLEAN))[placeOf(term)];
    }

    /** Sets a {@code boolean} field. */
    public void setBoolean(FieldHandle field, boolean value) {
        int term = terms.toWrite(field.owner);
        boolean[] values = (boolean[]) array(term, field, Kind.BOOLEAN);
        if (field.isPlain) {
            values[placeToWrite(term)] = value;
        } else {
            set(field, value);
        }
    }

    /** Returns an {@code int} field. */
    public int getInt(FieldHandle field) {
        int term = terms.toRead(field.owner);
        return ((int[]) array(term, field, Kind.INT))[placeOf(term)];
    }

    /** Sets an {@code int} field. */
    public void setInt(FieldHandle field, int value) {
        int term = terms.toWrite(field.owner);
        int[] values = (int[]) array(term, field, Kind.INT);
        if (field.isPlain) {
            values[placeToWrite(term)] = value;
        } else {
            set(field, value);
        }
    }

    /** Returns a {@code long} field. */
    public long getLong(FieldHandle field) {
        int term = terms.toRead(field.owner);
        return ((long[]) array(term, field, Kind.LONG))[placeOf(term)];
    }

    /** Sets a {@code long} field. */
    public void setLong(FieldHandle field, long value) {
        int term = terms.toWrite(field.owner);
        long[] values = (long[]) array(term, field, Kind.LONG);
        if (field.isPlain) {
            values[placeToWrite(term)] = value;
        } else {
            set(field, value);
        }
    }

    /** Returns a {@code float} field. */
    public float getFloat(FieldHandle field) {
        int term = terms.toRead(field.owner);
        return ((float[]) array(term, field, Kind.FLOAT))[placeOf(term)];
    }

    /** Sets a {@code float} field. */
    public void setFloat(FieldHandle field, float value) {
        int term = terms.toWrite(field.owner);
        float[] values = (float[]) array(term, field, Kind.FLOAT);
        if (field.isPlain) {
            values[placeToWrite(term)] = value;
        } else {
            set(field, value);
        }
    }

    /** Returns a {@code double} field. */
    public double getDouble(FieldHandle field) {
        int term = terms.toRead(field.owner);
        return ((double[]) array(term, field, Kind.DOUBLE))[placeOf(term)];
    }

    /** Sets a {@code double} field. */
    public void setDouble(FieldHandle field, double value) {
        int term = terms.toWrite(field.owner);
        double[] values = (double[]) array(term, field, Kind.DOUBLE);
        if (field.isPlain) {
            values[placeToWrite(term)] = value;
        } else {
            set(field, value);
        }
    }

    /** Returns a value through which its holder may write, if it is of a sort that allows that. */
    static Object forWriting(Column<?> column, int place) {
        return column instanceof ViewColumn<?> views ? viewAt(views, place) : column.getForWriting(place);
    }

    private static <T extends View<T>> T viewAt(ViewColumn<T> column, int place) {
        return column.aim(column.newView(), place);
    }

    @SuppressWarnings("unchecked") // The term was found by the value's own handle.
    private Column<Object> columnOf(int term) {
        return (Column<Object>) rows.column(term);
    }

    private Object array(int term, FieldHandle field, Kind kind) {
        if (field.kind != kind) {
            throw field.isNot(kind.name().toLowerCase(Locale.ROOT));
        }
        return rows.arrays(term)[field.column];
    }

    private int placeOf(int term) {
        rows.requireEpoch(epoch);
        int place = rows.rowIn(term, row);
        if (place < 0) {
            throw absent(term);
        }
        return place;
    }

    private int placeToWrite(int term) {
        int place = placeOf(term);
        Column<?> column = rows.column(term);
        if (column.isWatched()) {
            column.markChanged(place);
        }
        return place;
    }

    private MissingDataException absent(int term) {
        return new MissingDataException(
                "Entity " + entity() + " has no " + terms.component(term) + ", which is optional. Check has first.");
    }
}
