package dev.covey.ecs;

import java.util.List;
import java.util.Optional;

/** The entities that have one set of components, in a {@link WorldView}. */
public interface TableView {
    /** Returns the number of rows. */
    int size();

    /** Returns how many rows its arrays have room for. */
    int capacity();

    /** Returns a column for each component, by stable name. */
    List<ColumnView> columns();

    /** Returns the column of the component with this stable name, if the table has it. */
    Optional<ColumnView> column(String name);

    /** Returns the entity in a row. */
    Entity entity(int row);

    /** Returns an entity's row, or -1 if it is not here. */
    int rowOf(Entity entity);

    /** Returns the memory that its arrays have reserved, counting 4 bytes for a reference. */
    long bytes();
}
