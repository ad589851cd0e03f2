package dev.covey.cluster.internal.setup;

import dev.covey.ecs.error.CoveyException;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** Finds ports on loopback for processes that have yet to start. */
public final class FreePorts {
    // Below those that systems hand out by themselves, one of which could be taken while a member is down.
    private static final int FIRST = 10_000;
    private static final int LAST = 32_000;
    private static final int ATTEMPTS = 100;

    private FreePorts() {}

    /** Returns the first of so many in a row, which are free for both TCP and UDP. */
    public static int find(int count) {
        return ThreadLocalRandom.current()
                .ints(ATTEMPTS, FIRST, LAST - count)
                .filter(first -> IntStream.range(first, first + count).allMatch(FreePorts::isFree))
                .findFirst()
                .orElseThrow(() -> new CoveyException(
                        "There are no " + count + " free ports in a row from " + FIRST + " to " + LAST + "."));
    }

    private static boolean isFree(int port) {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        try (ServerSocket tcp = new ServerSocket(port, 1, loopback);
                DatagramSocket udp = new DatagramSocket(port, loopback)) {
            return tcp.isBound() && udp.isBound();
        } catch (IOException taken) {
            return false;
        }
    }
}
