package dev.covey.netty.internal.websocket;

import dev.covey.netty.internal.link.CloseCode;
import dev.covey.netty.internal.link.Endpoint;
import dev.covey.netty.internal.link.FlowControl;
import dev.covey.netty.internal.link.LinkDriver;
import dev.covey.netty.internal.link.LogText;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.ssl.NotSslRecordException;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.ReferenceCountUtil;
import java.net.ConnectException;
import java.net.SocketException;
import java.nio.channels.ClosedChannelException;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.stream.Stream;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.TrustManager;
import org.jspecify.annotations.Nullable;

/** Drives a link over one WebSocket connection. Each side supplies its half of the HTTP upgrade. */
@SuppressWarnings("FutureReturnValueIgnored") // A connection's end arrives as an event.
abstract class WebSocketDriver extends LinkDriver {
    static final String SUBPROTOCOL = "covey.1";

    /** The JDK's default would keep 20,480 sessions of clients that have left. */
    static final int TLS_SESSIONS = 64;

    private static final long CLOSE_NOTIFY_MILLIS = 100;

    private boolean saidFarewell;

    WebSocketDriver(Endpoint endpoint, String peer) {
        super(endpoint, peer);
    }

    /** Returns TLS 1.2, and 1.3 where the platform has it. Android has it from version 10. */
    static List<String> tlsVersions() throws SSLException {
        try {
            // The default context would read the platform's authorities, which a server or a pinning client never
            // needs.
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(new KeyManager[0], new TrustManager[0], null);
            return Stream.of(context.getSupportedSSLParameters().getProtocols())
                    .filter(List.of("TLSv1.3", "TLSv1.2")::contains)
                    .toList();
        } catch (GeneralSecurityException failure) {
            throw new SSLException(failure);
        }
    }

    /** Takes a part of the other side's half of the upgrade, which stays the caller's to release. */
    abstract void upgrade(Channel channel, HttpObject message);

    /** Builds a channel's pipeline. */
    final void install(Channel channel, @Nullable SslHandler tls, ChannelHandler... http) {
        attach(channel);
        if (tls != null) {
            // The link's own time-out covers the whole handshake.
            tls.setHandshakeTimeoutMillis(0);
            tls.setCloseNotifyFlushTimeoutMillis(CLOSE_NOTIFY_MILLIS);
            channel.pipeline().addLast(tls);
        }
        channel.pipeline().addLast(http).addLast(new WebSocketFrameAggregator(FlowControl.MAX_SEGMENT_BYTES), this);
    }

    @Override
    public final void channelRead(ChannelHandlerContext context, Object message) {
        try {
            if (message instanceof BinaryWebSocketFrame frame) {
                receive(frame.content());
            } else if (message instanceof CloseWebSocketFrame close) {
                if (!saidFarewell) { // A browser takes a second close for a fault, and drops the code of the first.
                    context.writeAndFlush(close.retainedDuplicate());
                }
                abort(CloseCode.reason(close.statusCode()));
            } else if (message instanceof PingWebSocketFrame ping) {
                if (hear() && context.channel().isWritable()) {
                    context.writeAndFlush(new PongWebSocketFrame(ping.content().retain()));
                }
            } else if (message instanceof PongWebSocketFrame) {
                hear();
            } else if (!(message instanceof HttpObject http)) {
                close(CloseCode.MALFORMED, "The other side sent something other than a binary message.");
            } else if (isSettingUp()) {
                upgrade(context.channel(), http);
            }
        } finally {
            ReferenceCountUtil.release(message);
        }
    }

    @Override
    protected final Object wrap(ByteBuf segment) {
        return new BinaryWebSocketFrame(segment);
    }

    /** The peer closes the socket. Closing it here could reset the connection before the peer has read everything. */
    @Override
    protected final void sayFarewell(Channel open, CloseCode why) {
        saidFarewell = true;
        open.writeAndFlush(new CloseWebSocketFrame(why.code(), ""));
    }

    @Override
    protected final void throttle(Channel open) {
        open.config().setAutoRead(false);
    }

    /** TCP does not show its congestion window. */
    @Override
    protected final long pathWindow(Channel open) {
        return Long.MAX_VALUE;
    }

    @Override
    protected String explain(@Nullable Throwable failure) {
        if (failure == null) {
            return "no answer. The server is down or busy, or a firewall is in the way.";
        } else if (failure instanceof ConnectException) {
            return "the server is unreachable, as nothing listens on that TCP port.";
        } else if (failure.getCause() instanceof NotSslRecordException) {
            return "the server does not speak TLS. Use Protocol.PLAIN_WEBSOCKET if it is meant not to.";
        } else if (failure instanceof ClosedChannelException || failure instanceof SocketException) {
            return "the server hung up. It is busy, or only one of the two sides uses TLS.";
        }
        return "the handshake failed: " + LogText.cause(failure) + ".";
    }
}
