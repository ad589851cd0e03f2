package dev.covey.bench.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A row of the manual's main table: some work, and the most that Covey's time for it should be, as a share of a rival's.
 *
 * @param covey the name of Covey's contender
 * @param limit the share, or NaN for a row that is there to inform
 */
record Target(String label, String work, String covey, Rival rival, double limit) {
    static final List<String> PEERS = List.of("artemis", "dominion", "ashley");

    private static final double NONE = Double.NaN;
    private static final Rival ARRAYS = Rival.of("arrays", "arrays");
    private static final Rival BEST = new Rival("best peer", work -> work, PEERS);
    private static final Rival CROWDED = Rival.of("Artemis", "artemis-crowded");

    static final List<Target> ALL = List.of(
            new Target("iterate 10,000", "Iterate.fresh 10000", ARRAYS, 1.1),
            new Target("iterate 100,000", "Iterate.fresh 100000", ARRAYS, 1.1),
            new Target("iterate 1,000,000", "Iterate.fresh 1000000", ARRAYS, 1.1),
            new Target("iterate over 64 tables", "Iterate.worn 100000 fragmented", ARRAYS, 1.1),
            new Target("iterate after churn", "Iterate.worn 100000 churned", ARRAYS, 1.1),
            new Target("spawn one by one", "Structure.spawn", BEST, 1 / 2.0),
            new Target("spawn a batch", "Structure.spawn", "covey-batch", BEST, 1 / 5.0),
            new Target("despawn and spawn", "Structure.despawnAndSpawn", BEST, 1 / 2.0),
            new Target("random get", "Structure.randomGet", BEST, 1),
            new Target("random get, by a query", "Structure.randomGet", "covey-query", BEST, 1),
            new Target("add and remove, sparse", "Structure.addAndRemove", "covey-sparse", BEST, 1 / 2.0),
            new Target("add and remove, table", "Structure.addAndRemove", Rival.of("Dominion", "dominion"), 1 / 3.0),
            new Target("add to all and remove", "Structure.addToAllAndRemove", BEST, 1 / 5.0),
            new Target("particles", "Scenarios.particles 100000", BEST, 1 / 3.0),
            new Target("big game", "Scenarios.bigGame 100000", BEST, NONE),
            new Target("crowded: iterate", "Iterate.fresh 100000", "covey-crowded", ARRAYS, NONE),
            new Target("crowded: spawn", "Structure.spawn", "covey-crowded", CROWDED, NONE),
            new Target("crowded: despawn and spawn", "Structure.despawnAndSpawn", "covey-crowded", CROWDED, NONE),
            new Target("crowded: get by a query", "Structure.randomGet", "covey-query-crowded", CROWDED, NONE),
            new Target(
                    "crowded: add and remove, sparse", "Structure.addAndRemove", "covey-sparse-crowded", CROWDED, NONE),
            new Target("crowded: particles", "Scenarios.particles 100000", "covey-crowded", CROWDED, NONE),
            new Target(
                    "a draw per entity",
                    "Randomness.drawPerEntity",
                    Rival.of("SplittableRandom", "splittable-random"),
                    1),
            new Target("a byte of ChaCha8", "Randomness.chaChaByte", Rival.of("Bouncy Castle", "bouncy-castle"), 1),
            new Target("10,000,000 entities", "Scaling.entities 10000000", Rival.TENTH, NONE),
            new Target("10,000 tables", "Scaling.tables 10000", Rival.TENTH, NONE),
            new Target("1,000 systems", "Scaling.systems 1000", Rival.TENTH, NONE));

    private Target(String label, String work, Rival rival, double limit) {
        this(label, work, "covey", rival, limit);
    }

    /** Returns the name under which another library was measured in the same conditions. */
    String alike(String library) {
        return covey.endsWith("-crowded") && PEERS.contains(library) ? library + "-crowded" : library;
    }

    Optional<Double> rivalNanos(Results results, String jdk) {
        return results.best(jdk, rival.work().apply(work), rival.contenders());
    }

    /** Returns Covey's time as a share of another. */
    Optional<Double> share(Results results, String jdk, Optional<Double> otherNanos) {
        return results.find(jdk, work, covey).flatMap(own -> otherNanos.map(other -> own.nanos() / other));
    }

    /** The fastest of some contenders, at work that follows from Covey's. */
    record Rival(String name, Function<String, String> work, List<String> contenders) {
        static final Rival TENTH =
                new Rival("a tenth as many", work -> work.substring(0, work.length() - 1), List.of("covey"));

        static Rival of(String name, String contender) {
            return new Rival(name, work -> work, List.of(contender));
        }
    }
}
