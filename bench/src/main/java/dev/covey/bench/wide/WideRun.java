package dev.covey.bench.wide;

import dev.covey.bench.timing.WarmUp;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/**
 * Plays a generated game in a fresh JVM, and prints a name and a number on each line. Until the early ticks are over
 * it uses no lambda, stream or formatter, as that would pay for what the library may need.
 */
public final class WideRun {
    private static final int EARLY_TICKS = 120;
    private static final long FRAME_NANOS = 1_000_000_000 / 60;
    private static final int HOT_TICKS = 2000;

    private WideRun() {}

    /** Takes the game's class, and whether to go on until it is hot. */
    public static void main(String[] args) throws ReflectiveOperationException, InterruptedException {
        long start = System.nanoTime();
        WideGame game = Class.forName(args[0])
                .asSubclass(WideGame.class)
                .getConstructor()
                .newInstance();
        game.tick();
        long first = System.nanoTime() - start;
        long total = 0;
        long worst = 0;
        for (int tick = 0; tick < EARLY_TICKS; tick++) {
            long before = System.nanoTime();
            game.tick();
            long spent = System.nanoTime() - before;
            total += spent;
            worst = Math.max(worst, spent);
            TimeUnit.NANOSECONDS.sleep(FRAME_NANOS - spent);
        }
        print("first", first);
        print("early", total / EARLY_TICKS);
        print("worst", worst);
        print("checksum", game.checksum());
        if (Boolean.parseBoolean(args[1])) {
            playHot(game);
        }
    }

    private static void playHot(WideGame game) {
        WarmUp.untilQuiet(game::tick);
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long workers = workerNanos(threads);
        long own = threads.getCurrentThreadCpuTime();
        long start = System.nanoTime();
        for (int tick = 0; tick < HOT_TICKS; tick++) {
            game.tick();
        }
        long spent = System.nanoTime() - start;
        print("own", (threads.getCurrentThreadCpuTime() - own) / HOT_TICKS);
        print("workers", (workerNanos(threads) - workers) / HOT_TICKS);
        print("hot", spent / HOT_TICKS);
    }

    private static long workerNanos(ThreadMXBean threads) {
        return Arrays.stream(threads.dumpAllThreads(false, false, 0))
                .filter(thread -> thread.getThreadName().startsWith("covey-worker"))
                .mapToLong(ThreadInfo::getThreadId)
                .map(threads::getThreadCpuTime)
                .sum();
    }

    private static void print(String name, long value) {
        System.out.println(name + " " + value);
    }
}
