package dev.covey.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Brings the manual's main table and its chart up to date with a file of results. */
public final class Report {
    static final String PAGE = "benchmarks.md";
    static final String CHART = "benchmarks.svg";

    private static final String START = "<!-- report -->\n";
    private static final String END = "<!-- report end -->";

    private Report() {}

    public static void write(Results results, Path docs) throws IOException {
        String page = Files.readString(docs.resolve(PAGE));
        int start = page.indexOf(START);
        int end = page.indexOf(END);
        if (start < 0 || end < start) {
            throw new IOException(
                    docs.resolve(PAGE) + " has no place for the table. Add " + START.strip() + " and " + END + ".");
        }
        Files.writeString(
                docs.resolve(PAGE),
                page.substring(0, start) + START + new TargetTable(results).markdown() + page.substring(end));
        Files.writeString(docs.resolve(CHART), Chart.svg(results));
    }
}
