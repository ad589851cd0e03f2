package dev.covey.net.internal.server;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.RestoreReport;
import dev.covey.ecs.TickInput.PlayerInput;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.server.capture.Capture;
import dev.covey.net.internal.server.encode.Codebooks;
import dev.covey.net.internal.server.encode.Downlink;
import dev.covey.net.internal.server.encode.Outbox;
import dev.covey.net.internal.server.interest.ClientView;
import dev.covey.net.internal.server.interest.PositionIndex;
import dev.covey.net.internal.server.interest.Radius;
import dev.covey.net.internal.server.player.Addressees;
import dev.covey.net.internal.server.player.Applicant;
import dev.covey.net.internal.server.player.ClientSession;
import dev.covey.net.internal.server.player.ClientSessions;
import dev.covey.net.internal.server.player.Handshakes;
import dev.covey.net.internal.server.player.LostMessages;
import dev.covey.net.internal.server.player.ServerSettings;
import dev.covey.net.internal.server.player.Transfers;
import dev.covey.net.internal.server.receive.MessageIntake;
import dev.covey.net.internal.server.receive.UplinkReader;
import dev.covey.net.transport.ServerTransport;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The way from a link to a session, and from a tick to its datagrams. It is the same in each {@link ServerMode}. */
public final class ServerStages {
    private final App app;
    private final ServerTransport transport;
    private final Schema schema;
    private final ServerSettings settings;
    private final ClientSessions sessions;
    private final Handshakes handshakes;
    private final LostMessages lost = new LostMessages();
    private final Transfers transfers = new Transfers();
    private final MessageRouter router;
    private final Capture capture;
    private final Codebooks codebooks;
    private final Publisher publisher;

    public ServerStages(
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
        handshakes = new Handshakes(transport, settings, schema, access, transfers);
        capture = radius == null
                ? new Capture(app, schema, requestedMachines, null, null)
                : new Capture(app, schema, requestedMachines, radius.position(), radius.marker());
        codebooks = new Codebooks(schema);
        PositionIndex positions = radius == null ? null : new PositionIndex(radius, access, capture.entities());
        router = new MessageRouter(schema, access, lost);
        publisher = new Publisher(access, schema, sessions, capture, positions, codebooks);
    }

    public App app() {
        return app;
    }

    public ServerTransport transport() {
        return transport;
    }

    public Schema schema() {
        return schema;
    }

    public ServerSettings settings() {
        return settings;
    }

    public ClientSessions sessions() {
        return sessions;
    }

    public Handshakes handshakes() {
        return handshakes;
    }

    public Transfers transfers() {
        return transfers;
    }

    public LostMessages lost() {
        return lost;
    }

    public MessageRouter router() {
        return router;
    }

    public FixedTime time() {
        return app.world().resource(FixedTime.class);
    }

    public long nextRevision() {
        return publisher.revision() + 1;
    }

    /** Makes the stages that serve one connection, and welcomes the client. */
    public ClientSession open(
            int id, Applicant applicant, Resumption resumption, Outbox outbox, MessageIntake intake, int bytesPerTick) {
        Connection connection = applicant.connection();
        ClientView view = new ClientView(id, capture.entities());
        Downlink downlink = new Downlink(connection, view, outbox, codebooks, bytesPerTick);
        UplinkReader uplink = new UplinkReader(id, connection, view, downlink, intake, schema);
        // Under a log the grace period stands still while no node serves, so a client cannot tell when it ends.
        long resumeNanos = resumption.isLogged() ? Long.MAX_VALUE : settings.timeoutNanos() + settings.graceNanos();
        downlink.welcome(new Welcome(
                id,
                resumption,
                resumeNanos,
                nextRevision(),
                time().deltaNanos(),
                time().deltaSeconds(),
                applicant.types()));
        return new ClientSession(id, applicant.token(), connection, view, downlink, uplink);
    }

    public void beforeStep() {
        capture.beforeTick();
    }

    public void noteRestore(RestoreReport report) {
        publisher.noteRestore(report);
    }

    /** Hands out the messages that the game has sent, and sends a revision. */
    public void publish(Addressees players) {
        router.collect(nextRevision(), players);
        transfers.redirect(sessions, players, nextRevision());
        publisher.publish(time());
        transport.flush();
    }

    /** Adds the inputs that bring some players to rest. */
    public void addResets(IntPredicate players, List<PlayerInput> inputs) {
        inputTypes().forEach(type -> {
            Inputs<?> held = app.pluginAccess().inputs(type.handle());
            for (int number = 0; number < held.playerCount(); number++) {
                if (players.test(number)) {
                    inputs.add(new PlayerInput(number, type.record().initialValue()));
                }
            }
        });
    }

    /** Returns the numbers that the world names or holds input for, by a pass over all of it. */
    public BitSet namedPlayers() {
        BitSet named = ownersAndViewers();
        inputTypes()
                .forEach(type ->
                        named.set(0, app.pluginAccess().inputs(type.handle()).playerCount()));
        return named;
    }

    /** Returns the numbers that the world's entities name, also those on their way to another server, by a pass over all of it. */
    public BitSet ownersAndViewers() {
        BitSet named = NamedPlayers.in(app.world());
        IntStream.range(0, Inputs.MAX_PLAYERS).filter(transfers::holds).forEach(named::set);
        return named;
    }

    // What a restored world names is known after the next revision. Until then no number is given out again.
    boolean isNamed(int number) {
        return publisher.isRestored() || capture.hasClaim(number) || transfers.holds(number);
    }

    long bitsSent(StateType type) {
        return publisher.bitsSent(type);
    }

    long clamped(StateType type) {
        return capture.clamped(type);
    }

    private Stream<EventType> inputTypes() {
        return schema.events().stream().filter(type -> type.route() == EventType.Route.INPUT);
    }
}
