package dev.covey.web.internal.link;

import dev.covey.ecs.error.Ranges;
import dev.covey.net.transport.Link;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.MessageEvent;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.websocket.CloseEvent;
import org.teavm.jso.websocket.WebSocket;

/** A link over one WebSocket. It opens with the server's first segment, as a server that refuses it sends none. */
public final class BrowserLink implements Link {
    private static final String SUBPROTOCOL = "covey.1";
    private static final long KEEP_ALIVE_NANOS = 150_000_000;
    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final byte[] NO_DATAGRAM = {};

    private final String url;
    private final long timeoutNanos;
    private final @Nullable WebSocket socket;
    private final SegmentFlow flow = new SegmentFlow();
    private long heardNanos = System.nanoTime();
    private long sentNanos = heardNanos;
    private boolean upgraded;
    private boolean established;
    private @Nullable String closeReason;

    private BrowserLink(String url, long timeoutNanos, @Nullable WebSocket socket) {
        this.url = url;
        this.timeoutNanos = timeoutNanos;
        this.socket = socket;
    }

    public static BrowserLink dial(String url, long timeoutNanos) {
        WebSocket socket = openIfAllowed(url, SUBPROTOCOL);
        BrowserLink link = new BrowserLink(url, timeoutNanos, socket);
        if (socket == null) {
            link.end(CloseReasons.forbidden(url));
        } else {
            socket.setBinaryType("arraybuffer");
            socket.onOpen(event -> link.upgraded = true);
            socket.onMessage(link::onMessage);
            socket.onClose(link::onClose);
        }
        return link;
    }

    @Override
    public boolean isOpen() {
        return established && closeReason == null;
    }

    @Override
    public Optional<String> closeReason() {
        if (closeReason == null && System.nanoTime() - heardNanos > timeoutNanos) {
            long millis = timeoutNanos / NANOS_PER_MILLI;
            end(
                    established
                            ? "The link timed out: nothing came from " + url + " for " + millis + " ms."
                            : "Cannot connect to " + url + " in " + millis
                                    + " ms: no answer. The server is down or busy, or a firewall is in the way.");
        }
        return Optional.ofNullable(closeReason);
    }

    @Override
    public int writableBytes() {
        return isOpen() ? flow.writableBytes() : 0;
    }

    @Override
    public void send(byte[] datagram, int length) {
        Ranges.within("length", length, 1, Math.min(datagram.length, MAX_DATAGRAM_BYTES));
        if (flow.hasRoomFor(length)) {
            write(datagram, length);
        }
    }

    @Override
    public int receive(byte[] into) {
        return flow.receive(into);
    }

    @Override
    public String peer() {
        return url;
    }

    /** Tells the server of room that has come free, or that this side is still there. Datagrams leave as they are sent. */
    public void flush() {
        if (flow.hasNews() || System.nanoTime() - sentNanos > KEEP_ALIVE_NANOS) {
            write(NO_DATAGRAM, 0);
        }
    }

    @Override
    public void close() {
        end("The link was closed on this side.");
    }

    private void write(byte[] datagram, int length) {
        if (socket != null && isOpen()) {
            socket.send(Int8Array.copyFromJavaArray(flow.wrap(datagram, length)));
            sentNanos = System.nanoTime();
        }
    }

    private void onMessage(MessageEvent event) {
        int size = byteLength(event.getData());
        if (size < SegmentFlow.HEADER_BYTES || size > SegmentFlow.MAX_SEGMENT_BYTES) {
            end("The other side sent something other than a binary message of " + SegmentFlow.HEADER_BYTES + " to "
                    + SegmentFlow.MAX_SEGMENT_BYTES + " bytes.");
        } else if (closeReason == null) {
            established = true;
            heardNanos = System.nanoTime();
            flow.accept(new Int8Array(event.getDataAsArray()).copyToJavaArray());
            flush();
        }
        NetworkActivity.announce();
    }

    private void onClose(CloseEvent event) {
        end(
                upgraded
                        ? CloseReasons.afterOpening(event.getCode(), origin())
                        : CloseReasons.beforeOpening(url, origin()));
        NetworkActivity.announce();
    }

    // The browser still delivers what was sent before the close.
    private void end(String reason) {
        if (closeReason == null) {
            closeReason = reason;
            if (socket != null) {
                socket.close(CloseReasons.CLOSED);
            }
        }
    }

    @JSBody(
            params = {"url", "protocol"},
            script = "try { return new WebSocket(url, protocol); } catch (refusal) { return null; }")
    private static native @Nullable WebSocket openIfAllowed(String url, String protocol);

    @JSBody(params = "data", script = "return data instanceof ArrayBuffer ? data.byteLength : -1;")
    private static native int byteLength(JSObject data);

    @JSBody(script = "return globalThis.origin;")
    private static native String origin();
}
