package dev.covey.bench.net;

import dev.covey.examples.netsim.Horde;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * What a second thread gives the horde's server, beside the most that it could give on this machine, which is what two
 * separate servers get done at once. They take turns in one JVM, as the speed of a shared machine drifts by more than that.
 */
public final class HordeThreads {
    private static final int WARM_TICKS = 1500;
    private static final int ROUNDS = 21;
    private static final int TICKS = 100;

    private HordeThreads() {}

    public static void main(String[] args) {
        Match alone = warm(1);
        ExecutorService elsewhere = Executors.newSingleThreadExecutor();
        Match neighbor = CompletableFuture.supplyAsync(() -> warm(1), elsewhere).join();
        Match shared = warm(2);
        double[] twoThreads = new double[ROUNDS];
        double[] twoServers = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            double oneThread = serve(alone);
            twoThreads[round] = serve(shared) / oneThread;
            CompletableFuture<Long> other = CompletableFuture.supplyAsync(() -> serve(neighbor), elsewhere);
            twoServers[round] = (serve(alone) + other.join()) / 4.0 / oneThread;
        }
        elsewhere.shutdown();
        System.out.printf(
                Locale.ROOT,
                "Time per tick against one thread: two threads %.2f, two separate servers %.2f%n",
                median(twoThreads),
                median(twoServers));
    }

    private static Match warm(int threads) {
        Match match = new Match("covey", Horde.SIDE, Horde.PLAYERS, Horde.ENEMIES, threads);
        match.bytesPerClientTick(WARM_TICKS);
        return match;
    }

    private static long serve(Match match) {
        long nanos = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            long start = System.nanoTime();
            match.serve();
            nanos += System.nanoTime() - start;
            match.runClients();
        }
        return nanos;
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }
}
