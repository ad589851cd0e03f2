package dev.covey.net;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.SchemaBuilder;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.schema.WireForms;
import dev.covey.net.internal.server.BandwidthTables;
import dev.covey.net.internal.server.Server;
import dev.covey.net.internal.server.ServerStages;
import dev.covey.net.internal.server.interest.Radius;
import dev.covey.net.internal.server.player.ClientSession;
import dev.covey.net.internal.server.player.ServerSettings;
import dev.covey.net.transport.ServerTransport;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes an app a server. After each tick its clients get the {@link Replicated} state that they may see, and before each
 * their inputs and messages enter like any others, so a recording of the app replays without a network.
 *
 * <p>Set the options before adding the plugin. Call the other methods between ticks, on the app's thread. Closing the app
 * tells the clients and closes the transport.
 *
 * <pre>{@code
 * SimulatedNetwork network = new SimulatedNetwork(1); // Or a transport over sockets.
 * App server = new App().addPlugins(new ServerPlugin(network.listen()).maxClients(16));
 * Entity chest = server.world().spawn(new Purse(7)); // Purse is @Replicated, so clients get it.
 * }</pre>
 */
public final class ServerPlugin implements Plugin {
    private static final int MIN_BUDGET = 64;
    private static final int MAX_BUDGET = ServerSettings.MAX_BYTES_PER_TICK;

    private final ServerTransport transport;
    private final SchemaBuilder schemas = new SchemaBuilder();
    private String gameVersion = "";
    private Function<String, CompletionStage<Admission>> authenticator =
            token -> CompletableFuture.completedFuture(admissionOf(token));
    private int maxClients = Inputs.MAX_PLAYERS;
    private int firstClient;
    private int bytesPerTick = 64 << 10;
    private long timeoutNanos = Duration.ofSeconds(10).toNanos();
    private long graceNanos = Duration.ofSeconds(60).toNanos();
    private BiConsumer<Integer, Object> onLost = (client, message) -> {};
    private @Nullable Radius radius;
    private @Nullable Server server;
    private List<StateType> types = List.of();

    /** Creates a server that admits everybody who reaches the transport. */
    public ServerPlugin(ServerTransport transport) {
        this.transport = Objects.requireNonNull(transport, "transport");
    }

    /** Returns a value as it reaches a client that does not predict it, for a test to compare a mirror with. */
    public static <T> T quantized(T value) {
        @SuppressWarnings("unchecked") // A form restores values of its own type.
        T arrived = (T) WireForms.quantized(World.handleOfValue(value)).roundTrip(value);
        return arrived;
    }

    /** Replicates a component, resource or state machine that the game cannot annotate. Clients must make the same call. */
    public ServerPlugin replicate(Class<?> type) {
        return set(() -> schemas.request(type));
    }

    /** Does what {@link #replicate(Class)} does, for a type that may have no class. */
    public ServerPlugin replicate(TypeHandle<?> type) {
        return set(() -> schemas.request(type));
    }

    /** Refuses clients that name another version. It is the empty string unless set. */
    public ServerPlugin gameVersion(String version) {
        return set(() -> gameVersion = Objects.requireNonNull(version, "version"));
    }

    /** Admits only clients whose token passes a test, which runs on the app's thread before any state is sent. The token is the player's identity, so use {@link #identify} if players share a token or it changes. */
    public ServerPlugin authenticate(Predicate<String> test) {
        Objects.requireNonNull(test, "test");
        return authenticateAsync(token -> CompletableFuture.completedFuture(test.test(token)));
    }

    /** Does what {@link #authenticate} does with a check that takes time. Ticks go on meanwhile, up to the time-out. */
    public ServerPlugin authenticateAsync(Function<String, CompletionStage<Boolean>> check) {
        Objects.requireNonNull(check, "check");
        return identifyAsync(token -> check.apply(token)
                .thenApply(passed -> Boolean.TRUE.equals(passed)
                        ? admissionOf(token)
                        : Admission.refused("The server refused the token.")));
    }

    /** Decides from a client's token which player it is, or why it is refused. It takes the place of {@link #authenticate}. */
    public ServerPlugin identify(Function<String, Admission> check) {
        Objects.requireNonNull(check, "check");
        return identifyAsync(token -> CompletableFuture.completedFuture(check.apply(token)));
    }

    /** Does what {@link #identify} does with a check that takes time. Ticks go on meanwhile, up to the time-out. */
    public ServerPlugin identifyAsync(Function<String, CompletionStage<Admission>> check) {
        return set(() -> authenticator = Objects.requireNonNull(check, "check"));
    }

    /** Sets how long a player whose connection has dropped is {@link Presence#AWAY} before being gone. It is 60 seconds. */
    public ServerPlugin gracePeriod(Duration period) {
        return set(() -> graceNanos = Ranges.within("gracePeriod", period, Duration.ZERO, Duration.ofDays(1))
                .toNanos());
    }

    /**
     * Sets who is told of each reliable message that a player never acknowledged and will not get now, with the player's number.
     * It runs between ticks. A message whose acknowledgement alone was lost is reported too.
     */
    public ServerPlugin onLost(BiConsumer<Integer, Object> listener) {
        return set(() -> onLost = Objects.requireNonNull(listener, "listener"));
    }

    /** Sets how many clients can be present or away at once. It is 4,096, which is also the most. */
    public ServerPlugin maxClients(int count) {
        return set(() -> maxClients = Ranges.within("maxClients", count, 1, Inputs.MAX_PLAYERS));
    }

    /** Keeps the player numbers below this one for those who play on the server itself. It is 0. */
    public ServerPlugin firstClient(int id) {
        return set(() -> firstClient = Ranges.within("firstClient", id, 0, Inputs.MAX_PLAYERS - 1));
    }

    /**
     * Sets the most bytes that a client gets per tick, from 64 to 1 MiB. It is 64 KiB. What does not fit waits, by
     * {@link Priority}. A value that is larger than the budget is saved up for, so then it holds on average.
     */
    public ServerPlugin bytesPerTick(int bytes) {
        return set(() -> bytesPerTick = Ranges.within("bytesPerTick", bytes, MIN_BUDGET, MAX_BUDGET));
    }

    /** Sets how long a client may acknowledge nothing, or take over its handshake. It is 10 seconds. */
    public ServerPlugin timeout(Duration timeout) {
        return set(() -> timeoutNanos = Connection.timeoutNanos("timeout", timeout));
    }

    /** Limits what clients see by distance. The rule must say {@linkplain Interest#around which entities see}. */
    public ServerPlugin interest(Interest rule) {
        return set(() -> radius = Objects.requireNonNull(rule, "rule").rule());
    }

    /** Returns the connected clients, by id. */
    public List<RemoteClient> clients() {
        return server().sessions().stream().map(RemoteClient::new).toList();
    }

    /** Returns a client, if it is connected. */
    public Optional<RemoteClient> client(int id) {
        return session(id).map(RemoteClient::new);
    }

    /** Returns whether a player is present, away or gone. */
    public Presence presence(int client) {
        return server().mode().presence(client);
    }

    /**
     * Gives a number, and so all that names it, to an account, or to a token if the server does not {@link #identify}. This is for
     * a save that does not say whose its numbers are. A connected player whose number changes reconnects under the new one.
     */
    public void assign(int client, String account) {
        server().mode()
                .assign(
                        Ranges.within("client", client, 0, Inputs.MAX_PLAYERS - 1),
                        Objects.requireNonNull(account, "account"));
    }

    /** Returns whether an entity was in a client's view after the latest tick. One that is {@link OutOfView} was not. */
    public boolean isVisible(Entity entity, int client) {
        return session(client).filter(session -> session.sees(entity.toBits())).isPresent();
    }

    /** Gives one client a {@linkplain #bytesPerTick budget} of its own, and returns false if it is gone. */
    public boolean throttle(int client, int bytes) {
        Ranges.within("bytesPerTick", bytes, MIN_BUDGET, MAX_BUDGET);
        return server().mode().throttle(client, bytes);
    }

    /** Sends a client away with a reason, and returns false if it is gone. If it is connected, it does not come back by itself. */
    public boolean kick(int client, String reason) {
        Objects.requireNonNull(reason, "reason");
        return server().mode().kick(client, reason);
    }

    /** Returns what each replicated type has cost, by stable name. */
    public List<ComponentTraffic> traffic() {
        return types.stream()
                .map(type -> new ComponentTraffic(
                        type.type().javaClass(), type.type().name(), server().bitsSent(type), server().clamped(type)))
                .toList();
    }

    /** Returns how many handshakes were turned away. */
    public long refusedHandshakes() {
        return server().refused();
    }

    @Override
    public void build(App app) {
        requireUnbuilt();
        Schema schema = schemas.build(app.pluginAccess().knownTypes());
        ServerSettings settings = new ServerSettings(
                gameVersion,
                authenticator,
                maxClients,
                firstClient,
                bytesPerTick,
                timeoutNanos,
                graceNanos,
                onLost,
                radius);
        types = schema.states();
        server = new Server(new ServerStages(app, transport, schema, schemas.requestedMachines(), settings));
        app.pluginAccess().driveTicks(server);
        BandwidthTables tables = new BandwidthTables(transport::nanoTime, app::tickCount, server, types);
        app.diagnostics().publish("Bandwidth by client", tables::clients);
        app.diagnostics().publish("Bandwidth by component", tables::components);
    }

    @Override
    public void close() {
        try (transport) {
            if (server != null) {
                server.mode().close();
            }
        }
    }

    private static Admission admissionOf(String token) {
        return token.isEmpty() ? Admission.guest() : Admission.account(token);
    }

    private Optional<ClientSession> session(int id) {
        return Optional.ofNullable(server().mode().sessions().find(id));
    }

    private Server server() {
        if (server == null) {
            throw new ConfigurationException("This ServerPlugin is not running. Give it to app.addPlugins first.");
        }
        return server;
    }

    private ServerPlugin set(Runnable change) {
        requireUnbuilt();
        change.run();
        return this;
    }

    private void requireUnbuilt() {
        if (server != null) {
            throw new ConfigurationException(
                    "This ServerPlugin is running already. Set its options first, and add it to one app.");
        }
    }
}
