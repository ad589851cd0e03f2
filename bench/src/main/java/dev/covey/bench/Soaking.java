package dev.covey.bench;

import dev.covey.ecs.App;
import dev.covey.ecs.replay.SnapshotRing;
import dev.covey.ecs.save.Saves;
import dev.covey.examples.swarm.Swarm;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.Set;

/**
 * Runs the swarm for a long time, and checks that it keeps nothing. Creatures are born and die, every 32nd tick is rolled
 * back, and now and then a short-lived app takes over a save and has to agree.
 */
public final class Soaking {
    private static final int CREATURES = 2000;
    private static final int THREADS = 4;
    private static final int ROLLBACK_EVERY = 32;
    private static final int ROLLBACK_TICKS = 8;
    private static final int TWIN_EVERY = 1000;
    private static final int REPORTS = 10;
    private static final long ALLOWED_GROWTH_BYTES = 1 << 20;

    private Soaking() {}

    /** Takes the number of ticks, or nothing for a million. */
    public static void main(String[] args) {
        if (!staysFlat(args.length == 0 ? 1_000_000 : Long.parseLong(args[0]), System.out)) {
            System.exit(1);
        }
    }

    static boolean staysFlat(long ticks, PrintStream out) {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        long[] heap = new long[REPORTS];
        try (App app = Swarm.create(1, CREATURES).threads(THREADS);
                SnapshotRing ring = new SnapshotRing(app, ROLLBACK_TICKS)) {
            for (int report = 0; report < REPORTS; report++) {
                while (app.tickCount() < ticks * (report + 1) / REPORTS) {
                    step(app, ring);
                }
                System.gc();
                heap[report] =
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
                out.printf(
                        Locale.ROOT,
                        "tick=%d alive=%d died=%d heap_kib=%d threads=%d%n",
                        app.tickCount(),
                        app.world().entityCount(),
                        app.world().resource(Swarm.Census.class).died(),
                        heap[report] / 1024,
                        startedSince(before));
            }
        }
        // The first report is left out, as the population and the buffers are still growing then.
        long growth = heap[REPORTS - 1] - heap[1];
        long leaked = startedSince(before);
        out.println("heap_growth_kib=" + growth / 1024 + " leaked_threads=" + leaked);
        return growth < ALLOWED_GROWTH_BYTES && leaked == 0;
    }

    private static void step(App app, SnapshotRing ring) {
        app.tick();
        if (app.tickCount() % ROLLBACK_EVERY == 0) {
            long digest = app.digest();
            ring.resimulate(ROLLBACK_TICKS);
            requireDigest(digest, app);
        }
        if (app.tickCount() % TWIN_EVERY == 0) {
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            Saves.write(ring.snapshotAt(ring.oldestTick()), save);
            try (App twin = Swarm.create(1, CREATURES).threads(THREADS)) {
                Saves.load(twin, new ByteArrayInputStream(save.toByteArray()));
                while (twin.tickCount() < app.tickCount()) {
                    twin.tick();
                }
                requireDigest(app.digest(), twin);
            }
        }
    }

    private static void requireDigest(long expected, App app) {
        if (app.digest() != expected) {
            throw new IllegalStateException("Tick " + app.tickCount() + " came out differently the second time.");
        }
    }

    private static long startedSince(Set<Thread> before) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !before.contains(thread))
                .count();
    }
}
