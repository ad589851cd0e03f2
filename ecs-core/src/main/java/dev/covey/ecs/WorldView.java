package dev.covey.ecs;

import java.util.List;

/**
 * Reads a world or a snapshot of it without knowing its types, and without copying it. A view of a world is right until
 * that next changes, and a view of a snapshot until that is overwritten.
 *
 * @see Diagnostics#view()
 */
public interface WorldView {
    /** Returns how many ticks had run. */
    long tick();

    /** Returns the tables that have entities, in query order. Each entity is in exactly one. */
    List<TableView> tables();

    /**
     * Returns the tables of pairs, which are not among the {@link #tables}. Each has a column of {@link LinkSource} and one of its
     * {@link LinkType}, and one of {@link TransientEntity} if its sources are transient.
     */
    List<TableView> pairs();

    /** Returns the sparse sets that have entities, each as a table of one column. A snapshot has no transient ones. */
    List<TableView> sparseSets();

    /** Returns what belongs to no entity, by name: resources, states, locals, and inputs with a row per player. */
    List<ColumnView> cells();

    /** Returns an entity's children in order. */
    List<Entity> children(Entity parent);
}
