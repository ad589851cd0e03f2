package dev.covey.netty.internal.quic;

import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.Collections;
import java.util.List;

/** The addresses that this machine has now. */
public interface LocalAddresses {
    LocalAddresses SYSTEM = () -> Collections.list(NetworkInterface.getNetworkInterfaces()).stream()
            .flatMap(each -> Collections.list(each.getInetAddresses()).stream())
            .toList();

    List<InetAddress> list() throws IOException;
}
