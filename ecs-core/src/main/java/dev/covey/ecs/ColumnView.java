package dev.covey.ecs;

import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import java.util.Optional;

/**
 * The values of one type in a {@link WorldView}. Fields are numbered as in {@link DataType#columns}. It reads
 * {@linkplain Trait#SECRET secret} types like any other, so a tool must hold those back itself.
 */
public interface ColumnView {
    /** Returns the stable name under which it is stored. */
    String name();

    /** Returns the type of its values. */
    DataType<?> type();

    /** Returns the number of rows. */
    int size();

    /** Returns the value in a row. */
    Object value(int row);

    /** Returns one field of the value in a row. */
    Object field(int field, int row);

    /** Returns whether a field is the same in a row here and in a row of another column of this type. It boxes nothing. */
    boolean isSame(int field, int row, ColumnView other, int otherRow);

    /** Returns the memory that its arrays have reserved, counting 4 bytes for a reference. */
    long bytes();

    /** Returns why {@link Diagnostics#edit} refuses every field of this type, if it does. */
    Optional<String> editObstacle();
}
