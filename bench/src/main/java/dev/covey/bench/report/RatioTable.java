package dev.covey.bench.report;

import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Prints results as Markdown: a row per contender, with its time relative to the first of its group. */
public final class RatioTable {
    private RatioTable() {}

    public static void print(List<Measurement> results, PrintStream out) {
        out.printf("%n| Work | With | ns | ± | Ratio | Garbage, bytes |%n|---|---|--:|--:|--:|--:|%n");
        results.stream()
                .collect(Collectors.groupingBy(Measurement::work, LinkedHashMap::new, Collectors.toList()))
                .forEach((work, group) -> {
                    for (Measurement result : group) {
                        out.printf(
                                Locale.ROOT,
                                "| %s | %s | %s | %s | %s | %.2f |%n",
                                result.equals(group.get(0)) ? work : "",
                                result.with(),
                                Measurement.rounded(result.nanos()),
                                Measurement.rounded(result.deviation()),
                                Measurement.rounded(
                                        result.nanos() / group.get(0).nanos()),
                                result.garbage());
                    }
                });
    }
}
