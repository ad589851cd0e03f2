package dev.covey.ecs;

import dev.covey.ecs.error.Text;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A table of numbers that a plugin {@linkplain Diagnostics#publish publishes} for tools to show.
 *
 * @param subject what a row is, such as "Client"
 * @param columns what each number is, with its unit, such as "Sent, bytes/s"
 * @param rows the rows, in the order to show them
 * @param totals rows that sum the others up, to show below them
 * @param note what a reader must know, such as the time that the rates cover, or nothing
 */
public record Figures(String subject, List<String> columns, List<Row> rows, List<Row> totals, String note) {
    /** Copies the lists, and checks that each row has a number for each column. */
    public Figures {
        columns = List.copyOf(columns);
        rows = List.copyOf(rows);
        totals = List.copyOf(totals);
        for (Row row : Stream.concat(rows.stream(), totals.stream()).toList()) {
            if (row.values().size() != columns.size()) {
                throw new IllegalArgumentException("Row " + Text.quote(row.label()) + " has values="
                        + row.values().size() + " for columns=" + columns.size() + ". Give one for each.");
            }
        }
    }

    /** Creates a table with no totals and no note. */
    public Figures(String subject, List<String> columns, List<Row> rows) {
        this(subject, columns, rows, List.of(), "");
    }

    /** Returns this table with a row "Total", which has the sums of these columns, counted from 0, and no other numbers. */
    public Figures withTotals(int... summed) {
        double[] sums = new double[columns.size()];
        Arrays.fill(sums, Double.NaN);
        for (int column : summed) {
            sums[column] =
                    rows.stream().mapToDouble(row -> row.values().get(column)).sum();
        }
        return new Figures(subject, columns, rows, List.of(row("Total", sums)), note);
    }

    /** Returns this table with a note. */
    public Figures withNote(String text) {
        return new Figures(subject, columns, rows, totals, text);
    }

    /** Returns a row with these numbers. */
    public static Row row(String label, double... values) {
        return new Row(label, Arrays.stream(values).boxed().toList());
    }

    /**
     * One row.
     *
     * @param label what it is about
     * @param values a number for each column, or NaN where it has none
     */
    public record Row(String label, List<Double> values) {
        /** Copies the list. */
        public Row {
            values = List.copyOf(values);
        }
    }
}
