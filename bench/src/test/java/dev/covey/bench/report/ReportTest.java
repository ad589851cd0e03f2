package dev.covey.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final Path ROOT = Path.of("..");

    @Test
    void theManualAndTheReadmeShowTheRecordedResults(@TempDir Path copy) throws IOException {
        for (Path file : List.of(Report.PAGE, Report.README, Report.JMH_RESULTS, Report.GAME_RESULTS)) {
            Files.createDirectories(copy.resolve(file).getParent());
            Files.copy(ROOT.resolve(file), copy.resolve(file));
        }
        Report.write(copy);
        for (Path file : List.of(Report.PAGE, Report.README, Report.CHART)) {
            assertThat(Files.readString(ROOT.resolve(file))).isEqualTo(Files.readString(copy.resolve(file)));
        }
    }

    @Test
    void aNewRecordingOfAGameReplacesTheOld(@TempDir Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("games.tsv"));
        Results.replace(file, List.of(hits("covey", 9000), hits("artemis", 2000)));
        Results.replace(file, List.of(hits("covey", 1000)));
        assertThat(Files.readAllLines(file))
                .containsExactly(
                        hits("covey", 1000).line(), hits("artemis", 2000).line());
    }

    @Test
    void theManualMarksAMissedTargetAndTheReadmeALossToAnyPeer() {
        Results missed = new Results(Stream.of(hits("covey", 900), hits("artemis", 1000), hits("fleks", 2000)));
        Results lost = new Results(Stream.of(hits("covey", 500), hits("artemis", 1000), hits("fleks", 250)));
        Results none = new Results(Stream.empty());
        assertThat(new GameTables(missed).ordinary())
                .contains("| 5,000 | 0.90 | 8 | 1.00 | 2.00 |  | **0.90** | – | 0.80 |");
        assertThat(new GameTables(lost).ordinary()).doesNotContain("**");
        assertThat(new ReadmeTables(missed, none).markdown()).doesNotContain("**");
        assertThat(new ReadmeTables(lost, none).markdown()).contains("| 0.50 | 1.00 | 0.25 |  | **2.00** |");
    }

    @Test
    void theReadmeShowsAMinorRowOnlyIfCoveyLosesIt() {
        Results jmh = new Results(Stream.of(
                new Measurement("17", "Structure.randomGet", "covey", 5, 0, 0),
                new Measurement("17", "Structure.randomGet", "covey-query", 20, 0, 0),
                new Measurement("17", "Structure.randomGet", "dominion", 10, 0, 0)));
        assertThat(new ReadmeTables(new Results(Stream.empty()), jmh).markdown())
                .contains("| random get, by a query | 20.0 ns | Dominion | 10.0 ns | **2.00** |")
                .doesNotContain("| random get |");
    }

    @Test
    void aRatioIsOfTheMedianToTheFastestPeerAndAMissIsBold() {
        Results results = new Results(Stream.of(
                spawn("17", "covey", 99),
                spawn("17", "covey", 30),
                spawn("17", "covey", 10),
                spawn("17", "artemis", 100),
                spawn("17", "dominion", 50),
                spawn("25", "covey", 20),
                spawn("25", "artemis", 80)));
        assertThat(new TargetTable(results).markdown())
                .contains(
                        "| spawn one by one | 30.0 / 20.0 | 8 / 8 |  | 100 / 80.0 | 50.0 / – |  |  | best peer | **0.60** / 0.25 | 0.50 |");
        assertThat(Chart.svg(results)).contains(">1.67<", ">4.00<").doesNotContain("random get");
    }

    private static Measurement hits(String with, double nanos) {
        return new Measurement("17", "fresh hits 5000", with, nanos, 1, 8);
    }

    private static Measurement spawn(String jdk, String with, double nanos) {
        return Measurement.parse(new Measurement(jdk, "Structure.spawn", with, nanos, 1, 8).line());
    }
}
