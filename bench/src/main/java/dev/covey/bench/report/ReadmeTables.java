package dev.covey.bench.report;

import dev.covey.bench.ordinary.Workload;
import dev.covey.bench.report.GameTargets.Pair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the README's tables: the ordinary game, some headlines, and every row in which a JVM library beats Covey. */
final class ReadmeTables {
    private static final String JDK = Results.JDKS.get(0);
    private static final int SHOWN_SIZE = 5000;
    private static final List<String> PEERS = List.of("artemis", "fleks");
    private static final List<String> HEADLINES =
            List.of("iterate 100,000", "particles", "big game", "spawn one by one", "spawn a batch");

    private final Results games;
    private final Results jmh;

    ReadmeTables(Results games, Results jmh) {
        this.games = games;
        this.jmh = jmh;
    }

    String markdown() {
        return """
                | A tick of 5,000 entities, in µs | Covey | Artemis-odb | Fleks | EnTT (C++) | Ratio | With 1,000 | With 100,000 | Crowded, at worst |
                |---|--:|--:|--:|--:|--:|--:|--:|--:|
                """
                + Stream.of(Workload.values()).map(this::ordinary).collect(Collectors.joining())
                + """

                | Work | Covey | Against | Its time | Ratio |
                |---|--:|---|--:|--:|
                """
                + GameTargets.START.stream()
                        .map(pair -> paired("120 systems: ", pair))
                        .collect(Collectors.joining())
                + paired("", GameTargets.GET)
                + GameTargets.ITERATE.stream()
                        .max(Comparator.comparing(pair -> games.share(JDK, pair.work(), List.of(pair.rival()))
                                .orElse(0.0)))
                        .map(pair -> paired("at worst: ", pair))
                        .orElseThrow()
                + Target.ALL.stream().map(this::headlineOrLoss).collect(Collectors.joining());
    }

    private String ordinary(Workload workload) {
        String work = GameTargets.work("fresh", workload, SHOWN_SIZE);
        List<String> cells = new ArrayList<>(List.of(describe(workload)));
        for (String with : List.of("covey", "artemis", "fleks", "entt")) {
            cells.add(games.best(with.equals("entt") ? "native" : JDK, work, List.of(with))
                    .map(Unit.MICROS::number)
                    .orElse(""));
        }
        for (int size : List.of(SHOWN_SIZE, 1000, 100_000)) {
            cells.add(ratio(games.share(JDK, GameTargets.work("fresh", workload, size), PEERS)));
        }
        cells.add(ratio(GameTargets.SIZES.stream()
                .flatMap(size -> games.share(JDK, GameTargets.work("crowded", workload, size), PEERS).stream())
                .max(Double::compare)));
        return Cells.row(cells);
    }

    private String paired(String prefix, Pair pair) {
        return games.find(JDK, pair.work(), "covey")
                .flatMap(own -> games.find(JDK, pair.work(), pair.rival())
                        .map(rival -> row(prefix + pair.label(), pair.unit(), own, rival)))
                .orElse("");
    }

    private String headlineOrLoss(Target target) {
        Optional<Measurement> fastest = Target.PEERS.stream()
                .flatMap(peer -> jmh.find(JDK, target.work(), target.alike(peer)).stream())
                .min(Comparator.comparingDouble(Measurement::nanos));
        return jmh.find(JDK, target.work(), target.covey())
                .flatMap(own -> fastest.filter(peer -> HEADLINES.contains(target.label()) || own.nanos() > peer.nanos())
                        .map(peer -> row(target.label(), Unit.NANOS, own, peer)))
                .orElse("");
    }

    private static String row(String label, Unit unit, Measurement own, Measurement rival) {
        return Cells.row(List.of(
                label,
                unit.text(own.nanos()),
                Cells.library(rival.with()),
                unit.text(rival.nanos()),
                Cells.ratio(own.nanos() / rival.nanos(), 1)));
    }

    private static String ratio(Optional<Double> share) {
        return share.map(found -> Cells.ratio(found, 1)).orElse("");
    }

    private static String describe(Workload workload) {
        return switch (workload) {
            case KINDS -> "move 1,024 kinds of entity";
            case CHASE -> "look up a target and chase it";
            case HITS -> "send damage as messages";
            case STATUS -> "add and remove an effect";
            case BULLETS -> "spawn and despawn bullets";
            case RARE -> "visit the 1% that have a tag";
            case CHANGED -> "visit the 1% that changed";
        };
    }
}
