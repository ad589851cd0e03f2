package dev.covey.netty.internal.websocket;

import dev.covey.netty.internal.link.Dialer;
import dev.covey.netty.internal.link.Endpoint;
import dev.covey.netty.internal.link.FlowControl;
import dev.covey.netty.internal.tls.Verifier;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshaker;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshakerFactory;
import io.netty.handler.codec.http.websocketx.WebSocketVersion;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.SslProvider;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Sets up a client's WebSocket links. */
@SuppressWarnings("FutureReturnValueIgnored") // Listeners get the results.
public final class WebSocketDialer implements Dialer<WebSocketDialer.Driver> {
    private static final int MAX_RESPONSE_BYTES = 8192;

    /** What a client with TLS needs. It can be shared. */
    public record Tls(SslContext context) {
        public static Tls of(Verifier verifier) {
            try {
                SslContext context = SslContextBuilder.forClient()
                        .sslProvider(SslProvider.JDK)
                        .protocols(WebSocketDriver.tlsVersions())
                        .sessionCacheSize(WebSocketDriver.TLS_SESSIONS)
                        .trustManager(verifier)
                        .endpointIdentificationAlgorithm("HTTPS")
                        .build();
                return new Tls(context);
            } catch (SSLException failure) {
                throw new UncheckedIOException("Cannot set up TLS.", failure);
            }
        }
    }

    private final @Nullable Tls tls;
    private final String host;
    private final URI uri;

    public WebSocketDialer(@Nullable Tls tls, String host, int port, String path) {
        this.tls = tls;
        this.host = host;
        this.uri = URI.create((tls == null ? "ws://" : "wss://") + NetUtil.toSocketAddressString(host, port) + path);
    }

    @Override
    public Driver newDriver(Endpoint endpoint, String peer) {
        return new Driver(endpoint, peer);
    }

    @Override
    public void dial(Endpoint endpoint, Driver driver, InetSocketAddress server) {
        new Bootstrap()
                .group(endpoint.loop())
                .channel(NioSocketChannel.class)
                .disableResolver()
                .option(ChannelOption.TCP_NODELAY, true)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 0)
                .handler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        SslHandler handler =
                                tls == null ? null : tls.context().newHandler(channel.alloc(), host, server.getPort());
                        driver.install(
                                channel, handler, new HttpClientCodec(), new HttpObjectAggregator(MAX_RESPONSE_BYTES));
                    }
                })
                .connect(server)
                .addListener(done -> {
                    if (!done.isSuccess()) {
                        driver.abort(done.cause());
                    }
                });
    }

    /** Netty takes the Host header from the URI, which finds no host in a name with an underscore. */
    private HttpHeaders headers() {
        return uri.getHost() == null
                ? new DefaultHttpHeaders().set(HttpHeaderNames.HOST, uri.getRawAuthority())
                : EmptyHttpHeaders.INSTANCE;
    }

    /** A client's half of the upgrade. */
    public final class Driver extends WebSocketDriver {
        private final WebSocketClientHandshaker handshaker = WebSocketClientHandshakerFactory.newHandshaker(
                uri,
                WebSocketVersion.V13,
                SUBPROTOCOL,
                /* allowExtensions= */ false,
                headers(),
                FlowControl.MAX_SEGMENT_BYTES,
                /* performMasking= */ true,
                /* allowMaskMismatch= */ false,
                /* forceCloseTimeoutMillis= */ -1,
                /* absoluteUpgradeUrl= */ false,
                /* generateOriginHeader= */ false);

        private Driver(Endpoint endpoint, String peer) {
            super(endpoint, peer);
        }

        @Override
        public void channelActive(ChannelHandlerContext context) {
            handshaker.handshake(context.channel());
        }

        @Override
        void upgrade(Channel channel, HttpObject message) {
            if (message.decoderResult().isFailure()) {
                abort(new IOException(
                        "the answer is not HTTP. Check the port, and that both sides use TLS or neither"));
            } else {
                handshaker.finishHandshake(channel, (FullHttpResponse) message);
                establish();
            }
        }

        @Override
        protected String explain(@Nullable Throwable failure) {
            return Verifier.refusalBehind(failure).orElseGet(() -> super.explain(failure));
        }
    }
}
