package dev.covey.net.internal.server;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.RestoreReport;
import dev.covey.ecs.TickDriver;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickInput.PlayerInput;
import dev.covey.ecs.VirtualTime;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.server.capture.Capture;
import dev.covey.net.internal.server.encode.Codebooks;
import dev.covey.net.internal.server.encode.Downlink;
import dev.covey.net.internal.server.interest.ClientView;
import dev.covey.net.internal.server.interest.PositionIndex;
import dev.covey.net.internal.server.interest.Radius;
import dev.covey.net.internal.server.player.Applicant;
import dev.covey.net.internal.server.player.ClientSession;
import dev.covey.net.internal.server.player.ClientSessions;
import dev.covey.net.internal.server.player.Handshakes;
import dev.covey.net.internal.server.player.LostMessages;
import dev.covey.net.internal.server.player.RemotePlayer;
import dev.covey.net.internal.server.player.RemotePlayers;
import dev.covey.net.internal.server.player.ServerSettings;
import dev.covey.net.internal.server.receive.UplinkReader;
import dev.covey.net.transport.ServerTransport;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Drives a server's app: takes in what clients sent, runs the tick with that as its input, and sends a revision. It adds no
 * system and no simulated state, so a recording of the app replays without it.
 */
public final class Server implements TickDriver {
    private static final int MAX_MESSAGES_PER_STEP = 1 << 16;

    private final App app;
    private final ServerTransport transport;
    private final Schema schema;
    private final ServerSettings settings;
    private final ClientSessions sessions;
    private final Capture capture;
    private final Codebooks codebooks;
    private final Handshakes handshakes;
    private final Publisher publisher;
    private final LostMessages lost = new LostMessages();
    private final RemotePlayers players;
    private final MessageRouter router;
    private final List<Object> messages = new ArrayList<>();
    private final List<PlayerInput> inputs = new ArrayList<>();

    private long lastRevisionNanos;
    // What is left to do about the latest restore or load.
    private boolean tableIsStale;
    private boolean inputsAreStale;
    private long restoredTick;

    public Server(
            App app,
            ServerTransport transport,
            Schema schema,
            Set<Class<?>> requestedMachines,
            ServerSettings settings) {
        this.app = app;
        this.transport = transport;
        this.schema = schema;
        this.settings = settings;
        PluginAccess access = app.pluginAccess();
        Radius radius = settings.radius();
        sessions = new ClientSessions(access);
        handshakes = new Handshakes(transport, settings, schema, access);
        capture = radius == null
                ? new Capture(app, schema, requestedMachines, null, null)
                : new Capture(app, schema, requestedMachines, radius.position(), radius.marker());
        codebooks = new Codebooks(schema);
        PositionIndex positions = radius == null ? null : new PositionIndex(radius, access, capture.entities());
        players = new RemotePlayers(access, schema, settings, sessions, handshakes, lost);
        router = new MessageRouter(schema, access, players, lost);
        publisher = new Publisher(access, schema, sessions, capture, positions, codebooks, router);
        lastRevisionNanos = transport.nanoTime();
        app.world().findResource(RestoreReport.class).ifPresentOrElse(this::onRestore, players::attachTable);
    }

    @Override
    public void tick(Supplier<TickInput> inbox) {
        receive();
        TickInput own = inbox.get();
        messages.addAll(own.messages());
        players.addMessages(messages, MAX_MESSAGES_PER_STEP);
        addResets();
        inputs.addAll(own.inputs());
        long tick = app.tickCount() + 1;
        long tickNanos = time().deltaNanos();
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
        if (transport.nanoTime() - lastRevisionNanos >= time().deltaNanos()) {
            receive();
            if (app.world().resource(VirtualTime.class).paused()) {
                players.addMessages(messages, MAX_MESSAGES_PER_STEP);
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
        publisher.noteRestore(report);
    }

    /** Returns the players, under the numbers that they have in the world as it is now. */
    public RemotePlayers players() {
        if (tableIsStale) {
            tableIsStale = false;
            players.adoptTable(this::namedPlayers, transport.nanoTime());
            players.all().forEach(player -> player.messages().afterRestore());
            sessions.all().forEach(session -> session.uplink().inputs.afterRestore());
            router.announceRestore(restoredTick, publisher.revision() + 1);
        }
        return players;
    }

    public void assign(int number, String account) {
        players().assign(number, account, this::namedPlayers, transport.nanoTime());
    }

    public List<ClientSession> sessions() {
        players();
        return sessions.all();
    }

    public @Nullable ClientSession session(int id) {
        players();
        return sessions.find(id);
    }

    public long refused() {
        return handshakes.refused();
    }

    public long bitsSent(StateType type) {
        return publisher.bitsSent(type);
    }

    public long clamped(StateType type) {
        return capture.clamped(type);
    }

    public void close() {
        String reason = "The server has shut down.";
        players.close(reason);
        handshakes.close(reason);
        transport.flush();
        lost.report(settings.onLost());
    }

    private void receive() {
        long now = transport.nanoTime();
        players().receive(now, publisher.revision() + 1, app.tickCount() + 1, time().deltaSeconds());
        handshakes.serve(now, applicant -> players.admit(applicant, this::isNamed, this::open));
    }

    // A restored world holds the keys that were down back then, so each client's input is set anew.
    private void addResets() {
        players.addResets(inputs);
        if (inputsAreStale) {
            inputTypes().forEach(this::addResets);
            sessions.all().forEach(session -> session.uplink().inputs.repeatHeld(inputs::add));
        }
    }

    private void addResets(EventType type) {
        Inputs<?> held = app.pluginAccess().inputs(type.handle());
        for (int number = 0; number < held.playerCount(); number++) {
            if (players.isRemote(number)) {
                inputs.add(new PlayerInput(number, type.record().initialValue()));
            }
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
        capture.beforeTick();
        app.pluginAccess().tickOrPutBack(input);
    }

    private void publish() {
        lastRevisionNanos = transport.nanoTime();
        publisher.publish(time());
        transport.flush();
        lost.report(settings.onLost());
    }

    private ClientSession open(RemotePlayer player, Applicant applicant, Resumption resumption) {
        int id = player.number();
        Connection connection = applicant.connection();
        ClientView view = new ClientView(id, capture.entities());
        Downlink downlink = new Downlink(connection, view, player.outbox(), codebooks, player.bytesPerTick());
        UplinkReader uplink = new UplinkReader(id, connection, view, downlink, player.messages(), schema);
        downlink.welcome(new Welcome(
                id,
                resumption,
                settings.timeoutNanos() + settings.graceNanos(),
                publisher.revision() + 1,
                time().deltaNanos(),
                time().deltaSeconds(),
                applicant.types()));
        return new ClientSession(id, applicant.token(), connection, view, downlink, uplink);
    }

    // What a restored world names is known after the next revision. Until then no number is given out again.
    private boolean isNamed(int number) {
        return publisher.isRestored() || capture.hasClaim(number);
    }

    private BitSet namedPlayers() {
        BitSet named = NamedPlayers.in(app.world());
        inputTypes()
                .forEach(type ->
                        named.set(0, app.pluginAccess().inputs(type.handle()).playerCount()));
        return named;
    }

    private Stream<EventType> inputTypes() {
        return schema.events().stream().filter(type -> type.route() == EventType.Route.INPUT);
    }

    private FixedTime time() {
        return app.world().resource(FixedTime.class);
    }
}
