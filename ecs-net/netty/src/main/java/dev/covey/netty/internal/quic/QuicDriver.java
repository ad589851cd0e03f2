package dev.covey.netty.internal.quic;

import dev.covey.netty.internal.link.CloseCode;
import dev.covey.netty.internal.link.Endpoint;
import dev.covey.netty.internal.link.FlowControl;
import dev.covey.netty.internal.link.LinkDriver;
import dev.covey.netty.internal.link.LogText;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicConnectionCloseEvent;
import io.netty.handler.codec.quic.QuicConnectionPathStats;
import io.netty.handler.codec.quic.QuicDatagramExtensionEvent;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.net.PortUnreachableException;
import org.jspecify.annotations.Nullable;

/** Drives a link over one QUIC connection. */
@SuppressWarnings("FutureReturnValueIgnored") // A connection's end arrives as an event.
class QuicDriver extends LinkDriver {
    private int maxSegmentBytes;
    private int activePathIndex;

    QuicDriver(Endpoint endpoint, String peer) {
        super(endpoint, peer);
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        if (maxSegmentBytes >= FlowControl.MAX_SEGMENT_BYTES) {
            establish();
        } else {
            abort(new IOException("the other side takes datagrams of " + maxSegmentBytes + " bytes, and "
                    + FlowControl.MAX_SEGMENT_BYTES + " are needed"));
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        try {
            if (message instanceof ByteBuf segment) {
                receive(segment);
            }
        } finally {
            ReferenceCountUtil.release(message);
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof QuicDatagramExtensionEvent datagrams) {
            maxSegmentBytes = datagrams.maxLength();
        } else if (event instanceof QuicConnectionCloseEvent close) {
            // Later, because Netty reports this before the datagrams of the same packet.
            context.executor().execute(() -> closedByPeer(close));
        }
    }

    private void closedByPeer(QuicConnectionCloseEvent close) {
        if (CloseCode.isKnown(close.error())) {
            abort(CloseCode.reason(close.error()));
        } else {
            abort(new IOException("the other side gave up with QUIC error 0x" + Integer.toHexString(close.error())));
        }
    }

    @Override
    protected Object wrap(ByteBuf segment) {
        return segment;
    }

    /**
     * Closes with a transport error and not an application's. Before the handshake is confirmed, quiche can answer the latter
     * with handshake packets without end, and Netty's close then never returns.
     */
    @Override
    protected void sayFarewell(Channel open, CloseCode why) {
        ((QuicChannel) open).close(/* applicationClose= */ false, why.code(), Unpooled.EMPTY_BUFFER);
    }

    /** One congestion window is in flight, and one more covers the wait for the other game's tick. */
    @Override
    protected long pathWindow(Channel open) {
        QuicConnectionPathStats path = activePath((QuicChannel) open);
        return path == null ? 0 : 2 * path.cwnd();
    }

    /** Finds the path in use, which is another after the peer's address has changed. */
    private @Nullable QuicConnectionPathStats activePath(QuicChannel connection) {
        QuicConnectionPathStats path =
                connection.collectPathStats(activePathIndex).getNow();
        if (path != null && path.active()) {
            return path;
        }
        for (int index = 0; ; index++) {
            path = connection.collectPathStats(index).getNow();
            if (path == null || path.active()) {
                activePathIndex = index;
                return path;
            }
        }
    }

    @Override
    protected String explain(@Nullable Throwable failure) {
        if (failure == null) {
            return "no answer. The server is down or busy, or the network blocks UDP; then use WebSocket.";
        }
        return failure instanceof PortUnreachableException
                ? "the server is unreachable, as nothing listens on that UDP port."
                : "the handshake failed: " + LogText.cause(failure) + ".";
    }
}
