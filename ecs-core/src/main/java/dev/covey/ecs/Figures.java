package dev.covey.ecs;

import dev.covey.ecs.error.Text;
import java.util.Arrays;
import java.util.List;

/**
 * A table of numbers that a plugin {@linkplain Diagnostics#publish publishes} for tools to show.
 *
 * @param subject what a row is, such as "Client"
 * @param columns what each number is, with its unit, such as "Sent, bytes/s"
 * @param rows the rows, in the order to show them
 */
public record Figures(String subject, List<String> columns, List<Row> rows) {
    /** Copies the lists, and checks that each row has a number for each column. */
    public Figures {
        columns = List.copyOf(columns);
        rows = List.copyOf(rows);
        for (Row row : rows) {
            if (row.values().size() != columns.size()) {
                throw new IllegalArgumentException("Row " + Text.quote(row.label()) + " has values="
                        + row.values().size() + " for columns=" + columns.size() + ". Give one for each.");
            }
        }
    }

    /** Returns a row with these numbers. */
    public static Row row(String label, double... values) {
        return new Row(label, Arrays.stream(values).boxed().toList());
    }

    /**
     * One row.
     *
     * @param label what it is about
     * @param values a number for each column
     */
    public record Row(String label, List<Double> values) {
        /** Copies the list. */
        public Row {
            values = List.copyOf(values);
        }
    }
}
