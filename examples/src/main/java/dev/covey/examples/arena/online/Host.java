package dev.covey.examples.arena.online;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.Schedules;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Fighter;
import dev.covey.examples.arena.Pitch;
import dev.covey.examples.arena.Position;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.examples.arena.Seating;
import dev.covey.net.Admission;
import dev.covey.net.Interest;
import dev.covey.net.ServerPlugin;
import dev.covey.net.transport.ServerTransport;
import java.time.Duration;
import java.util.function.Consumer;

/** The arena as a server. */
public final class Host implements AutoCloseable {
    // A window shows the whole width, and half a lane above and below its fighter.
    private static final double SIGHT_METRES = Pitch.LANE_HEIGHT / 2.0 + 2;
    private static final int MAX_WAITING = 64;
    // A fighter stands idle while its player is away, so its team should not wait long for a bot.
    private static final int GRACE_SECONDS = 5;

    private final App app;
    private final ServerPlugin server;
    private final Lobby lobby;

    /** Serves an app from {@link Arena#create}. The log gets a line for each player who comes, is seated or goes. */
    public Host(App arena, ServerTransport transport, Pass pass, Consumer<String> log) {
        Pitch pitch = arena.world().resource(Pitch.class);
        // snippet: server
        server = new ServerPlugin(transport)
                .gameVersion(pass.gameVersion())
                .identify(token ->
                        pass.admits(token) ? Admission.guest() : Admission.refused("The server refused the token."))
                .gracePeriod(Duration.ofSeconds(GRACE_SECONDS))
                .maxClients(pitch.slots() + MAX_WAITING);
        if (pitch.lanes() > 1) {
            server.interest(
                    Interest.radius(Position.class, SIGHT_METRES, "y").margin(1).around(Fighter.class));
        }
        // snippet: end
        lobby = new Lobby(arena, server, log);
        app = arena.addPlugins(server).addSystems(Schedules.UPDATE, LobbySystems.attend(lobby));
    }

    public App app() {
        return app;
    }

    public ServerPlugin server() {
        return server;
    }

    /** Returns how many players have taken over a bot by invitation. */
    public int backfilled() {
        return lobby.seated();
    }

    /** Returns how many slots players hold. */
    public int players() {
        return app.world().query(Seating.Held.class).count();
    }

    public Scoreboard board() {
        return app.world().resource(Scoreboard.class);
    }

    /** Runs one tick and the frame around it. */
    public void tick() {
        app.update(app.world().resource(FixedTime.class).deltaNanos());
    }

    @Override
    public void close() {
        app.close();
    }
}
