package dev.covey.netty;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.List;

/** Passes one client's UDP packets to a server on loopback, from a port that a test can change. */
final class RebindingNat implements AutoCloseable {
    private final DatagramChannel inside = open();
    private final List<DatagramChannel> outside = new ArrayList<>();
    private final InetSocketAddress server;
    private final ByteBuffer packet = ByteBuffer.allocate(2048);
    private SocketAddress client;

    RebindingNat(SocketServer server) throws IOException {
        this.server = server.address();
        rebind();
    }

    int port() {
        return inside.socket().getLocalPort();
    }

    /** What comes for an earlier port is lost. Those ports stay open, so that none is used twice. */
    void rebind() throws IOException {
        outside.add(open());
    }

    /** Passes on what has arrived. */
    void forward() {
        DatagramChannel current = outside.get(outside.size() - 1);
        try {
            for (SocketAddress from; (from = inside.receive(packet.clear())) != null; ) {
                client = from;
                current.send(packet.flip(), server);
            }
            while (current.receive(packet.clear()) != null) {
                inside.send(packet.flip(), client);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static DatagramChannel open() throws IOException {
        DatagramChannel socket =
                DatagramChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        socket.configureBlocking(false);
        return socket;
    }

    @Override
    public void close() throws IOException {
        inside.close();
        for (DatagramChannel socket : outside) {
            socket.close();
        }
    }
}
