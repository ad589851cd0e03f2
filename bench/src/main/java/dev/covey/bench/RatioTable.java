package dev.covey.bench;

import java.io.PrintStream;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/** Prints results as Markdown: a row per contender, with its time relative to the first of its group. */
final class RatioTable {
    private RatioTable() {}

    static void print(Collection<RunResult> results, PrintStream out) {
        out.printf("%n| Work | With | ns | ± | Ratio | Garbage, bytes |%n|---|---|--:|--:|--:|--:|%n");
        results.stream()
                .collect(Collectors.groupingBy(
                        result -> work(result.getParams()), LinkedHashMap::new, Collectors.toList()))
                .forEach((work, group) -> {
                    double first = group.get(0).getPrimaryResult().getScore();
                    for (RunResult result : group) {
                        String entities = result.getParams().getParam("entities");
                        double divisor = entities == null ? 1 : Double.parseDouble(entities);
                        Result<?> time = result.getPrimaryResult();
                        Result<?> garbage = result.getSecondaryResults().get("gc.alloc.rate.norm");
                        out.printf(
                                Locale.ROOT,
                                "| %s | %s | %s | %s | %s | %.2f |%n",
                                result == group.get(0) ? work : "",
                                result.getParams().getParam("with"),
                                rounded(time.getScore() / divisor),
                                rounded(time.getStatistics().getStandardDeviation() / divisor),
                                rounded(time.getScore() / first),
                                garbage == null ? Double.NaN : garbage.getScore() / divisor);
                    }
                });
    }

    private static String work(BenchmarkParams params) {
        return params.getParamsKeys().stream()
                .filter(key -> !key.equals("with"))
                .map(key -> " " + params.getParam(key))
                .collect(Collectors.joining(
                        "",
                        params.getBenchmark()
                                .substring(RatioTable.class.getPackageName().length() + 1),
                        ""));
    }

    private static String rounded(double value) {
        return String.format(
                Locale.ROOT, value >= 100 ? "%,.0f" : value >= 10 ? "%.1f" : value >= 0.01 ? "%.2f" : "%.4f", value);
    }
}
