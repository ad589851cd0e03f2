package dev.covey.inspector.internal.view;

import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.Figures;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures that plugins publish. A source that throws spoils only its own panel. */
public final class Panels {
    private static final int MAX_PANELS = 16;
    private static final int MAX_ROWS = 100;
    private static final int MAX_COLUMNS = 12;
    private static final int MAX_NOTE_LENGTH = 500;
    private static final int BYTES_PER_ROW = 120;
    private static final int BYTES_PER_NUMBER = 20;

    private Panels() {}

    public static All of(Diagnostics diagnostics) {
        Map<String, Supplier<Figures>> sources = diagnostics.published();
        List<Panel> panels = sources.entrySet().stream()
                .limit(MAX_PANELS)
                .map(source -> panel(Labels.cut(source.getKey()), source.getValue()))
                .toList();
        return new All(panels, sources.size() - panels.size());
    }

    /** Returns about how much memory the panels take. */
    static long bytesOf(All all) {
        return all.panels().stream()
                .flatMap(panel -> Stream.ofNullable(panel.figures()))
                .mapToLong(table -> (table.rows().size() + table.totals().size() + 1L)
                        * (BYTES_PER_ROW + table.columns().size() * BYTES_PER_NUMBER))
                .sum();
    }

    private static Panel panel(String title, Supplier<Figures> source) {
        try {
            Figures all = source.get();
            List<String> columns =
                    all.columns().stream().limit(MAX_COLUMNS).map(Labels::cut).toList();
            Figures shown = new Figures(
                    Labels.cut(all.subject()),
                    columns,
                    cut(all.rows(), columns.size()),
                    cut(all.totals(), columns.size()),
                    Labels.cut(all.note(), MAX_NOTE_LENGTH));
            return new Panel(title, shown, all.rows().size() - shown.rows().size(), null);
        } catch (RuntimeException e) {
            return new Panel(title, null, 0, Labels.cut(e.toString()));
        }
    }

    private static List<Figures.Row> cut(List<Figures.Row> rows, int columns) {
        return rows.stream()
                .limit(MAX_ROWS)
                .map(row ->
                        new Figures.Row(Labels.cut(row.label()), row.values().subList(0, columns)))
                .toList();
    }

    public record All(List<Panel> panels, int leftOut) {}

    public record Panel(
            String title,
            @Nullable Figures figures,
            int leftOut,
            @Nullable String failure) {}
}
