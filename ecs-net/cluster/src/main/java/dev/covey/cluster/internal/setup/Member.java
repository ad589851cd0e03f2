package dev.covey.cluster.internal.setup;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.Text;
import java.net.InetSocketAddress;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a member listens: on one TCP port, and on {@link #PORTS} UDP ports from that number on.
 *
 * @param port the first port, or 0 for a node that is alone and takes any free ones
 */
public record Member(int id, String host, int port) {
    public static final int PORTS = 5;
    public static final Member ALONE = new Member(0, "127.0.0.1", 0);

    private static final int MAX_PORT = 65_536 - PORTS;
    // Strict, as the host goes into Aeron's lists and channels, where commas and bars have a meaning.
    private static final Pattern ADDRESS = Pattern.compile("([A-Za-z0-9.-]{1,253}|\\[[0-9A-Fa-f:.]{2,45}]):(\\d{1,5})");

    public static Member parse(int id, String address) {
        Matcher parts = ADDRESS.matcher(address);
        int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        if (port < 1 || port > MAX_PORT) {
            throw new ConfigurationException("The member " + Text.quote(address)
                    + " is not an address such as 10.0.0.1:9000, with a port from 1 to " + MAX_PORT + ".");
        }
        return new Member(id, parts.group(1), port);
    }

    /** Returns the member as Aeron lists it, with its ingress, consensus, log, catch-up and archive endpoints. */
    public String endpoints() {
        return id + "," + endpoint(0) + "," + endpoint(1) + "," + endpoint(2) + "," + endpoint(3) + "," + archive();
    }

    public String archive() {
        return endpoint(PORTS - 1);
    }

    public InetSocketAddress socketAddress() {
        InetSocketAddress address = new InetSocketAddress(host, port);
        if (address.isUnresolved() || address.getAddress().isAnyLocalAddress()) {
            throw new ConfigurationException("The host of " + this
                    + " is not that of one machine. Give the address at which the others reach it.");
        }
        return address;
    }

    public boolean overlaps(Member other) {
        return host.equalsIgnoreCase(other.host) && Math.abs(port - other.port) < PORTS;
    }

    private String endpoint(int offset) {
        return host + ":" + (port == 0 ? 0 : port + offset);
    }

    @Override
    public String toString() {
        return "member " + id + " (" + host + ":" + port + ")";
    }
}
