package dev.covey.netty.internal.websocket;

import dev.covey.netty.internal.link.CloseCode;
import dev.covey.netty.internal.link.Endpoint;
import dev.covey.netty.internal.link.FlowControl;
import dev.covey.netty.internal.link.LogText;
import dev.covey.netty.internal.link.ServerEndpoint;
import dev.covey.netty.internal.tls.Identity;
import dev.covey.netty.internal.tls.ServerContext;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.function.Supplier;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Opens a server's TCP socket. */
@SuppressWarnings("FutureReturnValueIgnored") // A connection's end arrives as an event.
public final class WebSocketListener {
    private static final HttpDecoderConfig HTTP =
            new HttpDecoderConfig().setMaxInitialLineLength(2048).setMaxHeaderSize(8192);
    private static final WebSocketDecoderConfig FRAMES = WebSocketDecoderConfig.newBuilder()
            .maxFramePayloadLength(FlowControl.MAX_SEGMENT_BYTES)
            .build();

    private WebSocketListener() {}

    public static ChannelFuture bind(
            ServerEndpoint endpoint,
            InetSocketAddress address,
            @Nullable Supplier<Identity> identity,
            AllowedOrigins origins) {
        PageGate pages = new PageGate(endpoint, origins);
        ServerContext<SslContext> tls = identity == null ? null : new ServerContext<>(identity, WebSocketListener::tls);
        return new ServerBootstrap()
                .group(endpoint.loop())
                .channel(NioServerSocketChannel.class)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childHandler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel channel) {
                        InetSocketAddress client = channel.remoteAddress();
                        if (client == null || !endpoint.admits(client.getAddress())) {
                            channel.close();
                            return;
                        }
                        Driver driver = new Driver(endpoint, LogText.address(client), pages);
                        endpoint.begin(driver, client.getAddress());
                        driver.install(
                                channel,
                                tls == null ? null : tls.current().newHandler(channel.alloc()),
                                new HttpServerCodec(HTTP));
                    }
                })
                .bind(address);
    }

    private static SslContext tls(Identity identity) {
        try {
            return SslContextBuilder.forServer(identity.key(), identity.chain())
                    .sslProvider(SslProvider.JDK)
                    .protocols(WebSocketDriver.tlsVersions())
                    .sessionCacheSize(WebSocketDriver.TLS_SESSIONS)
                    .build();
        } catch (SSLException failure) {
            throw new UncheckedIOException("Cannot set up TLS with the server's certificate.", failure);
        }
    }

    /** A server's half of the upgrade. */
    private static final class Driver extends WebSocketDriver {
        private final PageGate pages;

        Driver(Endpoint endpoint, String peer, PageGate pages) {
            super(endpoint, peer);
            this.pages = pages;
        }

        @Override
        void upgrade(Channel channel, HttpObject message) {
            if (!(message instanceof HttpRequest request) || !isFromGame(request)) {
                reject(channel);
            } else if (pages.admits(request.headers().get(HttpHeaderNames.ORIGIN))) {
                shakeHands(channel, request);
                establish();
            } else if (pages.explainsRefusals()) {
                // A browser hides an HTTP status from its page, but not the code of a close.
                shakeHands(channel, request);
                close(CloseCode.UNLISTED_ORIGIN, "The page's origin is not listed.");
            } else {
                reject(channel);
            }
        }

        private void reject(Channel channel) {
            channel.writeAndFlush(new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.BAD_REQUEST));
            abort("The request was not a game's.");
        }

        private static void shakeHands(Channel channel, HttpRequest request) {
            FullHttpRequest whole = new DefaultFullHttpRequest(
                    request.protocolVersion(), request.method(), request.uri(), Unpooled.EMPTY_BUFFER);
            whole.headers().set(request.headers());
            new WebSocketServerHandshaker13(request.uri(), SUBPROTOCOL, FRAMES).handshake(channel, whole);
        }

        private static boolean isFromGame(HttpRequest request) {
            return request.decoderResult().isSuccess()
                    && request.headers().containsValue(HttpHeaderNames.SEC_WEBSOCKET_PROTOCOL, SUBPROTOCOL, false);
        }
    }
}
