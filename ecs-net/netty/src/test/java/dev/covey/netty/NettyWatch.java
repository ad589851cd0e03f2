package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBufAllocator;
import io.netty.util.ResourceLeakDetector;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Fails a test that leaves a thread behind or makes Netty warn, and a class whose tests leak a buffer. */
public final class NettyWatch implements AfterEachCallback, AfterAllCallback {
    private static final Logger NETTY = Logger.getLogger("io.netty");
    private static final Queue<String> WARNINGS = new ConcurrentLinkedQueue<>();

    static {
        ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.PARANOID);
        NETTY.setUseParentHandlers(false);
        NETTY.addHandler(new Handler() {
            @Override
            public void publish(LogRecord entry) {
                if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
                    WARNINGS.add(entry.getMessage() + " " + entry.getThrown());
                }
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
    }

    @Override
    public void afterEach(ExtensionContext context) {
        assertThat(takeWarnings()).isEmpty();
        assertThat(threads()).isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        assertThat(leaks()).isEmpty();
    }

    static List<String> threads() {
        return Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(name -> name.startsWith("covey-net") || name.contains("EventExecutor"))
                .toList();
    }

    /** Netty reports a collected buffer at the next allocation. The second round waits out the first's reference queueing. */
    static List<String> leaks() {
        for (int round = 0; round < 2; round++) {
            java.lang.ref.ReferenceQueue<Object> queue = new java.lang.ref.ReferenceQueue<>();
            WeakReference<Object> marker = new WeakReference<>(new Object(), queue);
            System.gc();
            Rig.await("a collection", () -> queue.poll() == marker);
        }
        ByteBufAllocator.DEFAULT.directBuffer(1).release();
        return takeWarnings();
    }

    private static List<String> takeWarnings() {
        return Stream.generate(WARNINGS::poll).takeWhile(Objects::nonNull).toList();
    }
}
