package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.platform.Lexicographic;
import java.util.Comparator;
import java.util.List;

/**
 * A copy of a table or a sparse set that has rows.
 *
 * @param entities the entities in row order
 * @param columns a column for each component, sorted by name
 */
public record TableImage(KeysImage entities, List<ColumnImage> columns) {
    /** The order of queries and saves. */
    public static final Comparator<TableImage> ORDER = Comparator.comparing(
            table -> table.names().toArray(String[]::new), (a, b) -> Lexicographic.compare(a, b, String::compareTo));

    public int rows() {
        return entities.rows;
    }

    public long entity(int row) {
        return entities.keys[row];
    }

    public List<String> names() {
        return columns.stream().map(column -> column.name).toList();
    }

    /** Returns whether its rows stand for pairs. */
    public boolean holdsPairs() {
        return columns.stream().anyMatch(column -> column.name.equals(ComponentInfo.LINK_SOURCE));
    }
}
