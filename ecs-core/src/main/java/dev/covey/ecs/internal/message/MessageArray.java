package dev.covey.ecs.internal.message;

import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.MessageColumn;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Numbered places for messages: an array of objects, or an array for each field if the type has a {@link MessageColumn}. */
public final class MessageArray {
    private static final int INITIAL_CAPACITY = 8;

    private final @Nullable ColumnData fields;
    private Object[] objects = new Object[0];
    private int capacity;

    private MessageArray(@Nullable ColumnData fields) {
        this.fields = fields;
        resize(INITIAL_CAPACITY);
    }

    /** Returns places for anything. */
    static MessageArray ofObjects() {
        return new MessageArray(null);
    }

    /** Returns places for messages of one type. */
    public static MessageArray of(TypeHandle<Object> handle) {
        boolean hasColumn = handle.type().is(Trait.MESSAGE) && handle.columns() != null;
        return new MessageArray(hasColumn ? ColumnData.outsideWorld(handle) : null);
    }

    /** Returns the column, or null if it holds objects. */
    public @Nullable MessageColumn<Object> column() {
        return fields == null ? null : (MessageColumn<Object>) fields.column();
    }

    public int capacity() {
        return capacity;
    }

    public Object get(int index) {
        return fields == null ? objects[index] : fields.column().get(index);
    }

    public void set(int index, Object message) {
        if (fields == null) {
            objects[index] = message;
        } else {
            fields.column().set(index, message);
        }
    }

    /** Lets go of the objects in places that are no longer used. */
    public void release(int from, int to) {
        if (fields == null) {
            Arrays.fill(objects, from, to, null);
        } else {
            fields.clearRows(from, to);
        }
    }

    public void resize(int places) {
        capacity = Math.max(INITIAL_CAPACITY, places);
        if (fields == null) {
            objects = Arrays.copyOf(objects, capacity);
        } else {
            fields.resize(capacity);
        }
    }

    /** Copies messages to other places, or towards the start of these. */
    void copy(int from, int count, MessageArray target, int to) {
        if (fields == null && target.fields == null) {
            System.arraycopy(objects, from, target.objects, to, count);
        } else if (fields != null && target.fields != null) {
            for (int i = 0; i < fields.arrays().length; i++) {
                System.arraycopy(fields.arrays()[i], from, target.fields.arrays()[i], to, count);
            }
        } else {
            for (int i = 0; i < count; i++) {
                target.set(to + i, get(from + i));
            }
        }
    }
}
