package dev.covey.bench.report;

import dev.covey.bench.ordinary.Workload;
import dev.covey.bench.report.GameTargets.Pair;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the manual's leading tables. A cell holds a figure for each JDK that has been recorded. */
final class GameTables {
    private final Results results;
    private final List<String> jdks;

    GameTables(Results results) {
        this.results = results;
        jdks = Results.JDKS.stream().filter(results::has).toList();
    }

    String ordinary() {
        StringBuilder table = new StringBuilder(
                "Times are in µs and garbage in bytes, per tick, on JDK " + String.join(" / ", jdks) + ".\n\n");
        table.append("""
                | Work | Entities | Covey | Garbage | Artemis | Fleks | EnTT | Ratio | Crowded ratio | Target |
                |---|--:|--:|--:|--:|--:|--:|--:|--:|--:|
                """);
        for (Workload workload : Workload.values()) {
            for (int size : GameTargets.SIZES) {
                String work = GameTargets.work("fresh", workload, size);
                double limit = GameTargets.limit(workload, size);
                table.append(Cells.row(List.of(
                        size == GameTargets.SIZES.get(0) ? workload.label() : "",
                        Cells.whole(size),
                        time(work, "covey", Unit.MICROS::number),
                        garbage(work),
                        time(work, "artemis", Unit.MICROS::number),
                        time(work, "fleks", Unit.MICROS::number),
                        results.best("native", work, List.of("entt"))
                                .map(Unit.MICROS::number)
                                .orElse(""),
                        ratio(work, "artemis", limit),
                        ratio(GameTargets.work("crowded", workload, size), "artemis", limit),
                        Cells.limit(limit))));
            }
        }
        return table.toString();
    }

    String start() {
        return """
                | Work | Covey | Artemis | Ratio | Target |
                |---|--:|--:|--:|--:|
                """
                + GameTargets.START.stream()
                        .map(pair -> Cells.row(List.of(
                                pair.label(),
                                time(pair, "covey"),
                                time(pair, pair.rival()),
                                ratio(pair),
                                Cells.limit(pair.limit()))))
                        .collect(Collectors.joining())
                + "\nIn Covey's hot tick, the app's thread is on a core for %s of the time, and the worker for %s.\n"
                        .formatted(busy("start own"), busy("start workers"));
    }

    String single() {
        return """
                | Work | Covey | Garbage, bytes | Against | Its time | Ratio | Target |
                |---|--:|--:|---|--:|--:|--:|
                """
                + Stream.concat(GameTargets.ITERATE.stream(), Stream.of(GameTargets.CHANGES, GameTargets.GET))
                        .map(pair -> Cells.row(List.of(
                                pair.label(),
                                time(pair, "covey"),
                                garbage(pair.work()),
                                Cells.library(pair.rival()),
                                time(pair, pair.rival()),
                                ratio(pair),
                                Cells.limit(pair.limit()))))
                        .collect(Collectors.joining());
    }

    private String busy(String thread) {
        return perJdk(jdk -> results.find(jdk, thread, "covey")
                .flatMap(cpu -> results.find(jdk, "start hot", "covey")
                        .map(tick -> Cells.whole(100 * cpu.nanos() / tick.nanos()) + "%")));
    }

    private String time(Pair pair, String with) {
        return time(pair.work(), with, pair.unit()::text);
    }

    private String time(String work, String with, Function<Double, String> format) {
        return perJdk(
                jdk -> results.find(jdk, work, with).map(Measurement::nanos).map(format));
    }

    private String garbage(String work) {
        return perJdk(jdk -> results.find(jdk, work, "covey").map(own -> Cells.whole(own.garbage())));
    }

    private String ratio(Pair pair) {
        return ratio(pair.work(), pair.rival(), pair.limit());
    }

    private String ratio(String work, String rival, double limit) {
        return perJdk(jdk -> results.share(jdk, work, List.of(rival)).map(share -> Cells.ratio(share, limit)));
    }

    private String perJdk(Function<String, Optional<String>> figure) {
        return jdks.stream().map(jdk -> figure.apply(jdk).orElse("–")).collect(Collectors.joining(" / "));
    }
}
