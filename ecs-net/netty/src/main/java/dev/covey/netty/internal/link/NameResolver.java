package dev.covey.netty.internal.link;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;

/** Looks up host names, which may block. */
public interface NameResolver {
    NameResolver SYSTEM = host -> List.of(InetAddress.getAllByName(host));

    /** Returns at least one address, the preferred one first. */
    List<InetAddress> resolve(String host) throws UnknownHostException;
}
