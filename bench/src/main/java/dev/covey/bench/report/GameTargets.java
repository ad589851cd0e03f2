package dev.covey.bench.report;

import dev.covey.bench.ordinary.Workload;
import java.util.List;
import java.util.Locale;

/** The rows that the {@code games} command measures, and the most that Covey's time should be as a share of a rival's. */
public final class GameTargets {
    public static final List<Integer> SIZES = List.of(1000, 5000, 100_000);
    public static final List<String> HEAPS = List.of("256m", "1g", "2g", "4g");

    static final List<Pair> START = List.of(
            new Pair("from the start to the end of the first tick", "start first", Unit.MILLIS, "artemis", 1),
            new Pair("mean tick in the first two seconds", "start early", Unit.MILLIS, "artemis", 1),
            new Pair("worst tick in the first two seconds", "start worst", Unit.MILLIS, "artemis", 1.5),
            new Pair("hot tick", "start hot", Unit.MILLIS, "artemis", 0.25));
    static final Pair GET = new Pair("`world.get`, crowded", "get", Unit.NANOS, "artemis", 1);
    static final Pair CHANGES = new Pair("300 changes among 100,000", "changes", Unit.MICROS, "covey-tenth", 1.5);
    static final List<Pair> ITERATE = HEAPS.stream()
            .map(heap -> new Pair(
                    "iterate, with a heap of " + heap.replaceAll("\\D", " $0B").toUpperCase(Locale.ROOT),
                    "heaps " + heap,
                    Unit.NANOS,
                    "arrays",
                    1.1))
            .toList();

    private GameTargets() {}

    /** Returns the target against Artemis-odb, or NaN for the smallest size, which is there to inform. */
    static double limit(Workload workload, int size) {
        if (size == SIZES.get(0)) {
            return Double.NaN;
        }
        return switch (workload) {
            case CHASE, BULLETS -> 0.5;
            case HITS -> 0.8;
            case KINDS, STATUS -> 1;
            case RARE -> 1.5;
            case CHANGED -> 2;
        };
    }

    public static String work(String part, Workload workload, int size) {
        return part + " " + workload.label() + " " + size;
    }

    /** Work that Covey and one rival do. */
    record Pair(String label, String work, Unit unit, String rival, double limit) {}
}
