package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NetsimTest {
    @Test
    void bodiesCostNoMoreThanTheirTargets() {
        Map<String, Double> figures =
                netsim("--scene", "bodies", "--clients", "1", "--loss", "0", "--ticks", "900", "--seed", "7");
        assertThat(figures).containsEntry("compared", 901.0 * 7).containsEntry("mismatches", 0.0);
        assertThat(figures.get("bits_per_changed_body")).isBetween(20.0, 55.0);
        assertThat(figures.get("kbit_per_s_at_rest")).isBetween(1.0, 15.0);
    }

    @Test
    void lossCostsTheHordeLittleAndLeavesItExact() {
        Map<String, Double> lossless = netsim("--scene", "horde", "--clients", "4", "--ticks", "200");
        Map<String, Double> lossy = netsim("--scene", "horde", "--clients", "4", "--ticks", "200", "--loss", "0.1");
        assertThat(lossy).containsEntry("mismatches", 0.0);
        assertThat(lossy.get("compared")).isGreaterThan(1000);
        assertThat(lossy.get("bytes_to_clients") / lossless.get("bytes_to_clients"))
                .isBetween(1.0, 1.3);
    }

    @Test
    void aBadFlagIsNamed() {
        Launch launch = Launch.of("netsim", "--loss", "NaN");
        assertThat(launch.code()).isEqualTo(2);
        assertThat(launch.err()).contains("--loss must be from 0 to 0.9");
    }

    private static Map<String, Double> netsim(String... flags) {
        Launch launch =
                Launch.of(Stream.concat(Stream.of("netsim"), Stream.of(flags)).toArray());
        assertThat(launch.code()).as(launch.err()).isZero();
        return launch.out()
                .lines()
                .map(line -> line.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> Double.valueOf(pair[1])));
    }
}
