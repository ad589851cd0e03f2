package dev.covey.netty.internal.quic;

import dev.covey.ecs.platform.Log;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.EventLoop;
import io.netty.channel.socket.DatagramPacket;
import io.netty.channel.socket.nio.NioDatagramChannel;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.channels.DatagramChannel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Serves a wildcard address with one socket for each address of the machine. A client takes answers only from the address that it
 * wrote to, and Java can neither tell a packet's destination nor choose an answer's source on a wildcard socket.
 *
 * <p>The wildcard socket, whose handler this is, serves nobody. A packet reaches it only if its address has no socket yet, so
 * it opens those that are missing, and the client's next try finds one.
 */
@SuppressWarnings("FutureReturnValueIgnored") // On its own loop, a UDP socket closes at once.
final class AddressSockets extends ChannelDuplexHandler {
    private static final Log LOG = Log.named("dev.covey.netty");
    private static final long SCAN_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /** Any local process can send from any of the millions of loopback addresses. */
    private static final int MAX_LOOPBACK_SOCKETS = 256;

    private final DatagramChannel wildcard;
    private final int port;
    private final LocalAddresses addresses;
    private final Function<DatagramChannel, Channel> serve;
    private final Map<InetAddress, Channel> sockets = new HashMap<>();
    private long scannedNanos;

    private AddressSockets(
            DatagramChannel wildcard, LocalAddresses addresses, Function<DatagramChannel, Channel> serve) {
        this.wildcard = wildcard;
        this.port = wildcard.socket().getLocalPort();
        this.addresses = addresses;
        this.serve = serve;
    }

    /** Opens the sockets, gives each but the wildcard's to {@code serve}, and returns the one whose closing closes all. */
    static ChannelFuture bind(
            EventLoop loop,
            InetSocketAddress address,
            LocalAddresses addresses,
            Function<DatagramChannel, Channel> serve)
            throws IOException {
        DatagramChannel wildcard = bindShared(new InetSocketAddress(address.getAddress(), freePort(address)));
        Channel channel = new NioDatagramChannel(wildcard);
        channel.pipeline().addLast(new AddressSockets(wildcard, addresses, serve));
        return loop.register(channel);
    }

    /** Binds without sharing, which alone shows whether another program has the port. */
    private static int freePort(InetSocketAddress address) throws IOException {
        try (DatagramChannel probe = DatagramChannel.open()) {
            return probe.bind(address).socket().getLocalPort();
        }
    }

    /** Shares the port only while it binds, so that no other program can join in later. */
    private static DatagramChannel bindShared(InetSocketAddress address) throws IOException {
        DatagramChannel socket = DatagramChannel.open();
        try {
            return socket.setOption(StandardSocketOptions.SO_REUSEADDR, true)
                    .bind(address)
                    .setOption(StandardSocketOptions.SO_REUSEADDR, false);
        } catch (IOException | RuntimeException failure) {
            socket.close();
            throw failure;
        }
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        scan();
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        DatagramPacket packet = (DatagramPacket) message;
        InetAddress sender = packet.sender().getAddress();
        packet.release();
        // No interface lists 127.0.0.2 and the like, so a client sends to such an address from the same one.
        if (sender.isLoopbackAddress() && loopbackSockets() < MAX_LOOPBACK_SOCKETS) {
            open(sender);
        }
        if (System.nanoTime() - scannedNanos > SCAN_INTERVAL_NANOS) {
            scan();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        LOG.debug(() -> "A QUIC server's wildcard socket reported an error.", failure);
    }

    @Override
    public void close(ChannelHandlerContext context, ChannelPromise promise) {
        sockets.values().forEach(Channel::close);
        context.close(promise);
    }

    private long loopbackSockets() {
        return sockets.keySet().stream().filter(InetAddress::isLoopbackAddress).count();
    }

    private void scan() {
        scannedNanos = System.nanoTime();
        try {
            List<InetAddress> present = addresses.list();
            for (InetAddress known : List.copyOf(sockets.keySet())) {
                if (!known.isLoopbackAddress() && !present.contains(known)) {
                    Objects.requireNonNull(sockets.remove(known)).close();
                }
            }
            present.forEach(this::open);
        } catch (IOException failure) {
            LOG.warning("Cannot list this machine's addresses. Give the server one as its host.", failure);
        }
    }

    private void open(InetAddress address) {
        if (sockets.containsKey(address)) {
            return;
        }
        try {
            wildcard.setOption(StandardSocketOptions.SO_REUSEADDR, true);
            try {
                sockets.put(address, serve.apply(bindShared(new InetSocketAddress(address, port))));
            } finally {
                wildcard.setOption(StandardSocketOptions.SO_REUSEADDR, false);
            }
        } catch (IOException notReady) {
            // An IPv6 address is listed before it can be used. The first packet for it leads here again.
            LOG.debug(() -> "Cannot listen on " + address.getHostAddress() + " yet.", notReady);
        }
    }
}
