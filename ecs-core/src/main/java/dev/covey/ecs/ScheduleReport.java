package dev.covey.ecs;

import dev.covey.ecs.internal.base.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * How a schedule runs, and why.
 *
 * @param schedule the schedule
 * @param systems its systems in sequential order
 * @param ambiguities the pairs whose order matters and is settled only by the order in which they were added
 */
public record ScheduleReport(Schedule schedule, List<Entry> systems, List<Ambiguity> ambiguities) {
    /** Copies the lists. */
    public ScheduleReport {
        systems = List.copyOf(systems);
        ambiguities = List.copyOf(ambiguities);
    }

    /** Returns the report as a Graphviz graph: a box per stage, solid arrows for constraints, dashed for ambiguities. */
    public String toGraphviz() {
        StringBuilder dot = new StringBuilder("digraph " + Text.quote(schedule.name()) + " {\n  node [shape=box];\n");
        systems.stream()
                .collect(Collectors.groupingBy(Entry::stage, TreeMap::new, Collectors.toList()))
                .forEach((stage, members) -> {
                    dot.append("  subgraph cluster_")
                            .append(stage)
                            .append(" {\n    label=\"stage ")
                            .append(stage)
                            .append("\";\n");
                    for (Entry system : members) {
                        String label = Text.quote(system.name()).replaceFirst("\"$", "\\\\n")
                                + Text.quote(system.threading()).substring(1);
                        dot.append("    ")
                                .append(Text.quote(system.name()))
                                .append(" [label=")
                                .append(label)
                                .append("];\n");
                    }
                    dot.append("  }\n");
                });
        systems.forEach(system -> system.after()
                .forEach(earlier -> dot.append(arrow(earlier, system.name())).append(";\n")));
        ambiguities.forEach(pair -> dot.append(arrow(pair.first(), pair.second()))
                .append(" [style=dashed, label=")
                .append(Text.quote(String.join(", ", pair.data())))
                .append("];\n"));
        return dot.append("}\n").toString();
    }

    /** Returns the report as text. */
    @Override
    public String toString() {
        List<String> lines = new ArrayList<>(List.of("Schedule " + schedule));
        for (int i = 0; i < systems.size(); i++) {
            Entry system = systems.get(i);
            lines.add("  " + system.name() + ": wave " + system.wave() + ", " + system.threading());
            if (i + 1 == systems.size() || systems.get(i + 1).stage() != system.stage()) {
                lines.add("  -- barrier --");
            }
        }
        if (!ambiguities.isEmpty()) {
            lines.add("Ordered only by registration:");
            ambiguities.forEach(pair -> lines.add(
                    "  " + pair.first() + " before " + pair.second() + ", over " + String.join(", ", pair.data())));
        }
        return lines.stream().map(Text::printable).collect(Collectors.joining("\n", "", "\n"));
    }

    private static String arrow(String from, String to) {
        return "  " + Text.quote(from) + " -> " + Text.quote(to);
    }

    /**
     * One system.
     *
     * @param name its stable name
     * @param stage how many barriers come before it
     * @param wave its group within the stage; the systems of one wave may overlap
     * @param split whether its rows are spread over threads
     * @param threading where it runs, and why if it is not split
     * @param after the systems that it is explicitly ordered after, leaving out those that follow from others
     */
    public record Entry(String name, int stage, int wave, boolean split, String threading, List<String> after) {}

    /**
     * Two systems whose access conflicts, with no constraint between them.
     *
     * @param first the one that runs first
     * @param second the other
     * @param data what one writes and the other uses
     */
    public record Ambiguity(String first, String second, List<String> data) {}
}
