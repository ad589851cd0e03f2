package dev.covey.net.internal.server;

import dev.covey.ecs.App;
import dev.covey.ecs.RestoreReport;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickInput.PlayerInput;
import dev.covey.ecs.VirtualTime;
import dev.covey.net.Presence;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.server.player.Applicant;
import dev.covey.net.internal.server.player.ClientSession;
import dev.covey.net.internal.server.player.ClientSessions;
import dev.covey.net.internal.server.player.RemotePlayer;
import dev.covey.net.internal.server.player.RemotePlayers;
import dev.covey.net.internal.server.player.Seats;
import dev.covey.net.transport.ServerTransport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Drives a plain server: takes in what clients sent, runs the tick with that as its input, and sends a revision. */
final class DirectMode implements ServerMode {
    private final ServerStages stages;
    private final App app;
    private final ServerTransport transport;
    private final ClientSessions sessions;
    private final RemotePlayers players;
    private final List<Object> messages = new ArrayList<>();
    private final List<PlayerInput> inputs = new ArrayList<>();

    private long lastRevisionNanos;
    // What is left to do about the latest restore or load.
    private boolean tableIsStale;
    private boolean inputsAreStale;
    private long restoredTick;

    DirectMode(ServerStages stages) {
        this.stages = stages;
        app = stages.app();
        transport = stages.transport();
        sessions = stages.sessions();
        players = new RemotePlayers(
                app.pluginAccess(),
                stages.schema(),
                stages.settings(),
                sessions,
                stages.handshakes(),
                stages.transfers(),
                stages.lost());
        lastRevisionNanos = transport.nanoTime();
        app.world().findResource(RestoreReport.class).ifPresentOrElse(this::onRestore, players::attachTable);
    }

    @Override
    public void tick(Supplier<TickInput> inbox) {
        receive();
        TickInput own = inbox.get();
        messages.addAll(own.messages());
        stages.transfers().beforeStep(messages);
        players.addMessages(messages);
        addResets();
        inputs.addAll(own.inputs());
        long tick = app.tickCount() + 1;
        long tickNanos = stages.time().deltaNanos();
        Consumer<PlayerInput> give = inputs::add;
        sessions.all().forEach(session -> session.uplink().inputs.take(tick, tickNanos, give));
        try {
            step(false);
        } catch (RuntimeException e) {
            players.afterFailedRetry(own.messages());
            throw e;
        }
        publish();
    }

    @Override
    public void whilePaused() {
        if (transport.nanoTime() - lastRevisionNanos >= stages.time().deltaNanos()) {
            receive();
            if (app.world().resource(VirtualTime.class).paused()) {
                players.addMessages(messages);
            }
            if (!messages.isEmpty()) {
                addResets();
                step(true);
            }
            publish();
        }
    }

    @Override
    public void afterStep(TickInput input) {
        players().afterStep(input);
    }

    @Override
    public void onRestore(RestoreReport report) {
        tableIsStale = true;
        inputsAreStale = true;
        restoredTick = app.tickCount();
        stages.noteRestore(report);
    }

    @Override
    public Presence presence(int client) {
        return players().presence(client);
    }

    @Override
    public ClientSessions sessions() {
        players();
        return sessions;
    }

    @Override
    public Seats seats() {
        return players().seats(stages::isNamed);
    }

    @Override
    public void assign(int client, String account) {
        players().assign(client, account, stages::namedPlayers, transport.nanoTime());
    }

    @Override
    public boolean throttle(int client, int bytesPerTick) {
        return unlessGone(client, player -> player.bytesPerTick(bytesPerTick));
    }

    @Override
    public boolean kick(int client, String reason) {
        return unlessGone(client, player -> players.kick(player, reason));
    }

    @Override
    public void close() {
        String reason = "The server has shut down.";
        players.close(reason);
        stages.handshakes().close(reason);
        transport.flush();
        stages.lost().report(stages.settings().onLost());
    }

    // Returns the players, under the numbers that they have in the world as it is now.
    private RemotePlayers players() {
        if (tableIsStale) {
            tableIsStale = false;
            players.adoptTable(stages::namedPlayers, transport.nanoTime());
            players.all().forEach(player -> player.messages().afterRestore());
            sessions.all().forEach(session -> session.uplink().inputs.afterRestore());
            stages.router().announceRestore(restoredTick, stages.nextRevision(), players);
        }
        return players;
    }

    private boolean unlessGone(int client, Consumer<RemotePlayer> action) {
        Optional<RemotePlayer> player = Optional.ofNullable(players().find(client));
        player.ifPresent(action);
        return player.isPresent();
    }

    private void receive() {
        long now = transport.nanoTime();
        players()
                .receive(
                        now,
                        stages.nextRevision(),
                        app.tickCount() + 1,
                        stages.time().deltaSeconds());
        stages.handshakes().serve(now, applicant -> players.admit(applicant, stages::isNamed, this::open));
    }

    // A restored world holds the keys that were down back then, so each client's input is set anew.
    private void addResets() {
        players.addResets(inputs);
        if (inputsAreStale) {
            stages.addResets(players::isRemote, inputs);
            sessions.all().forEach(session -> session.uplink().inputs.repeatHeld(inputs::add));
        }
    }

    private void step(boolean paused) {
        TickInput input =
                messages.isEmpty() && inputs.isEmpty() ? TickInput.NONE : new TickInput(messages, inputs, paused);
        messages.clear();
        inputs.clear();
        if (inputsAreStale) {
            inputsAreStale = false;
            // The clients' input is new, so this step is no re-run, and what it sends has not been sent before.
            app.forgetFuture();
        }
        stages.beforeStep();
        app.pluginAccess().tickOrPutBack(input);
    }

    private void publish() {
        lastRevisionNanos = transport.nanoTime();
        stages.publish(players);
        stages.lost().report(stages.settings().onLost());
    }

    private ClientSession open(RemotePlayer player, Applicant applicant, Resumption resumption) {
        return stages.open(
                player.number(), applicant, resumption, player.outbox(), player.messages(), player.bytesPerTick());
    }
}
