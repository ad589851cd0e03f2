package dev.covey.net;

import dev.covey.ecs.App;
import dev.covey.ecs.Dictation;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Replica;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.internal.base.Ranges;
import dev.covey.net.internal.client.Client;
import dev.covey.net.internal.client.ClientSettings;
import dev.covey.net.internal.protocol.Hello;
import dev.covey.net.internal.protocol.Vocabulary;
import dev.covey.net.transport.ClientTransport;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Makes an app a client: its world mirrors what a server lets it see, under the server's ids. What is given to
 * {@link App#input} becomes this client's input there, and the entities that it {@linkplain Predicted predicts} are run
 * ahead by the app's own simulation systems. The app gets the resources {@link LocalClient} and {@link Interpolation}.
 *
 * <p>Set the options before adding the plugin. Call the other methods on the app's thread. Closing the app tells the
 * server and closes the transport.
 */
public final class ClientPlugin implements Plugin {
    private final ClientTransport transport;
    private final Schemas schemas = new Schemas();
    private String gameVersion = "";
    private String token = "";
    private boolean reconnects = true;
    private long timeoutNanos = Duration.ofSeconds(10).toNanos();
    private int maxEntityIndex = (1 << 22) - 1;
    private long smoothingNanos = Duration.ofMillis(120).toNanos();
    private @Nullable Client client;

    /** Creates a client, which starts to connect with the app's first tick. */
    public ClientPlugin(ClientTransport transport) {
        this.transport = Objects.requireNonNull(transport, "transport");
    }

    /** Accepts a component or resource that the server was told to {@link ServerPlugin#replicate}. */
    public ClientPlugin replicate(Class<?> type) {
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

    /** Sets whether the client tries again, after pauses of up to 4 seconds, unless the server refused it. By default it does. */
    public ClientPlugin reconnects(boolean again) {
        return set(() -> reconnects = again);
    }

    /** Sets how long the server may acknowledge nothing. It is 10 seconds. */
    public ClientPlugin timeout(Duration timeout) {
        return set(() -> timeoutNanos = Ranges.nanos("timeout", timeout, 1));
    }

    /** Sets the highest entity index that a server may send, which bounds the memory that it can claim. It is 4,194,303. */
    public ClientPlugin maxEntityIndex(int index) {
        return set(() -> maxEntityIndex = Ranges.within("maxEntityIndex", index, 0, Replica.MAX_INDEX_SPACE - 1));
    }

    /** Sets how long {@link Interpolation} takes to glide through a correction. It is 120 ms; zero snaps. */
    public ClientPlugin smoothing(Duration duration) {
        return set(() -> smoothingNanos = Ranges.nanos("smoothing", duration, 0));
    }

    /** Returns how things stand with the server. */
    public Status status() {
        if (id().isPresent()) {
            return Status.CONNECTED;
        }
        return client().isWanted() ? Status.CONNECTING : Status.DISCONNECTED;
    }

    /** Returns the client's id while it is connected. Each connection gets one anew. */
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
                reconnects,
                timeoutNanos,
                maxEntityIndex,
                smoothingNanos,
                ViewDelay::new,
                id -> app.world().insertResource(new LocalClient(id)));
        client = new Client(
                app, transport, schemas.build(app.pluginAccess().knownTypes()), Schemas.VOCABULARY, settings);
        app.pluginAccess().driveTicks(client);
        app.insertResource(new LocalClient(Vocabulary.NOBODY)).insertResource(new Interpolation(client.display()));
        app.diagnostics()
                .dictate(Dictation.live("This app is a client, whose world is its server's. Make the change there."));
        Panels panels = new Panels(transport);
        app.diagnostics().publish("Connection", () -> panels.connection(stats()));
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
