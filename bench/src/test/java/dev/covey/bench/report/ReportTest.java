package dev.covey.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final Path DOCS = Path.of("..", "docs");

    @Test
    void theManualShowsTheRecordedResults(@TempDir Path copy) throws IOException {
        Files.copy(DOCS.resolve(Report.PAGE), copy.resolve(Report.PAGE));
        Report.write(Results.read(Path.of("results.tsv")), copy);
        assertThat(DOCS.resolve(Report.PAGE)).hasSameTextualContentAs(copy.resolve(Report.PAGE));
        assertThat(DOCS.resolve(Report.CHART)).hasSameTextualContentAs(copy.resolve(Report.CHART));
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

    private static Measurement spawn(String jdk, String with, double nanos) {
        return Measurement.parse(new Measurement(jdk, "Structure.spawn", with, nanos, 1, 8).line());
    }
}
