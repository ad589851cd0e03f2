package dev.covey.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Brings the tables of the manual and the README, and the chart, up to date with the recorded results. */
public final class Report {
    public static final Path JMH_RESULTS = Path.of("bench", "results.tsv");
    public static final Path GAME_RESULTS = Path.of("bench", "games.tsv");

    static final Path README = Path.of("README.md");
    static final Path PAGE = Path.of("docs", "benchmarks.md");
    static final Path CHART = Path.of("docs", "benchmarks.svg");

    private Report() {}

    /** Takes the root of the repository. */
    public static void write(Path root) throws IOException {
        Results jmh = Results.read(root.resolve(JMH_RESULTS));
        Results games = Results.read(root.resolve(GAME_RESULTS));
        GameTables tables = new GameTables(games);
        fill(root.resolve(PAGE), "ordinary", tables.ordinary());
        fill(root.resolve(PAGE), "start", tables.start());
        fill(root.resolve(PAGE), "single", tables.single());
        fill(root.resolve(PAGE), "report", new TargetTable(jmh).markdown());
        fill(root.resolve(README), "report", new ReadmeTables(games, jmh).markdown());
        Files.writeString(root.resolve(CHART), Chart.svg(jmh));
    }

    private static void fill(Path file, String place, String markdown) throws IOException {
        String opening = "<!-- " + place + " -->\n";
        String closing = "<!-- " + place + " end -->";
        String page = Files.readString(file);
        int start = page.indexOf(opening);
        int end = page.indexOf(closing);
        if (start < 0 || end < start) {
            throw new IOException(file + " has no place for a table. Add " + opening.strip() + " and " + closing + ".");
        }
        Files.writeString(file, page.substring(0, start) + opening + markdown + page.substring(end));
    }
}
