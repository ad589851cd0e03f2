package dev.covey.examples.arena.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.cluster.LocalCluster;
import dev.covey.examples.arena.Arena;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The same bots on a plain server and on a cluster. It prints the costs, and only the long mode holds them to a time. */
class ClusterCostTest {
    private static final boolean IS_LONG = Boolean.getBoolean("cluster.long");
    private static final int BOTS = Integer.getInteger("cluster.bots", IS_LONG ? 26 : 2);
    private static final Duration WARM_UP = Duration.ofSeconds(IS_LONG ? 6 : 0);
    private static final Duration MEASURED = Duration.ofSeconds(IS_LONG ? 12 : 1);

    @Test
    void aClusterAddsAtMostOneTickOfDelay() {
        double plain = delayMillis(PlainNode.class, 1);
        double clustered = delayMillis(TrialNode.class, Trial.MEMBERS);
        if (IS_LONG) {
            assertThat(clustered - plain).isLessThanOrEqualTo(1000.0 / Arena.TICK_RATE);
        }
    }

    /** Returns the mean time from a bot's note to its receipt. */
    private static double delayMillis(Class<?> node, int members) {
        try (Trial trial = new Trial(node, members, BOTS, cluster -> {})) {
            trial.play(WARM_UP);
            List<Reading> readings = trial.members()
                    .mapToObj(member -> Reading.of(trial.cluster, member))
                    .toList();
            Testimony.Totals before = trial.testimony.totals();
            trial.play(MEASURED);
            Testimony.Totals after = trial.testimony.totals();
            double delay = (after.nanos() - before.nanos()) / 1e6 / (after.notes() - before.notes());
            System.out.printf(Locale.ROOT, "members=%d bots=%d delay_ms=%.1f%n", members, BOTS, delay);
            trial.members().forEach(member -> Reading.of(trial.cluster, member).printSince(readings.get(member)));
            trial.cluster
                    .output(0)
                    .lines()
                    .filter(line -> line.contains("snapshot: "))
                    .reduce((earlier, later) -> later)
                    .ifPresent(System.out::println);
            Verdict verdict = trial.finish();
            assertThat(verdict.isClean()).as("%s", verdict).isTrue();
            return delay;
        }
    }

    private record Reading(long nanos, Duration cpu, Map<String, String> health) {
        static Reading of(LocalCluster cluster, int member) {
            Duration cpu = cluster.process(member).info().totalCpuDuration().orElse(Duration.ZERO);
            return new Reading(System.nanoTime(), cpu, cluster.health(member));
        }

        void printSince(Reading start) {
            double seconds = (nanos - start.nanos) / 1e9;
            System.out.printf(
                    Locale.ROOT,
                    "  role=%s cores=%.3f log_bytes_per_second=%.0f commit_micros=%d%n",
                    health.getOrDefault("role", "plain"),
                    cpu.minus(start.cpu).toMillis() / 1e3 / seconds,
                    growth("position", start) / seconds,
                    growth("commit_micros", start) / Math.max(1, growth("commits", start)));
        }

        private long growth(String name, Reading start) {
            return Long.parseLong(health.getOrDefault(name, "0"))
                    - Long.parseLong(start.health.getOrDefault(name, "0"));
        }
    }
}
