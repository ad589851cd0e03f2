package dev.covey.net.internal.server.player;

import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Redirects;
import dev.covey.net.internal.server.encode.Downlink;
import dev.covey.net.internal.server.interest.ClientView;
import dev.covey.net.internal.server.receive.UplinkReader;
import dev.covey.net.transfer.Redirect;

/** All that the server keeps for one connection of a player. In each phase of a tick, one thread uses it. */
public final class ClientSession {
    static final long STAYS = -1;

    /** The revision since which the player has been on another server. */
    long leftRevision = STAYS;

    boolean isRedirected;

    private final int id;
    private final String token;
    private final Connection connection;
    private final ClientView view;
    private final Downlink downlink;
    private final UplinkReader uplink;

    public ClientSession(
            int id, String token, Connection connection, ClientView view, Downlink downlink, UplinkReader uplink) {
        this.id = id;
        this.token = token;
        this.connection = connection;
        this.view = view;
        this.downlink = downlink;
        this.uplink = uplink;
    }

    public ClientView view() {
        return view;
    }

    public Downlink downlink() {
        return downlink;
    }

    public UplinkReader uplink() {
        return uplink;
    }

    public int id() {
        return id;
    }

    public String token() {
        return token;
    }

    public Connection connection() {
        return connection;
    }

    public void bytesPerTick(int bytes) {
        downlink.bytesPerTick(bytes);
    }

    public boolean sees(long key) {
        return view.sees(key);
    }

    /** Returns the number of entities and resources in view. */
    public int visibleCount() {
        return view.baseline.size();
    }

    public long inputTicks() {
        return uplink.inputs.taken() + uplink.inputs.missed();
    }

    public long missedInputs() {
        return uplink.inputs.missed();
    }

    /** Returns how many datagrams, unreliable messages and inputs were dropped on this side. */
    public long dropped() {
        return connection.droppedDatagrams()
                + downlink.droppedMessages()
                + uplink.droppedMessages()
                + uplink.inputs.dropped();
    }

    public long divergences() {
        return uplink.divergences();
    }

    void redirect(Redirect redirect) {
        isRedirected = true;
        Redirects.send(redirect, connection);
    }
}
