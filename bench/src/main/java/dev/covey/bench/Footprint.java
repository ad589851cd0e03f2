package dev.covey.bench;

import dev.covey.bench.contender.Contender;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;

/** Sizes, which need no timing: the heap that a world keeps, and the length of a save. */
final class Footprint {
    private static final int ENTITIES = 1_000_000;
    private static final int SAVED_ENTITIES = 100_000;

    private Footprint() {}

    static void print(PrintStream out) {
        out.printf("%n| Size | With | Bytes per entity |%n|---|---|--:|%n");
        for (String name : List.of("covey", "arrays", "artemis", "dominion", "ashley")) {
            out.printf(Locale.ROOT, "| heap kept at 1,000,000 entities | %s | %.1f |%n", name, bytesKept(name));
        }
        for (String name : List.of("covey", "kryo")) {
            out.printf(
                    Locale.ROOT,
                    "| save of 100,000 entities | %s | %.1f |%n",
                    name,
                    (double) Saving.sizeWith(name, SAVED_ENTITIES) / SAVED_ENTITIES);
        }
    }

    private static double bytesKept(String name) {
        try (Contender contender = Contender.named(name)) {
            long before = heapInUse();
            contender.spawn(ENTITIES);
            contender.move();
            contender.spawn(name.equals("arrays") ? ENTITIES : 0); // Lets go of the benchmark's own handles.
            return (double) (heapInUse() - before) / ENTITIES; // Closing it afterwards keeps it reachable.
        }
    }

    private static long heapInUse() {
        System.gc();
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
