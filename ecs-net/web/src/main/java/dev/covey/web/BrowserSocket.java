package dev.covey.web;

import dev.covey.ecs.error.Ranges;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import dev.covey.web.internal.link.BrowserLink;
import dev.covey.web.internal.link.NetworkActivity;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * A client's transport over the browser's WebSocket. The server must list the page's origin in its {@code ServerOptions}.
 *
 * <pre>{@code
 * App app = new App().addPlugins(new ClientPlugin(BrowserSocket.connect("wss://example.org:7777")));
 * BrowserLoop.start(app);
 * }</pre>
 */
public final class BrowserSocket implements ClientTransport {
    private final String url;
    private final long timeoutNanos;
    private final List<BrowserLink> links = new ArrayList<>();
    private boolean closed;

    private BrowserSocket(String url, long timeoutNanos) {
        this.url = url;
        this.timeoutNanos = timeoutNanos;
        NetworkActivity.addTransport();
    }

    /**
     * Makes a client of the server at a {@code wss://} or {@code ws://} address. Nothing is sent until a link opens, and an
     * unreachable server shows later, in {@link Link#closeReason}.
     */
    public static BrowserSocket connect(String url) {
        return connect(url, Duration.ofSeconds(10));
    }

    /** Makes a client that waits this long, from 500 ms to a day, for a link to open or a silent server. The default is 10 seconds. */
    public static BrowserSocket connect(String url, Duration timeout) {
        if (!url.startsWith("wss://") && !url.startsWith("ws://")) {
            throw new IllegalArgumentException(
                    "The address \"" + url + "\" must start with wss://, or with ws:// for a server that has no TLS.");
        }
        return new BrowserSocket(
                url,
                Ranges.within("timeout", timeout, Duration.ofMillis(500), Duration.ofDays(1))
                        .toNanos());
    }

    @Override
    public Link open() {
        return dial(url);
    }

    /** Opens a link to another {@code host:port}, with this transport's scheme and path. */
    @Override
    public Link open(String address) {
        int host = url.indexOf("//") + 2;
        int path = url.indexOf('/', host);
        return dial(url.substring(0, host) + address + (path < 0 ? "" : url.substring(path)));
    }

    private Link dial(String target) {
        if (closed) {
            throw new IllegalStateException("The transport is closed. Make another with BrowserSocket.connect.");
        }
        links.removeIf(link -> link.closeReason().isPresent());
        BrowserLink link = BrowserLink.dial(target, timeoutNanos);
        links.add(link);
        return link;
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    @Override
    public void flush() {
        links.forEach(BrowserLink::flush);
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            links.forEach(BrowserLink::close);
            NetworkActivity.removeTransport();
        }
    }
}
