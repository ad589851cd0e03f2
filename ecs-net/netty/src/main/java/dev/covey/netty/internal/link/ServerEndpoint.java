package dev.covey.netty.internal.link;

import dev.covey.net.transport.Link;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** A server's transport, for any protocol. It decides who may start a handshake, and who may stay. */
public final class ServerEndpoint extends Endpoint {
    /** How a protocol opens its socket. A failure may be thrown, or be the future's. */
    public interface Binder {
        ChannelFuture bind() throws IOException;
    }

    /** A handshake this old gives way to a new one when there is no room for both. */
    private static final long STALLED_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final ServerLimits limits;
    private final TokenBucket handshakeRate;
    private final AddressQuotas quotas;
    private final Map<LinkDriver, InetAddress> addresses = new HashMap<>();
    private final Set<LinkDriver> handshaking = new LinkedHashSet<>();
    private final Queue<Link> arrivals = new ConcurrentLinkedQueue<>();
    private final AtomicInteger connections = new AtomicInteger();
    private final LongAdder refusals = new LongAdder();
    private volatile int handshakes;
    private volatile @Nullable Channel socket;

    public ServerEndpoint(@Nullable EventLoops shared, Timeouts timeouts, ServerLimits limits) {
        super(shared, timeouts, limits.datagramsPerSecond());
        this.limits = limits;
        this.handshakeRate = new TokenBucket(limits.handshakesPerSecond(), System.nanoTime());
        this.quotas = new AddressQuotas(limits.connectionsPerAddress(), System.nanoTime());
    }

    /** Opens the listening socket, and returns its address. A failure closes this endpoint. */
    public InetSocketAddress listen(InetSocketAddress address, Binder bind) {
        boolean listening = false;
        try {
            ChannelFuture bound = bind.bind().awaitUninterruptibly();
            if (!bound.isSuccess()) {
                throw cannotListen(address, bound.cause());
            }
            socket = bound.channel();
            listening = true;
            return new InetSocketAddress(
                    address.getAddress(), ((InetSocketAddress) bound.channel().localAddress()).getPort());
        } catch (IOException failure) {
            throw cannotListen(address, failure);
        } finally {
            if (!listening) {
                close();
            }
        }
    }

    private static UncheckedIOException cannotListen(InetSocketAddress address, Throwable cause) {
        String why = LogText.cause(cause);
        String advice = why.contains("in use")
                ? "the port is in use. Stop the program that has it, or choose another port."
                : why + ". Choose an address of this machine, and a port that this user may open.";
        return new UncheckedIOException(
                "Cannot listen on " + LogText.address(address) + ": " + advice,
                cause instanceof IOException known ? known : new IOException(cause));
    }

    /** Returns whether an address, which has shown that it is real, may start a handshake now. */
    public boolean admits(InetAddress address) {
        long now = System.nanoTime();
        boolean admitted = !isClosing() && quotas.allows(address, now) && handshakeRate.take(now) && makeRoom(now);
        if (!admitted) {
            refusals.increment();
        }
        return admitted;
    }

    /** Starts to count and time a handshake that was admitted. */
    public void begin(LinkDriver driver, InetAddress address) {
        add(driver);
        addresses.put(driver, address);
        quotas.add(address);
        handshaking.add(driver);
        handshakes = handshaking.size();
    }

    /** Counts a client that its protocol has turned away. */
    public void countRefusal() {
        refusals.increment();
    }

    private boolean makeRoom(long nowNanos) {
        if (handshaking.size() < limits.handshakes()) {
            return true;
        }
        LinkDriver oldest = handshaking.iterator().next();
        if (nowNanos - oldest.startedNanos() < STALLED_NANOS) {
            return false;
        }
        endHandshake(oldest);
        oldest.abort("The handshake stalled.");
        return true;
    }

    private void endHandshake(LinkDriver driver) {
        handshaking.remove(driver);
        handshakes = handshaking.size();
    }

    @Override
    void established(LinkDriver driver) {
        if (connections.get() >= limits.connections()) {
            refusals.increment();
            driver.close(CloseCode.FULL, "The server is full.");
            return;
        }
        endHandshake(driver);
        connections.incrementAndGet();
        driver.link().establish();
        arrivals.add(driver.link());
    }

    @Override
    void remove(LinkDriver driver) {
        quotas.remove(Objects.requireNonNull(addresses.remove(driver)));
        endHandshake(driver);
        if (driver.link().wasEstablished()) {
            arrivals.remove(driver.link());
            connections.decrementAndGet();
        }
        super.remove(driver);
    }

    @Override
    void closeSockets(Runnable then) {
        Channel open = socket;
        if (open == null) {
            then.run();
        } else {
            open.close().addListener(done -> then.run());
        }
    }

    public @Nullable Link accept() {
        return arrivals.poll();
    }

    public int connections() {
        return connections.get();
    }

    public int handshakes() {
        return handshakes;
    }

    public long refusals() {
        return refusals.sum();
    }
}
