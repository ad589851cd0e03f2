package dev.covey.net;

import dev.covey.ecs.App;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.internal.server.Server;
import dev.covey.net.internal.server.log.LoggedMode;
import dev.covey.net.transfer.PlayerSeats;
import dev.covey.net.transfer.TransferGuide;
import java.util.Objects;
import java.util.Optional;

/** What a plugin that moves players between servers needs of a {@link ServerPlugin}, and a game does not. Use it on the app's thread. */
public final class PlayerTransfers {
    private final Server server;

    private PlayerTransfers(Server server) {
        this.server = server;
    }

    /** Returns the access to an app's server, if it has one. */
    public static Optional<PlayerTransfers> of(App app) {
        return app.pluginAccess()
                .driver()
                .filter(Server.class::isInstance)
                .map(driver -> new PlayerTransfers((Server) driver));
    }

    /**
     * Gives the server its guide. Every node of a logged server needs one.
     *
     * @throws ConfigurationException if it has one already
     */
    public void guide(TransferGuide guide) {
        server.guide(Objects.requireNonNull(guide, "guide"));
    }

    /** Returns the players as they are now, for reading. */
    public PlayerSeats seats() {
        return server.mode().seats();
    }

    /** Returns whether each step comes from a log, and so is durable by the time that it runs. */
    public boolean isLogged() {
        return server.mode() instanceof LoggedMode;
    }

    /** Returns whether this node speaks for its world: it is a plain server, or the leader of a logged one. */
    public boolean isServing() {
        return !(server.mode() instanceof LoggedMode logged) || logged.isServing();
    }
}
