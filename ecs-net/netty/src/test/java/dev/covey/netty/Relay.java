package dev.covey.netty;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;

/** Passes one client's UDP packets to a server on loopback and back, as far as a test allows. */
final class Relay implements AutoCloseable {
    private final DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private final Thread thread = new Thread(this::run);
    private final InetSocketAddress server;
    private final AtomicInteger largest = new AtomicInteger();
    private volatile IntPredicate passesUp;
    private volatile IntPredicate passesDown;

    /** The predicates are given each packet's number in its direction. */
    Relay(SocketServer server, IntPredicate passesUp, IntPredicate passesDown) throws IOException {
        this.server = server.address();
        pass(passesUp, passesDown);
        thread.start();
    }

    void pass(IntPredicate up, IntPredicate down) {
        passesUp = up;
        passesDown = down;
    }

    int port() {
        return socket.getLocalPort();
    }

    int largestPacket() {
        return largest.get();
    }

    private void run() {
        SocketAddress client = null;
        int up = 0;
        int down = 0;
        try {
            while (true) {
                DatagramPacket packet = new DatagramPacket(new byte[2048], 2048);
                socket.receive(packet);
                largest.accumulateAndGet(packet.getLength(), Math::max);
                boolean fromServer = packet.getSocketAddress().equals(server);
                client = fromServer ? client : packet.getSocketAddress();
                if (fromServer ? passesDown.test(down++) : passesUp.test(up++)) {
                    packet.setSocketAddress(fromServer ? client : server);
                    socket.send(packet);
                }
            }
        } catch (IOException closed) {
            socket.close();
        }
    }

    @Override
    public void close() throws InterruptedException {
        socket.close();
        thread.join();
    }
}
