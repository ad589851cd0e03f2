package dev.covey.bench;

import dev.covey.bench.contender.Contender;
import dev.covey.ecs.App;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/** Sizes, which need no timing: the heap that a world keeps, and the length of a save. */
final class Footprint {
    private static final int ENTITIES = 1_000_000;
    private static final int SAVED_ENTITIES = 100_000;

    private Footprint() {}

    static void print(PrintStream out) {
        out.printf("%n| Size | With | Bytes for each |%n|---|---|--:|%n");
        for (String name : List.of("covey", "arrays", "artemis", "dominion", "ashley")) {
            out.printf(Locale.ROOT, "| heap kept at 1,000,000 entities | %s | %.1f |%n", name, bytesKept(name));
        }
        printScaling(out, "entities", 10_000_000, Scaling::withEntities);
        printScaling(out, "tables", 10_000, Scaling::withTables);
        printScaling(out, "systems", 1_000, Scaling::withSystems);
        for (String name : List.of("covey", "kryo")) {
            out.printf(
                    Locale.ROOT,
                    "| save of 100,000 entities | %s | %.1f |%n",
                    name,
                    (double) Saving.sizeWith(name, SAVED_ENTITIES) / SAVED_ENTITIES);
        }
    }

    private static void printScaling(PrintStream out, String things, int most, IntFunction<App> build) {
        build.apply(most / 10).close(); // Loads the classes, whose static data would otherwise count.
        for (int count : List.of(most / 10, most)) {
            long before = heapInUse();
            App app = build.apply(count);
            double each = (double) (heapInUse() - before) / count;
            app.close();
            out.printf(Locale.ROOT, "| heap kept by an app of %,d %s | covey | %,.1f |%n", count, things, each);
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
