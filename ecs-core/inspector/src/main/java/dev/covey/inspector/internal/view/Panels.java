package dev.covey.inspector.internal.view;

import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.Figures;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The figures that plugins publish. A source that throws spoils only its own panel. */
public final class Panels {
    private static final int MAX_PANELS = 16;
    private static final int MAX_ROWS = 100;
    private static final int MAX_COLUMNS = 12;

    private Panels() {}

    public static All of(Diagnostics diagnostics) {
        Map<String, Supplier<Figures>> sources = diagnostics.published();
        List<Panel> panels = sources.entrySet().stream()
                .limit(MAX_PANELS)
                .map(source -> panel(Labels.cut(source.getKey()), source.getValue()))
                .toList();
        return new All(panels, sources.size() - panels.size());
    }

    private static Panel panel(String title, Supplier<Figures> source) {
        try {
            Figures all = source.get();
            int columns = Math.min(MAX_COLUMNS, all.columns().size());
            List<Figures.Row> rows = all.rows().stream()
                    .limit(MAX_ROWS)
                    .map(row -> new Figures.Row(
                            Labels.cut(row.label()), row.values().subList(0, columns)))
                    .toList();
            List<String> headings =
                    all.columns().stream().limit(columns).map(Labels::cut).toList();
            return new Panel(
                    title,
                    new Figures(Labels.cut(all.subject()), headings, rows),
                    all.rows().size() - rows.size(),
                    null);
        } catch (RuntimeException e) {
            return new Panel(title, null, 0, Labels.cut(e.toString()));
        }
    }

    public record All(List<Panel> panels, int leftOut) {}

    public record Panel(
            String title,
            @Nullable Figures figures,
            int leftOut,
            @Nullable String failure) {}
}
