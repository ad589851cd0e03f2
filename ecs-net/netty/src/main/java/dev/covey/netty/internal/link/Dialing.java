package dev.covey.netty.internal.link;

import io.netty.util.NetUtil;
import io.netty.util.concurrent.Future;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Tries a server's addresses for one link, on the endpoint's loop. The next attempt starts when one fails or is slow, and a slow
 * one goes on beside it. All share the link's handshake time-out, and the first to open ends the others.
 */
final class Dialing {
    /** Long enough for a distant server's handshake, so that a server with two addresses seldom gets two. */
    private static final long HEAD_START_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final int MAX_ADDRESSES = 16;

    private final ClientEndpoint endpoint;
    private final Dialer<?> dialer;
    private final int port;
    private final ClientLink link;
    private final long startedNanos = System.nanoTime();
    private final Queue<InetAddress> untried = new ArrayDeque<>();
    private final List<LinkDriver> attempts = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private boolean severalAddresses;
    private @Nullable Future<?> timer;

    Dialing(ClientEndpoint endpoint, Dialer<?> dialer, String host, int port) {
        this.endpoint = endpoint;
        this.dialer = dialer;
        this.port = port;
        this.link = new ClientLink(NetUtil.toSocketAddressString(host, port), () -> endpoint.execute(this::finish));
    }

    ClientLink link() {
        return link;
    }

    /** Times the look-up of the name, which no attempt does yet. */
    void awaitAddresses() {
        long millis = endpoint.timeouts().handshake().toMillis();
        setTimer(
                remainingNanos(),
                () -> fail("Cannot connect to " + link.peer() + " in " + millis
                        + " ms: no answer to the look-up of its name."));
    }

    void start(List<InetAddress> addresses) {
        addresses.stream().distinct().limit(MAX_ADDRESSES).forEach(untried::add);
        severalAddresses = untried.size() > 1;
        tryNext();
    }

    void opened(LinkDriver attempt) {
        if (link.become(attempt.link())) {
            attempts.remove(attempt);
        }
        finish();
    }

    void failed(LinkDriver attempt) {
        attempts.remove(attempt);
        failures.add(attempt.link().closeReason().orElseThrow());
        if (attempts.isEmpty() && untried.isEmpty()) {
            fail(String.join(" ", failures));
        } else {
            tryNext();
        }
    }

    void fail(String reason) {
        link.fail(reason);
        finish();
    }

    private void tryNext() {
        if (endpoint.isClosing()) {
            fail(Endpoint.CLOSED_REASON);
        }
        cancelTimer();
        if (link.isSettled() || untried.isEmpty()) {
            return;
        }
        if (untried.size() > 1) {
            setTimer(Math.min(HEAD_START_NANOS, remainingNanos() / untried.size()), this::tryNext);
        }
        dial(dialer, untried.remove());
    }

    private <D extends LinkDriver> void dial(Dialer<D> typed, InetAddress address) {
        String peer = severalAddresses ? link.peer() + " at " + NetUtil.toAddressString(address) : link.peer();
        D attempt = typed.newDriver(endpoint, peer);
        attempt.startedNanos(startedNanos);
        attempts.add(attempt);
        endpoint.begin(attempt, this);
        typed.dial(endpoint, attempt, new InetSocketAddress(address, port));
    }

    /** Ends the attempts that are left, once the link is settled. */
    private void finish() {
        cancelTimer();
        endpoint.forget(this);
        List<LinkDriver> needless = List.copyOf(attempts);
        attempts.clear();
        needless.forEach(attempt -> attempt.link().close());
    }

    private long remainingNanos() {
        return startedNanos + endpoint.timeouts().handshake().toNanos() - System.nanoTime();
    }

    private void setTimer(long nanos, Runnable task) {
        timer = endpoint.loop().schedule(task, nanos, TimeUnit.NANOSECONDS);
    }

    private void cancelTimer() {
        if (timer != null) {
            timer.cancel(false);
        }
    }
}
