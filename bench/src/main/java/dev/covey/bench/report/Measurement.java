package dev.covey.bench.report;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.util.ListStatistics;

/**
 * One contender's result for one piece of work, per entity where the work has a size.
 *
 * @param runtime the JDK's feature version, or {@code native}
 */
public record Measurement(String runtime, String work, String with, double nanos, double deviation, double garbage) {
    public static Measurement of(RunResult result) {
        BenchmarkParams params = result.getParams();
        String size = params.getParam(params.getParamsKeys().contains("count") ? "count" : "entities");
        double divisor = size == null ? 1 : Double.parseDouble(size);
        Result<?> time = result.getPrimaryResult();
        Result<?> garbage = result.getSecondaryResults().get("gc.alloc.rate.norm");
        return new Measurement(
                params.getJdkVersion().replaceAll("\\D.*", ""),
                work(params),
                Objects.requireNonNullElse(params.getParam("with"), "covey"),
                time.getScore() / divisor,
                time.getStatistics().getStandardDeviation() / divisor,
                garbage == null ? Double.NaN : garbage.getScore() / divisor);
    }

    /** Returns the median of times that were taken with this JDK. */
    public static Measurement median(String work, String with, double[] nanos, double garbage) {
        ListStatistics times = new ListStatistics(nanos);
        return new Measurement(
                String.valueOf(Runtime.version().feature()),
                work,
                with,
                times.getPercentile(50),
                times.getStandardDeviation(),
                garbage);
    }

    public static Measurement parse(String line) {
        String[] fields = line.split("\t", -1);
        if (fields.length != 6) {
            throw new IllegalArgumentException("A measurement has 6 fields between tabs, but this is not one: " + line);
        }
        return new Measurement(
                fields[0],
                fields[1],
                fields[2],
                Double.parseDouble(fields[3]),
                Double.parseDouble(fields[4]),
                Double.parseDouble(fields[5]));
    }

    static String rounded(double value) {
        return String.format(
                Locale.ROOT, value >= 100 ? "%,.0f" : value >= 10 ? "%.1f" : value >= 0.01 ? "%.2f" : "%.4f", value);
    }

    public String line() {
        return String.format(
                Locale.ROOT, "%s\t%s\t%s\t%.4f\t%.4f\t%.3f", runtime, work, with, nanos, deviation, garbage);
    }

    /** Returns what was measured. */
    List<String> key() {
        return List.of(runtime, work, with);
    }

    private static String work(BenchmarkParams params) {
        String classAndMethod = params.getBenchmark().replaceAll(".*\\.(\\w+\\.\\w+)", "$1");
        return params.getParamsKeys().stream()
                .filter(key -> !key.equals("with"))
                .map(key -> " " + params.getParam(key))
                .collect(Collectors.joining("", classAndMethod, ""));
    }
}
