package dev.covey.examples.arena.online;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.With;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Fighter;
import dev.covey.net.ClientPlugin;
import dev.covey.net.Predicted;
import dev.covey.net.transport.ClientTransport;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The arena as a client, for a person or a bot. */
public final class Guest implements AutoCloseable {
    private final App app;
    private final ClientPlugin client;
    private @Nullable Invitation invitation;
    private boolean accepted;

    public Guest(ClientTransport transport, Pass pass) {
        this(transport, pass, "");
    }

    /** Makes the player that an earlier guest was, by that one's {@link ClientPlugin#secret()}. */
    public Guest(ClientTransport transport, Pass pass, String secret) {
        this(List.of(transport), pass, secret);
    }

    /** Makes a player of whichever of these servers is serving. The secret is empty for a new player. */
    public Guest(List<? extends ClientTransport> servers, Pass pass, String secret) {
        // snippet: client
        client = servers.size() == 1 ? new ClientPlugin(servers.get(0)) : new ClientPlugin(servers);
        client.gameVersion(pass.gameVersion()).token(pass.token()).secret(secret);
        app = Arena.predictable().threads(1).addPlugins(client);
        // snippet: end
        app.addSystems(Schedules.UPDATE, GuestSystems.readInvitations(this));
    }

    public App app() {
        return app;
    }

    public ClientPlugin client() {
        return client;
    }

    public boolean isConnected() {
        return client.status() == ClientPlugin.Status.CONNECTED;
    }

    /** Returns the fighter that this client plays, if it has one. */
    public Optional<Entity> fighter() {
        return isConnected() ? app.world().query(Mine.class).entities().stream().findFirst() : Optional.empty();
    }

    /** Returns the invitation that waits for an answer, if any. */
    public Optional<Invitation> invitation() {
        return Optional.ofNullable(accepted ? null : invitation);
    }

    /** Returns whether the client has accepted a slot, and waits for the kickoff. */
    public boolean awaitsKickoff() {
        return accepted;
    }

    /** Answers the invitation, if there is one. */
    public void answer(boolean accepts) {
        invitation().ifPresent(open -> {
            app.send(new Invitation.Answer(open.client(), accepts));
            accepted = accepts;
            invitation = null;
        });
    }

    @GameSystem
    void readInvitations(
            MessageReader<Invitation.Lapsed> lapses, MessageReader<Invitation> invitations, Query<Mine> mine) {
        lapses.forEach(lapse -> forget());
        invitations.forEach(latest -> invitation = latest);
        if (!isConnected() || !mine.isEmpty()) {
            forget();
        }
    }

    private void forget() {
        invitation = null;
        accepted = false;
    }

    @Override
    public void close() {
        app.close();
    }

    /** Only its owner is told that a fighter is predicted. */
    @QueryData
    @With(Predicted.class)
    interface Mine {
        Fighter fighter();
    }
}
