package dev.covey.net;

import dev.covey.ecs.App;
import dev.covey.ecs.ExternalControl;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Replica;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.client.Client;
import dev.covey.net.internal.client.ClientSettings;
import dev.covey.net.internal.client.ServerList;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.diagnostics.ConnectionTable;
import dev.covey.net.internal.protocol.Hello;
import dev.covey.net.internal.protocol.Owners;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.schema.SchemaBuilder;
import dev.covey.net.transport.ClientTransport;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes an app a client: its world mirrors what a server lets it see, under the server's ids. What is given to
 * {@link App#input} becomes this client's input there, and the entities that it {@linkplain Predicted predicts} are run
 * ahead by the app's own simulation systems. The app gets the resources {@link LocalClient} and {@link Interpolation}.
 *
 * <p>Set the options before adding the plugin. Call the other methods on the app's thread. Closing the app tells the
 * server and closes the transport.
 *
 * <pre>{@code
 * App client = new App().addPlugins(new ClientPlugin(network.connect()));
 * for (int i = 0; i < 10; i++) {
 *     server.tick();
 *     network.tick();
 *     client.tick(); // Applies what has arrived.
 * }
 * Purse purse = client.world().get(chest, Purse.class); // Under the server's id.
 * }</pre>
 */
public final class ClientPlugin implements Plugin {
    private final ClientTransport transport;
    private final SchemaBuilder schemas = new SchemaBuilder();
    private String gameVersion = "";
    private String token = "";
    private String secret = "";
    private Consumer<Object> onLost = message -> {};
    private boolean reconnects = true;
    private long timeoutNanos = Duration.ofSeconds(10).toNanos();
    private long failoverNanos;
    private int maxEntityIndex = (1 << 22) - 1;
    private long smoothingNanos = Duration.ofMillis(120).toNanos();
    private @Nullable Client client;

    /** Creates a client, which starts to connect with the app's first tick. */
    public ClientPlugin(ClientTransport transport) {
        this.transport = Objects.requireNonNull(transport, "transport");
    }

    /**
     * Creates a client of a cluster, with a transport for each of up to 16 nodes. It dials all at once and plays on the one that
     * serves. When that fails, it resumes on the next as the same player.
     */
    public ClientPlugin(List<? extends ClientTransport> servers) {
        this(new ServerList(servers));
        failoverNanos = Duration.ofSeconds(1).toNanos();
    }

    /** Accepts a component or resource that the server was told to {@link ServerPlugin#replicate}. */
    public ClientPlugin replicate(Class<?> type) {
        return set(() -> schemas.request(type));
    }

    /** Does what {@link #replicate(Class)} does, for a type that may have no class. */
    public ClientPlugin replicate(TypeHandle<?> type) {
        return set(() -> schemas.request(type));
    }

    /** Names the game's version, which must be the server's. It is the empty string unless set. */
    public ClientPlugin gameVersion(String version) {
        return set(() -> gameVersion = Objects.requireNonNull(version, "version"));
    }

    /** Sets what the server's authentication sees, up to 8,192 characters. It can be renewed at any time, for the next attempt. */
    public ClientPlugin token(String value) {
        Ranges.within("tokenLength", value.length(), 0, Hello.MAX_TOKEN_CHARS);
        token = value;
        return this;
    }

    /** Makes a client with no login the player that it was in an earlier run, by that run's {@link #secret()}. */
    public ClientPlugin secret(String value) {
        if (!Resumption.isSecretOrEmpty(value)) {
            throw new ConfigurationException(
                    "This is not a secret that a server gave. Pass what ClientPlugin.secret() returned.");
        }
        return set(() -> secret = value);
    }

    /** Returns the secret that the server gave to a client with no login. Store it for this server alone, and show it to nobody. */
    public Optional<String> secret() {
        return Optional.of(client().secret()).filter(given -> !given.isEmpty());
    }

    /**
     * Sets who is told of each reliable message that the server never acknowledged and will not get now. It runs between ticks.
     * A message whose acknowledgement alone was lost is reported too.
     */
    public ClientPlugin onLost(Consumer<Object> listener) {
        return set(() -> onLost = Objects.requireNonNull(listener, "listener"));
    }

    /** Sets whether the client tries again, after pauses of up to 4 seconds, unless the server refused it. By default it does. */
    public ClientPlugin reconnects(boolean again) {
        return set(() -> reconnects = again);
    }

    /** Sets how long the server may acknowledge nothing. It is 10 seconds. */
    public ClientPlugin timeout(Duration timeout) {
        return set(() -> timeoutNanos = Connection.timeoutNanos("timeout", timeout));
    }

    /** Sets how long the server may be silent before the client dials anew. With a list of servers it is 1 second, and otherwise the {@link #timeout}. */
    public ClientPlugin failoverAfter(Duration silence) {
        return set(() -> failoverNanos = Connection.timeoutNanos("failoverAfter", silence));
    }

    /** Sets the highest entity index that a server may send, which bounds the memory that it can claim. It is 4,194,303. */
    public ClientPlugin maxEntityIndex(int index) {
        return set(() -> maxEntityIndex = Ranges.within("maxEntityIndex", index, 0, Replica.MAX_INDEX_SPACE - 1));
    }

    /** Sets how long {@link Interpolation} takes to glide through a correction. It is 120 ms; zero snaps. */
    public ClientPlugin smoothing(Duration duration) {
        return set(() -> smoothingNanos = Ranges.within("smoothing", duration, Duration.ZERO, Duration.ofDays(1))
                .toNanos());
    }

    /** Returns how things stand with the server. */
    public Status status() {
        if (id().isPresent()) {
            return Status.CONNECTED;
        }
        return client().isWanted() ? Status.CONNECTING : Status.DISCONNECTED;
    }

    /** Returns the client's id while it is connected. It stands for the player's identity, so it outlasts a reconnect. */
    public OptionalInt id() {
        return client().id() >= 0 ? OptionalInt.of(client().id()) : OptionalInt.empty();
    }

    /** Returns why the latest connection or attempt ended, in words for the player, unless the client is connected. */
    public Optional<String> closeReason() {
        return id().isPresent() ? Optional.empty() : Optional.ofNullable(client().lastCloseReason());
    }

    /** Returns the counters of the latest connection. */
    public ClientStats stats() {
        return new ClientStats(client().counters());
    }

    /** Leaves the server. The world stays as it is until the next connection replaces it. */
    public void disconnect() {
        client().disconnect();
    }

    /** Connects again, after {@link #disconnect} or a refusal. */
    public void connect() {
        client().connect();
    }

    @Override
    public void build(App app) {
        requireUnbuilt();
        ClientSettings settings = new ClientSettings(
                gameVersion,
                () -> token,
                secret,
                onLost,
                reconnects,
                timeoutNanos,
                failoverNanos,
                maxEntityIndex,
                smoothingNanos);
        client = new Client(app, transport, schemas.build(app.pluginAccess().knownTypes()), settings);
        app.pluginAccess().driveTicks(client);
        app.insertResource(new LocalClient(Owners.NOBODY)).insertResource(new Interpolation(client.interpolator()));
        app.diagnostics()
                .declareControl(ExternalControl.live(
                        "This app is a client, whose world is its server's. Make the change there."));
        app.diagnostics().publish("Connection", new ConnectionTable(transport::nanoTime, app::tickCount, this::stats));
    }

    @Override
    public void close() {
        try (transport) {
            if (client != null) {
                client.disconnect();
            }
        }
    }

    private Client client() {
        if (client == null) {
            throw new ConfigurationException("This ClientPlugin is not running. Give it to app.addPlugins first.");
        }
        return client;
    }

    private ClientPlugin set(Runnable change) {
        requireUnbuilt();
        change.run();
        return this;
    }

    private void requireUnbuilt() {
        if (client != null) {
            throw new ConfigurationException(
                    "This ClientPlugin is running already. Set its options first, and add it to one app.");
        }
    }

    /** How things stand with the server. */
    public enum Status {
        /** An attempt is under way, or the next is due. */
        CONNECTING,
        /** The server has admitted the client. */
        CONNECTED,
        /** The client has left, was refused, or does not try again. */
        DISCONNECTED
    }
}
