package dev.covey.cluster.internal.archive;

import io.aeron.driver.media.PortManager;
import io.aeron.driver.media.UdpChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Binds the sockets that Aeron sends from to the member's address. They also receive, and would do so on every interface. */
final class OwnAddress implements PortManager {
    private final InetAddress own;

    OwnAddress(InetAddress own) {
        this.own = own;
    }

    @Override
    public InetSocketAddress getManagedPort(UdpChannel channel, InetSocketAddress wanted) {
        return wanted.getAddress().isAnyLocalAddress() ? new InetSocketAddress(own, wanted.getPort()) : wanted;
    }

    @Override
    public void freeManagedPort(InetSocketAddress bound) {
        // The system hands out the ports.
    }
}
