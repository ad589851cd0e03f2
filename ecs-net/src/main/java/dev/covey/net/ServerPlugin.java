package dev.covey.net;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.internal.base.Ranges;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.server.Server;
import dev.covey.net.internal.server.ServerSettings;
import dev.covey.net.internal.server.Session;
import dev.covey.net.transport.ServerTransport;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes an app a server. After each tick its clients get the {@link Replicated} state that they may see, and before each
 * their inputs and messages enter like any others, so a recording of the app replays without a network.
 *
 * <p>Set the options before adding the plugin. Call the other methods between ticks, on the app's thread. Closing the app
 * tells the clients and closes the transport.
 */
public final class ServerPlugin implements Plugin {
    private static final int MIN_BUDGET = 64;
    private static final int MAX_BUDGET = 1 << 20;

    private final ServerTransport transport;
    private final Schemas schemas = new Schemas();
    private String gameVersion = "";
    private Function<String, CompletionStage<Boolean>> authenticator = token -> CompletableFuture.completedFuture(true);
    private int maxClients = Inputs.MAX_PLAYERS;
    private int firstClient;
    private int bytesPerTick = 64 << 10;
    private long timeoutNanos = Duration.ofSeconds(10).toNanos();
    private @Nullable Interest interest;
    private @Nullable Server server;
    private List<StateType> types = List.of();

    /** Creates a server that admits everybody who reaches the transport. */
    public ServerPlugin(ServerTransport transport) {
        this.transport = Objects.requireNonNull(transport, "transport");
    }

    /** Returns a value as it reaches a client that does not predict it, for a test to compare a mirror with. */
    public static <T> T quantized(T value) {
        @SuppressWarnings("unchecked") // A form restores values of its own type.
        T arrived = (T) Forms.quantized(value.getClass()).roundTrip(value);
        return arrived;
    }

    /** Replicates a component or resource that the game cannot annotate. Clients must make the same call. */
    public ServerPlugin replicate(Class<?> type) {
        return set(() -> schemas.request(type));
    }

    /** Refuses clients that name another version. It is the empty string unless set. */
    public ServerPlugin gameVersion(String version) {
        return set(() -> gameVersion = Objects.requireNonNull(version, "version"));
    }

    /** Admits only clients whose token passes a test, which runs on the app's thread before any state is sent. */
    public ServerPlugin authenticate(Predicate<String> test) {
        Objects.requireNonNull(test, "test");
        return authenticateAsync(token -> CompletableFuture.completedFuture(test.test(token)));
    }

    /** Does what {@link #authenticate} does with a check that takes time. Ticks go on meanwhile, up to the time-out. */
    public ServerPlugin authenticateAsync(Function<String, CompletionStage<Boolean>> check) {
        return set(() -> authenticator = Objects.requireNonNull(check, "check"));
    }

    /** Sets how many clients can be connected at once. It is 4,096, which is also the most. */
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
        return set(() -> timeoutNanos = Ranges.nanos("timeout", timeout, 1));
    }

    /** Limits what clients see by distance. */
    public ServerPlugin interest(Interest rule) {
        return set(() -> interest = Objects.requireNonNull(rule, "rule"));
    }

    /** Returns the connected clients, by id. */
    public List<RemoteClient> clients() {
        return server().sessions().stream().map(RemoteClient::new).toList();
    }

    /** Returns a client, if it is connected. */
    public Optional<RemoteClient> client(int id) {
        return session(id).map(RemoteClient::new);
    }

    /** Returns whether a client was to hold an entity after the latest tick. */
    public boolean isVisible(Entity entity, int client) {
        return session(client).filter(session -> session.sees(entity.toBits())).isPresent();
    }

    /** Gives one client a {@linkplain #bytesPerTick budget} of its own, and returns false if it is not connected. */
    public boolean throttle(int client, int bytes) {
        Ranges.within("bytesPerTick", bytes, MIN_BUDGET, MAX_BUDGET);
        return ifConnected(client, session -> session.bytesPerTick(bytes));
    }

    /** Sends a client away with a reason, and returns false if it is not connected. It does not come back by itself. */
    public boolean kick(int client, String reason) {
        Objects.requireNonNull(reason, "reason");
        return ifConnected(client, session -> session.connection().refuse(reason));
    }

    /** Returns what each replicated type has cost, by stable name. */
    public List<ComponentTraffic> traffic() {
        return types.stream()
                .map(type -> new ComponentTraffic(type.javaClass(), server().bitsSent(type), server().clamped(type)))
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
                interest == null ? null : interest.rule(),
                ClientConnected::new,
                ClientDisconnected::new);
        types = schema.states();
        server = new Server(app, transport, schema, Schemas.VOCABULARY, settings);
        app.pluginAccess().driveTicks(server);
        Panels panels = new Panels(transport);
        app.diagnostics().publish("Bandwidth by client", () -> panels.clients(clients()));
        app.diagnostics().publish("Bandwidth by component", () -> panels.components(traffic()));
    }

    @Override
    public void close() {
        try (transport) {
            if (server != null) {
                server.close();
            }
        }
    }

    private boolean ifConnected(int client, Consumer<Session> action) {
        Optional<Session> session = session(client);
        session.ifPresent(action);
        return session.isPresent();
    }

    private Optional<Session> session(int id) {
        return Optional.ofNullable(server().session(id));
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
