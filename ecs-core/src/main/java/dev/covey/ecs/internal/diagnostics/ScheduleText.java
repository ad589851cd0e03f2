package dev.covey.ecs.internal.diagnostics;

import dev.covey.ecs.ScheduleReport;
import dev.covey.ecs.ScheduleReport.Ambiguity;
import dev.covey.ecs.ScheduleReport.Entry;
import dev.covey.ecs.error.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Renders a {@link ScheduleReport}, for people or for Graphviz. */
final class ScheduleText {
    private ScheduleText() {}

    static String plain(ScheduleReport report) {
        List<String> lines = new ArrayList<>();
        lines.add("Schedule " + report.schedule());
        for (List<Entry> stage : byStage(report).values()) {
            stage.forEach(system -> lines.add("  " + system));
            lines.add("  -- barrier --");
        }
        if (!report.ambiguities().isEmpty()) {
            lines.add("Ordered only by registration:");
        }
        for (Ambiguity pair : report.ambiguities()) {
            lines.add("  " + pair.first() + " before " + pair.second() + ", over " + String.join(", ", pair.data()));
        }
        return lines.stream().map(Text::printable).collect(Collectors.joining("\n", "", "\n"));
    }

    static String graphviz(ScheduleReport report) {
        List<String> lines = new ArrayList<>();
        lines.add("digraph " + Text.quote(report.schedule().name()) + " {");
        lines.add("  node [shape=box];");
        byStage(report).forEach((stage, systems) -> {
            lines.add("  subgraph cluster_" + stage + " {");
            lines.add("    label=\"stage " + stage + "\";");
            systems.forEach(system -> lines.add(node(system)));
            lines.add("  }");
        });
        for (Entry system : report.systems()) {
            system.after().forEach(earlier -> lines.add(arrow(earlier, system.name()) + ";"));
        }
        for (Ambiguity pair : report.ambiguities()) {
            String label = Text.quote(String.join(", ", pair.data()));
            lines.add(arrow(pair.first(), pair.second()) + " [style=dashed, label=" + label + "];");
        }
        lines.add("}");
        return String.join("\n", lines) + "\n";
    }

    private static Map<Integer, List<Entry>> byStage(ScheduleReport report) {
        return report.systems().stream()
                .collect(Collectors.groupingBy(Entry::stage, TreeMap::new, Collectors.toList()));
    }

    private static String node(Entry system) {
        String twoLines = escaped(system.name()) + "\\n" + escaped(system.threading());
        return "    " + Text.quote(system.name()) + " [label=\"" + twoLines + "\"];";
    }

    private static String arrow(String from, String to) {
        return "  " + Text.quote(from) + " -> " + Text.quote(to);
    }

    private static String escaped(String text) {
        String quoted = Text.quote(text);
        return quoted.substring(1, quoted.length() - 1);
    }
}
