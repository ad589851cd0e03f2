package dev.covey.bench.links;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.List;

/** The floor: the same echoes on one thread, with no encryption, acknowledgements or queues. */
final class BareUdp implements AutoCloseable {
    private final DatagramChannel server = DatagramChannel.open();
    private final List<DatagramChannel> clients = new ArrayList<>();
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(Crowd.DATAGRAM_BYTES);

    BareUdp(int size) throws IOException {
        server.setOption(StandardSocketOptions.SO_RCVBUF, 4 << 20)
                .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        for (int i = 0; i < size; i++) {
            clients.add(DatagramChannel.open().connect(server.getLocalAddress()));
        }
    }

    void round() throws IOException {
        for (DatagramChannel client : clients) {
            client.write(buffer.clear());
            SocketAddress sender = server.receive(buffer.clear());
            server.send(buffer.flip(), sender);
            client.read(buffer.clear());
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
        for (DatagramChannel client : clients) {
            client.close();
        }
    }
}
