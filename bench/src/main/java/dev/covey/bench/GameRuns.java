package dev.covey.bench;

import dev.covey.bench.ordinary.Colony;
import dev.covey.bench.ordinary.Workload;
import dev.covey.bench.report.GameTargets;
import dev.covey.bench.report.Measurement;
import dev.covey.bench.report.RatioTable;
import dev.covey.bench.timing.FreshJvm;
import dev.covey.bench.wide.ColdStart;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The {@code games} command: the parts that are timed in interleaved rounds or from a cold start. */
final class GameRuns {
    static final String USAGE = """
            Usage: [record] games [PART...] [WORKLOAD...] [ENTITIES...] [entt=PROGRAM]
              parts:     fresh crowded start heaps changes get
              workloads: kinds chase hits status bullets rare changed
              entities:  1000 5000 100000
            Where none of a kind is named, all run. With entt=PROGRAM, only the parts that are named run.""";

    private static final List<String> PARTS = List.of("fresh", "crowded", "start", "heaps", "changes", "get");
    private static final String ENTT = "entt=";
    private static final int CHECKED_TICKS = 40;

    private final List<String> parts;
    private final List<Workload> workloads;
    private final List<Integer> sizes;
    private final List<String> enttPrograms;
    private final List<Measurement> results = new ArrayList<>();

    /** @throws IllegalArgumentException if a word is not one of {@link #USAGE}'s */
    GameRuns(List<String> words) {
        List<String> unused = new ArrayList<>(words);
        enttPrograms = words.stream()
                .filter(word -> word.startsWith(ENTT))
                .map(word -> word.substring(ENTT.length()))
                .toList();
        unused.removeIf(word -> word.startsWith(ENTT));
        boolean onlyEntt = !enttPrograms.isEmpty() && PARTS.stream().noneMatch(words::contains);
        parts = onlyEntt ? List.of() : take(unused, PARTS, part -> part);
        workloads = take(unused, List.of(Workload.values()), Workload::label);
        sizes = take(unused, GameTargets.SIZES, String::valueOf);
        if (!unused.isEmpty()) {
            throw new IllegalArgumentException("\"" + unused.get(0) + "\" is no part, workload or number of entities.");
        }
    }

    /** Prints the results as they come, and returns them. */
    List<Measurement> run() throws IOException {
        for (String part : parts) {
            switch (part) {
                case "fresh" -> fresh();
                case "crowded" -> crowded();
                case "start" -> keep(ColdStart.measure());
                case "heaps" -> heaps();
                default -> fork("1g", List.of(part));
            }
        }
        for (String program : enttPrograms) {
            for (Workload workload : workloads) {
                for (int size : sizes) {
                    entt(program, workload, size);
                }
            }
        }
        return results;
    }

    private void fresh() throws IOException {
        for (Workload workload : workloads) {
            for (int size : sizes) {
                fork("1g", List.of("fresh", String.valueOf(size), workload.name()));
            }
        }
    }

    /** The big game takes far longer than a row, so the workloads of one size share a JVM. */
    private void crowded() throws IOException {
        for (int size : sizes) {
            fork(
                    "1g",
                    Stream.concat(
                                    Stream.of("crowded", String.valueOf(size)),
                                    workloads.stream().map(Workload::name))
                            .toList());
        }
    }

    private void heaps() throws IOException {
        for (String heap : GameTargets.HEAPS) {
            fork(heap, List.of("heaps", heap));
        }
    }

    private void fork(String heap, List<String> row) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-Xms" + heap, "-Xmx" + heap, "-XX:+AlwaysPreTouch"));
        arguments.addAll(List.of("-cp", FreshJvm.classPath(), InterleavedRow.class.getName()));
        arguments.addAll(row);
        keep(FreshJvm.tool("java", arguments).stream().map(Measurement::parse).toList());
    }

    /** The program prints its checksum after some ticks, and then its measurement. */
    private void entt(String program, Workload workload, int size) throws IOException {
        List<String> lines =
                FreshJvm.run(List.of(program, workload.label(), String.valueOf(size), String.valueOf(CHECKED_TICKS)));
        Colony covey = Colony.of("covey", workload, size);
        for (int tick = 0; tick < CHECKED_TICKS; tick++) {
            covey.tick();
        }
        if (lines.size() != 2 || !lines.get(0).equals(String.valueOf(covey.checksum()))) {
            throw new IOException(program + " should print the checksum " + covey.checksum() + " and a measurement for "
                    + workload.label() + " " + size + ", but printed " + lines + ".");
        }
        keep(List.of(Measurement.parse(lines.get(1))));
    }

    private void keep(List<Measurement> measurements) {
        RatioTable.printLines(measurements, System.out);
        results.addAll(measurements);
    }

    /** Removes the words that name choices, and returns those choices, or all if there are none. */
    private static <T> List<T> take(List<String> words, List<T> choices, Function<T, String> name) {
        List<T> named = choices.stream()
                .filter(choice -> words.contains(name.apply(choice)))
                .toList();
        words.removeAll(named.stream().map(name).toList());
        return named.isEmpty() ? choices : named;
    }
}
