package dev.covey.bench.report;

import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Prints results. In Markdown there is a row per contender, with its time relative to the first of its group. */
public final class RatioTable {
    private RatioTable() {}

    /** Prints a line for each piece of work, with the first contender's time as a share of each other's. */
    public static void printLines(List<Measurement> results, PrintStream out) {
        byWork(results).forEach((work, group) -> {
            out.printf("%-24s", work);
            Measurement first = group.get(0);
            for (Measurement result : group) {
                out.printf(" %s %s ns", result.with(), Measurement.rounded(result.nanos()));
                if (!result.equals(first)) {
                    out.printf(" (ratio %s)", Measurement.rounded(first.nanos() / result.nanos()));
                } else if (!Double.isNaN(first.garbage())) {
                    out.printf(" (%s B of garbage)", Cells.whole(first.garbage()));
                }
            }
            out.println();
        });
    }

    public static void print(List<Measurement> results, PrintStream out) {
        out.printf("%n| Work | With | ns | ± | Ratio | Garbage, bytes |%n|---|---|--:|--:|--:|--:|%n");
        byWork(results).forEach((work, group) -> {
            for (Measurement result : group) {
                out.printf(
                        Locale.ROOT,
                        "| %s | %s | %s | %s | %s | %.2f |%n",
                        result.equals(group.get(0)) ? work : "",
                        result.with(),
                        Measurement.rounded(result.nanos()),
                        Measurement.rounded(result.deviation()),
                        Measurement.rounded(result.nanos() / group.get(0).nanos()),
                        result.garbage());
            }
        });
    }

    private static Map<String, List<Measurement>> byWork(List<Measurement> results) {
        return results.stream()
                .collect(Collectors.groupingBy(Measurement::work, LinkedHashMap::new, Collectors.toList()));
    }
}
