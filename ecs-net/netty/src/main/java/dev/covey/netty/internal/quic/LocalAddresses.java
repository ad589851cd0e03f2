package dev.covey.netty.internal.quic;

import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.List;

/** The addresses that this machine has now. */
public interface LocalAddresses {
    LocalAddresses SYSTEM = () -> NetworkInterface.networkInterfaces()
            .flatMap(NetworkInterface::inetAddresses)
            .toList();

    List<InetAddress> list() throws IOException;
}
