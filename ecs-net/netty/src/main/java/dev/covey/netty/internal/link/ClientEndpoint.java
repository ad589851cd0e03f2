package dev.covey.netty.internal.link;

import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A client's transport, for any protocol. */
public final class ClientEndpoint extends Endpoint implements ClientTransport {
    private final Dialer<?> dialer;
    private final NameResolver names;
    private final String host;
    private final int port;
    private final Set<Dialing> unsettled = new HashSet<>();
    private final Map<LinkDriver, Dialing> attempts = new HashMap<>();

    public ClientEndpoint(
            @Nullable EventLoops shared,
            Timeouts timeouts,
            Dialer<?> dialer,
            NameResolver names,
            String host,
            int port) {
        super(shared, timeouts, Integer.MAX_VALUE);
        this.dialer = dialer;
        this.names = names;
        this.host = host;
        this.port = port;
    }

    @Override
    public Link open() {
        Dialing dialing = new Dialing(this, dialer, host, port);
        execute(() -> {
            if (isClosing()) {
                dialing.fail(CLOSED_REASON);
            } else if (!dialing.link().isSettled()) {
                unsettled.add(dialing);
                resolve(dialing);
            }
        });
        if (isClosing()) {
            dialing.link().fail(CLOSED_REASON);
        }
        return dialing.link();
    }

    /** Looks the host up anew for each link, since a restarted server may have moved. */
    private void resolve(Dialing dialing) {
        InetAddress literal = NetUtil.createInetAddressFromIpAddressString(host);
        if (literal != null) {
            dialing.start(List.of(literal));
            return;
        }
        dialing.awaitAddresses();
        resolver().execute(() -> {
            try {
                List<InetAddress> addresses = names.resolve(host);
                execute(() -> dialing.start(addresses));
            } catch (UnknownHostException unknown) {
                execute(() -> dialing.fail("Cannot connect to " + dialing.link().peer() + ": the host is unknown."));
            }
        });
    }

    /** Starts to time an attempt, and reports its outcome to the dialing. */
    void begin(LinkDriver attempt, Dialing dialing) {
        add(attempt);
        attempts.put(attempt, dialing);
    }

    void forget(Dialing dialing) {
        unsettled.remove(dialing);
    }

    @Override
    void established(LinkDriver driver) {
        driver.link().establish();
        Objects.requireNonNull(attempts.remove(driver)).opened(driver);
    }

    @Override
    void remove(LinkDriver driver) {
        Dialing dialing = attempts.remove(driver);
        if (dialing != null) {
            // Later, because the next attempt joins a list that may be in use further up the stack.
            execute(() -> dialing.failed(driver));
        }
        super.remove(driver);
    }

    @Override
    void closeSockets(Runnable then) {
        List.copyOf(unsettled).forEach(dialing -> dialing.fail(CLOSED_REASON));
        then.run();
    }
}
