package dev.covey.netty.internal.link;

import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A client's transport, for any protocol. */
public final class ClientEndpoint extends Endpoint implements ClientTransport {
    private final Dialer<?> dialer;
    private final String host;
    private final int port;

    public ClientEndpoint(@Nullable EventLoops shared, Timeouts timeouts, Dialer<?> dialer, String host, int port) {
        super(shared, timeouts, Integer.MAX_VALUE);
        this.dialer = dialer;
        this.host = host;
        this.port = port;
    }

    @Override
    public Link open() {
        return open(dialer);
    }

    private <D extends LinkDriver> Link open(Dialer<D> typed) {
        D driver = typed.newDriver(this, NetUtil.toSocketAddressString(host, port));
        execute(() -> {
            if (!isClosing() && driver.isSettingUp()) {
                add(driver);
                resolve(driver, address -> typed.dial(this, driver, new InetSocketAddress(address, port)));
            } else {
                driver.link().end(CLOSED_REASON);
            }
        });
        if (isClosing()) {
            driver.link().end(CLOSED_REASON);
        }
        return driver.link();
    }

    /** Looks the host up anew for each link, since a restarted server may have moved. */
    private void resolve(LinkDriver driver, Consumer<InetAddress> then) {
        InetAddress literal = NetUtil.createInetAddressFromIpAddressString(host);
        if (literal != null) {
            then.accept(literal);
            return;
        }
        resolver().execute(() -> {
            try {
                InetAddress address = InetAddress.getAllByName(host)[0];
                execute(() -> {
                    if (driver.isSettingUp()) {
                        then.accept(address);
                    }
                });
            } catch (UnknownHostException unknown) {
                execute(() -> driver.abort("Cannot connect to " + driver.link().peer() + ": the host is unknown."));
            }
        });
    }

    @Override
    void established(LinkDriver driver) {
        driver.link().establish();
    }

    @Override
    void closeSockets(Runnable then) {
        then.run();
    }
}
