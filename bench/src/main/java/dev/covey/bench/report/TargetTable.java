package dev.covey.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes the manual's main table. A cell holds a figure for each JDK. */
final class TargetTable {
    private static final List<String> COLUMNS = List.of("arrays", "artemis", "dominion", "ashley");

    private final Results results;

    TargetTable(Results results) {
        this.results = results;
    }

    String markdown() {
        return """
                | Work | Covey | Garbage | Arrays | Artemis | Dominion | Ashley | EnTT | Against | Ratio | Target |
                |---|--:|--:|--:|--:|--:|--:|--:|---|--:|--:|
                """ + Target.ALL.stream().map(this::row).collect(Collectors.joining());
    }

    private String row(Target target) {
        List<String> cells = new ArrayList<>(List.of(target.label(), nanos(target.work(), target.covey())));
        cells.add(
                perJdk(jdk -> results.find(jdk, target.work(), target.covey()).map(own -> Cells.whole(own.garbage()))));
        COLUMNS.forEach(library -> cells.add(nanos(target.work(), target.alike(library))));
        cells.add(results.find("native", target.work(), target.covey().replace("covey", "entt"))
                .map(entt -> Measurement.rounded(entt.nanos()))
                .orElse(""));
        cells.add(rival(target));
        cells.add(perJdk(jdk -> ratio(target, jdk)));
        cells.add(Cells.limit(target.limit()));
        return Cells.row(cells);
    }

    private String nanos(String work, String with) {
        return perJdk(jdk -> results.find(jdk, work, with).map(found -> Measurement.rounded(found.nanos())));
    }

    private String rival(Target target) {
        boolean hasColumn =
                COLUMNS.stream().map(target::alike).anyMatch(target.rival().contenders()::contains);
        return hasColumn
                ? target.rival().name()
                : target.rival().name() + ": "
                        + perJdk(jdk -> target.rivalNanos(results, jdk).map(Measurement::rounded));
    }

    private Optional<String> ratio(Target target, String jdk) {
        return target.share(results, jdk, target.rivalNanos(results, jdk))
                .map(share -> Cells.ratio(share, target.limit()));
    }

    private static String perJdk(Function<String, Optional<String>> figure) {
        List<Optional<String>> figures = Results.JDKS.stream().map(figure).toList();
        return figures.stream().allMatch(Optional::isEmpty)
                ? ""
                : figures.stream().map(each -> each.orElse("–")).collect(Collectors.joining(" / "));
    }
}
