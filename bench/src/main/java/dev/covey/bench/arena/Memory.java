package dev.covey.bench.arena;

import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufAllocatorMetricProvider;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What this process holds after a full collection.
 *
 * @param directBytes Netty's pool and the JDK's direct buffers; on some JDKs the latter include the former
 * @param residentBytes all that the system has given it, which includes QUIC's native library; 0 except on Linux
 */
record Memory(long heapBytes, long directBytes, long residentBytes, int threads) {
    static final String COLUMNS = "Heap, MB | Direct, MB | Resident, MB | Threads |";
    static final String RULES = "--:|--:|--:|--:|";

    static Memory measure() {
        long heap = Long.MAX_VALUE;
        // The serial collector leaves some garbage in place in three full collections out of four.
        for (int i = 0; i < 4; i++) {
            System.gc();
            heap = Math.min(
                    heap,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        long buffers = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum();
        long pooled = ByteBufAllocator.DEFAULT instanceof ByteBufAllocatorMetricProvider pool
                ? pool.metric().usedDirectMemory()
                : 0;
        return new Memory(
                heap,
                buffers + pooled,
                resident(),
                ManagementFactory.getThreadMXBean().getThreadCount());
    }

    /** Returns the end of a table's row. */
    String cells() {
        return String.format(
                Locale.ROOT,
                "%.2f | %.2f | %.0f | %d |",
                heapBytes / 1e6,
                directBytes / 1e6,
                residentBytes / 1e6,
                threads);
    }

    private static long resident() {
        try (Stream<String> status = Files.lines(Path.of("/proc/self/status"))) {
            return status.filter(line -> line.startsWith("VmRSS:"))
                    .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException notLinux) {
            return 0;
        }
    }
}
