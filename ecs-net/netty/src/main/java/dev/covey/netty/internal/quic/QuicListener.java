package dev.covey.netty.internal.quic;

import dev.covey.netty.internal.link.LogText;
import dev.covey.netty.internal.link.ServerEndpoint;
import dev.covey.netty.internal.tls.Identity;
import dev.covey.netty.internal.tls.ServerContext;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.quic.BoringSSLContextOption;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicServerCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Opens a server's UDP sockets. */
public final class QuicListener {
    /** All clients share the socket, and send at about the same moment. The system may grant less. */
    private static final int SOCKET_BUFFER_BYTES = 4 << 20;

    private static final int PACKETS_PER_READ = 256;

    /**
     * Each new address of a client, as after a NAT rebinding, is a path, and quiche keeps as many paths as it takes connection
     * ids. It ignores packets from any further address.
     */
    private static final int MAX_PATHS = 256;

    private static final int RESET_TOKEN_BYTES = 16;
    private static final SecureRandom RANDOM = new SecureRandom();

    private QuicListener() {}

    public static ChannelFuture bind(
            ServerEndpoint endpoint, InetSocketAddress address, Supplier<Identity> identity, LocalAddresses local)
            throws IOException {
        QuicSettings.requireAvailable();
        ServerContext<QuicSslContext> tls = new ServerContext<>(identity, QuicListener::tls);
        if (!address.getAddress().isAnyLocalAddress()) {
            return bootstrap(endpoint, tls).channel(NioDatagramChannel.class).bind(address);
        }
        return AddressSockets.bind(endpoint.loop(), address, local, bound -> {
            ChannelFactory<Channel> factory = () -> new NioDatagramChannel(bound);
            return bootstrap(endpoint, tls).channelFactory(factory).register().channel();
        });
    }

    private static QuicSslContext tls(Identity identity) {
        QuicSslContextBuilder builder = QuicSslContextBuilder.forServer(identity.key(), null, identity.chainArray())
                .applicationProtocols(QuicSettings.APPLICATION_PROTOCOL);
        if (identity.key().getAlgorithm().startsWith("Ed")) {
            // Netty looks only for RSA and EC keys unless it is told.
            builder.option(BoringSSLContextOption.SERVER_KEY_TYPES, Map.of("ECDHE_ECDSA", "EdDSA"));
        }
        return builder.build();
    }

    private static Bootstrap bootstrap(ServerEndpoint endpoint, ServerContext<QuicSslContext> tls) {
        return new Bootstrap()
                .group(endpoint.loop())
                .option(ChannelOption.SO_RCVBUF, SOCKET_BUFFER_BYTES)
                .option(ChannelOption.SO_SNDBUF, SOCKET_BUFFER_BYTES)
                .option(
                        ChannelOption.RECVBUF_ALLOCATOR,
                        new FixedRecvByteBufAllocator(QuicSettings.READ_BUFFER_BYTES)
                                .maxMessagesPerRead(PACKETS_PER_READ))
                .handler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel socket) {
                        socket.pipeline().addLast(new PacketFilter(), codec(endpoint, tls));
                    }
                });
    }

    /**
     * Netty derives the same spare connection id again and again, at every packet, until it has as many as the client asked for.
     * With a token that differs quiche refuses the first repeat, so a client cannot multiply that work by {@link #MAX_PATHS}.
     */
    private static ByteBuffer randomResetToken() {
        byte[] token = new byte[RESET_TOKEN_BYTES];
        RANDOM.nextBytes(token);
        return ByteBuffer.wrap(token);
    }

    private static ChannelHandler codec(ServerEndpoint endpoint, ServerContext<QuicSslContext> tls) {
        return QuicSettings.apply(new QuicServerCodecBuilder())
                .sslEngineProvider(connection -> tls.current().newEngine(connection.alloc()))
                .activeConnectionIdLimit(MAX_PATHS)
                .resetTokenGenerator(id -> randomResetToken())
                .connectionIdAddressGenerator(RetryTokens.CONNECTION_IDS)
                .tokenHandler(new RetryTokens(System::nanoTime, endpoint::admits))
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel connection) {
                        InetSocketAddress client =
                                (InetSocketAddress) Objects.requireNonNull(connection.remoteSocketAddress());
                        QuicDriver driver = new QuicDriver(endpoint, LogText.address(client));
                        driver.attach(connection);
                        endpoint.begin(driver, client.getAddress());
                        connection.pipeline().addLast(driver);
                    }
                })
                .build();
    }
}
