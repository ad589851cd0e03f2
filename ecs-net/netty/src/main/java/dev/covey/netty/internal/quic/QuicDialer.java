package dev.covey.netty.internal.quic;

import dev.covey.netty.internal.link.Dialer;
import dev.covey.netty.internal.link.Endpoint;
import dev.covey.netty.internal.tls.Verifier;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.handler.codec.quic.BoringSSLContextOption;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicClientCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.codec.quic.QuicSslEngine;
import java.net.InetSocketAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets up a client's QUIC links, each on a UDP socket of its own. */
@SuppressWarnings("FutureReturnValueIgnored") // Listeners get the results.
public final class QuicDialer implements Dialer<QuicDialer.Driver> {
    /** BoringSSL's own list leaves out P-521 and Ed25519. */
    private static final List<String> SIGNATURE_ALGORITHMS = List.of(
            "ecdsa_secp256r1_sha256",
            "ecdsa_secp384r1_sha384",
            "ecdsa_secp521r1_sha512",
            "ed25519",
            "rsa_pss_rsae_sha256",
            "rsa_pss_rsae_sha384",
            "rsa_pss_rsae_sha512",
            "rsa_pkcs1_sha256",
            "rsa_pkcs1_sha384",
            "rsa_pkcs1_sha512");

    private final QuicSslContext tls;
    private final Verifier verifier;
    private final String host;
    private final ChannelFactory<ClientSocket> sockets;

    public QuicDialer(QuicSslContext tls, Verifier verifier, String host, ChannelFactory<ClientSocket> sockets) {
        this.tls = tls;
        this.verifier = verifier;
        this.host = host;
        this.sockets = sockets;
    }

    /** Returns a context to share, since its native memory is freed only when it is collected. */
    public static QuicSslContext tls(Verifier verifier) {
        QuicSettings.requireAvailable();
        return QuicSslContextBuilder.forClient()
                .trustManager(verifier)
                .option(BoringSSLContextOption.SIGNATURE_ALGORITHMS, SIGNATURE_ALGORITHMS.toArray(String[]::new))
                .endpointIdentificationAlgorithm("HTTPS")
                .applicationProtocols(QuicSettings.APPLICATION_PROTOCOL)
                .build();
    }

    @Override
    public Driver newDriver(Endpoint endpoint, String peer) {
        return new Driver(endpoint, peer);
    }

    @Override
    public void dial(Endpoint endpoint, Driver driver, InetSocketAddress server) {
        ChannelFuture connected = new Bootstrap()
                .group(endpoint.loop())
                .channelFactory(sockets)
                .disableResolver()
                .handler(new SocketErrors(driver))
                .connect(server, source(server));
        connected.addListener(done -> {
            if (done.isSuccess()) {
                driver.handshake(connected.channel(), server);
            } else {
                driver.abort(done.cause());
            }
        });
    }

    /** On loopback a client sends from the address that it sends to, which {@link AddressSockets} could not learn otherwise. */
    private static @Nullable InetSocketAddress source(InetSocketAddress server) {
        return server.getAddress().isLoopbackAddress() ? new InetSocketAddress(server.getAddress(), 0) : null;
    }

    /** A client's driver, which knows why a certificate was refused. */
    public final class Driver extends QuicDriver {
        private @Nullable QuicSslEngine engine;
        private boolean heardFromServer;

        private Driver(Endpoint endpoint, String peer) {
            super(endpoint, peer);
        }

        private void handshake(Channel socket, InetSocketAddress server) {
            if (!isSettingUp()) {
                socket.close();
                return;
            }
            attach(socket);
            engine = Verifier.isTlsName(host)
                    ? tls.newEngine(socket.alloc(), host, server.getPort())
                    : tls.newEngine(socket.alloc());
            verifier.expect(engine, host);
            socket.pipeline()
                    .addFirst(QuicSettings.apply(new QuicClientCodecBuilder())
                            .sslEngineProvider(connection -> engine)
                            .build());
            QuicChannel.newBootstrap(socket)
                    .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 0)
                    .handler(new ChannelInitializer<QuicChannel>() {
                        @Override
                        protected void initChannel(QuicChannel connection) {
                            attach(connection);
                            connection
                                    .closeFuture()
                                    .addListener(closed -> socket.eventLoop().execute(socket::close));
                            connection.pipeline().addLast(Driver.this);
                        }
                    })
                    .remoteAddress(server)
                    .connect()
                    .addListener(done -> {
                        if (!done.isSuccess()) {
                            // Later, because Netty goes on using the connection after it has reported this.
                            socket.eventLoop().execute(() -> abort(done.cause()));
                        }
                    });
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            heardFromServer = true;
            super.channelRead(context, message);
        }

        /** Until the server has confirmed the handshake, a farewell would go under keys that it has already dropped. */
        @Override
        protected boolean isReadyForFarewell() {
            return heardFromServer;
        }

        @Override
        protected String explain(@Nullable Throwable failure) {
            return verifier.refusal(engine).orElseGet(() -> super.explain(failure));
        }
    }

    /** Anyone can forge an ICMP error, and a route may come back, so an error ends only a link that is still being set up. */
    private static final class SocketErrors extends ChannelInboundHandlerAdapter {
        private final Driver driver;

        SocketErrors(Driver driver) {
            this.driver = driver;
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            if (driver.isSettingUp()) {
                driver.abort(failure);
            }
        }
    }
}
