package dev.covey.netty.internal.quic;

import dev.covey.netty.internal.link.LogText;
import dev.covey.netty.internal.link.ServerEndpoint;
import dev.covey.netty.internal.tls.Identity;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicServerCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import java.net.InetSocketAddress;
import java.util.Objects;

/** Opens a server's UDP socket. */
public final class QuicListener {
    /** All clients share the socket, and send at about the same moment. The system may grant less. */
    private static final int SOCKET_BUFFER_BYTES = 4 << 20;

    private static final int READ_BUFFER_BYTES = 1500;
    private static final int PACKETS_PER_READ = 256;

    private QuicListener() {}

    public static ChannelFuture bind(ServerEndpoint endpoint, InetSocketAddress address, Identity identity) {
        QuicSettings.requireAvailable();
        QuicSslContext tls = QuicSslContextBuilder.forServer(identity.key(), null, identity.chainArray())
                .applicationProtocols(QuicSettings.APPLICATION_PROTOCOL)
                .build();
        return new Bootstrap()
                .group(endpoint.loop())
                .channel(NioDatagramChannel.class)
                .option(ChannelOption.SO_RCVBUF, SOCKET_BUFFER_BYTES)
                .option(ChannelOption.SO_SNDBUF, SOCKET_BUFFER_BYTES)
                .option(
                        ChannelOption.RECVBUF_ALLOCATOR,
                        new FixedRecvByteBufAllocator(READ_BUFFER_BYTES).maxMessagesPerRead(PACKETS_PER_READ))
                .handler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel socket) {
                        socket.pipeline().addLast(new PacketFilter(), codec(endpoint, tls));
                    }
                })
                .bind(address);
    }

    private static ChannelHandler codec(ServerEndpoint endpoint, QuicSslContext tls) {
        return QuicSettings.apply(new QuicServerCodecBuilder())
                .sslContext(tls)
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
