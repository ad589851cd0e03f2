package dev.covey.bench.links;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Each of 256 clients sends a datagram and gets it back. The time is per client, for both sides together. */
@State(Scope.Thread)
public class Links {
    private static final int CLIENTS = 256;
    private static final long POLL_NANOS = 100_000;
    private static final long LOST_NANOS = TimeUnit.SECONDS.toNanos(10);

    @Param({"udp", "quic", "websocket", "plain_websocket", "simulated"})
    public String with = "";

    private @Nullable BareUdp udp;
    private @Nullable Crowd crowd;

    @Setup
    public void connect() throws IOException {
        udp = with.equals("udp") ? new BareUdp(CLIENTS) : null;
        crowd = udp == null ? new Crowd(with, CLIENTS) : null;
    }

    @Benchmark
    @OperationsPerInvocation(CLIENTS)
    public void echo() throws IOException {
        if (crowd == null) {
            Objects.requireNonNull(udp).round();
            return;
        }
        long start = System.nanoTime();
        crowd.send();
        int missing = CLIENTS;
        while (true) {
            crowd.echo();
            missing -= crowd.receive();
            if (missing == 0) {
                return;
            }
            if (System.nanoTime() - start > LOST_NANOS) {
                throw new IllegalStateException(missing + " datagrams were lost. Allow larger socket buffers.");
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
    }

    @TearDown
    public void close() throws IOException {
        if (udp != null) {
            udp.close();
        }
        if (crowd != null) {
            crowd.close();
        }
    }
}
