package dev.covey.bench.wide;

import dev.covey.bench.report.Measurement;
import dev.covey.bench.timing.FreshJvm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Compiles the wide game, and plays it in fresh JVMs with default flags, each library in turn. */
public final class ColdStart {
    private static final int RUNS = 5;

    /** Getting hot takes longest, and varies least. */
    private static final int HOT_RUNS = 3;

    private ColdStart() {}

    public static List<Measurement> measure() throws IOException {
        Path folder = Files.createTempDirectory("covey-wide");
        try {
            compile(folder);
            List<Run> covey = new ArrayList<>();
            List<Run> artemis = new ArrayList<>();
            for (int run = 0; run < RUNS; run++) {
                covey.add(play(folder, "Covey", run < HOT_RUNS));
                artemis.add(play(folder, "Artemis", run < HOT_RUNS));
                if (covey.get(run).get("checksum") != artemis.get(run).get("checksum")) {
                    throw new IllegalStateException("The wide game's checksums differ.");
                }
            }
            return summary(covey, artemis);
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    static void compile(Path folder) throws IOException {
        WideSource source = new WideSource();
        FreshJvm.tool(
                "javac",
                List.of(
                        "-J-XX:TieredStopAtLevel=1",
                        "-cp",
                        FreshJvm.classPath(),
                        "-processorpath",
                        FreshJvm.classPath(),
                        "-d",
                        folder.toString(),
                        Files.writeString(folder.resolve("Covey.java"), source.covey())
                                .toString(),
                        Files.writeString(folder.resolve("Artemis.java"), source.artemis())
                                .toString()));
    }

    private static Run play(Path folder, String game, boolean hot) throws IOException {
        String classPath = FreshJvm.classPath() + File.pathSeparator + folder;
        Map<String, Long> figures = new HashMap<>();
        for (String line : FreshJvm.tool(
                "java", List.of("-cp", classPath, WideRun.class.getName(), "wide." + game, String.valueOf(hot)))) {
            String[] words = line.split(" ", -1);
            figures.put(words[0], Long.valueOf(words[1]));
        }
        return new Run(figures);
    }

    private static List<Measurement> summary(List<Run> covey, List<Run> artemis) {
        List<Measurement> results = new ArrayList<>();
        for (String figure : List.of("first", "early", "worst", "hot")) {
            int runs = figure.equals("hot") ? HOT_RUNS : RUNS;
            results.add(median(figure, "covey", covey.subList(0, runs)));
            results.add(median(figure, "artemis", artemis.subList(0, runs)));
        }
        // The threads' times are shares of the hot tick, so they must come from the run that gave it.
        Run middle = covey.stream()
                .limit(HOT_RUNS)
                .sorted(Comparator.comparingLong(run -> run.get("hot")))
                .toList()
                .get(HOT_RUNS / 2);
        results.add(median("own", "covey", List.of(middle)));
        results.add(median("workers", "covey", List.of(middle)));
        return results;
    }

    private static Measurement median(String figure, String with, List<Run> runs) {
        return Measurement.median(
                "start " + figure,
                with,
                runs.stream().mapToDouble(run -> run.get(figure)).toArray(),
                Double.NaN);
    }

    private record Run(Map<String, Long> figures) {
        long get(String name) {
            return Objects.requireNonNull(figures.get(name), name);
        }
    }
}
