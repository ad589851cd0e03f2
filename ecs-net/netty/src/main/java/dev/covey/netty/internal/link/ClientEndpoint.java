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
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A client's transport, for any protocol. */
public final class ClientEndpoint extends Endpoint implements ClientTransport {
    private final NameResolver names;
    private final Destination home;
    private final Function<String, Destination> others;
    private final Set<Dialing> unsettled = new HashSet<>();
    private final Map<LinkDriver, Dialing> attempts = new HashMap<>();

    /** Makes a client of one server. {@code others} gives the way to any other, from its address. */
    public ClientEndpoint(
            @Nullable EventLoops shared,
            Timeouts timeouts,
            NameResolver names,
            Destination home,
            Function<String, Destination> others) {
        super(shared, timeouts, Integer.MAX_VALUE);
        this.names = names;
        this.home = home;
        this.others = others;
    }

    @Override
    public Link open() {
        return open(home);
    }

    @Override
    public Link open(String address) {
        return open(others.apply(address));
    }

    private Link open(Destination server) {
        Dialing dialing = new Dialing(this, server.dialer(), server.host(), server.port());
        execute(() -> {
            if (isClosing()) {
                dialing.fail(CLOSED_REASON);
            } else if (!dialing.link().isSettled()) {
                unsettled.add(dialing);
                resolve(server.host(), dialing);
            }
        });
        if (isClosing()) {
            dialing.link().fail(CLOSED_REASON);
        }
        return dialing.link();
    }

    /** Looks the host up anew for each link, since a restarted server may have moved. */
    private void resolve(String host, Dialing dialing) {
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
