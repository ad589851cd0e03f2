package dev.covey.net.internal.server;

import dev.covey.ecs.TickDriver;
import dev.covey.net.Presence;
import dev.covey.net.internal.server.player.ClientSessions;
import dev.covey.net.internal.server.player.Seats;

/** How a server runs its ticks and keeps its players: directly, or through a log. */
public interface ServerMode extends TickDriver {
    Presence presence(int client);

    /** Returns the connections, after bringing them into line with the world. */
    ClientSessions sessions();

    /** Returns the players, until the next restore or load. */
    Seats seats();

    void assign(int client, String account);

    /** Returns false if it has no effect. */
    boolean throttle(int client, int bytesPerTick);

    /** Returns false if it has no effect. */
    boolean kick(int client, String reason);

    void close();
}
