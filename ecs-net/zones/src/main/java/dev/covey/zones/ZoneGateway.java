package dev.covey.zones;

import dev.covey.ecs.App;
import dev.covey.ecs.Figures;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.Ranges;
import dev.covey.net.PlayerTransfers;
import dev.covey.net.transfer.Redirect;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.ServerTransport;
import dev.covey.zones.internal.gateway.DurableLedger;
import dev.covey.zones.internal.gateway.Gateway;
import dev.covey.zones.internal.gateway.Neighbour;
import dev.covey.zones.internal.gateway.SaveFile;
import dev.covey.zones.internal.ledger.Ledger;
import dev.covey.zones.internal.link.Password;
import dev.covey.zones.internal.travel.Borders;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Connects a zone to its neighbours, and sends its players after their entities. It works between ticks, and all that it brings is a tick's
 * input. It tells a neighbour only what would outlive a crash: what a cluster has committed, or else what has been {@linkplain #saveTo saved}.
 *
 * <p>Set the options, and then add it after the {@link ZonePlugin} and the {@code ServerPlugin}. Call the other methods between ticks, on
 * the app's thread. Closing the app closes both transports.
 *
 * <pre>{@code
 * west.addPlugins(new ZoneGateway(network.listen("west.gateway"), network.connect(), password)
 *         .neighbour("east", List.of("east.gateway"), List.of("east"))
 *         .saveTo(folder.resolve("west.covey")));
 * }</pre>
 */
public final class ZoneGateway implements Plugin {
    private static final int MIN_PASSWORD_CHARS = 16;

    private final ServerTransport listening;
    private final ClientTransport dialling;
    private final Password password;
    private final SortedMap<String, Neighbour> neighbours = new TreeMap<>();
    private @Nullable Function<? super App, ? extends CompletionStage<?>> saver;
    private @Nullable Path file;
    private @Nullable Running running;

    /**
     * Creates a gateway.
     *
     * @param listening where the neighbours' gateways call, which is not where players connect
     * @param dialling {@linkplain ClientTransport#open(String) opens} the links to them, whichever server it was made for
     * @param password at least 16 characters, which all zones of the world have and no player has
     */
    public ZoneGateway(ServerTransport listening, ClientTransport dialling, String password) {
        this.listening = Objects.requireNonNull(listening, "listening");
        this.dialling = Objects.requireNonNull(dialling, "dialling");
        Ranges.within("passwordLength", password.length(), MIN_PASSWORD_CHARS, Integer.MAX_VALUE);
        this.password = Password.of(password);
    }

    /**
     * Says where a neighbour is. For a cluster, each list has an address for every node, up to 16.
     *
     * @param gateways where its gateway listens
     * @param servers where its players connect, as they reach it; none if this zone has no {@code ServerPlugin}
     */
    public ZoneGateway neighbour(String zone, List<String> gateways, List<String> servers) {
        requireUnbuilt();
        Ranges.within("gateways", gateways.size(), 1, Redirect.MAX_ADDRESSES);
        List<String> checked = servers.isEmpty() ? List.of() : new Redirect(servers, "").addresses();
        neighbours.put(Objects.requireNonNull(zone, "zone"), new Neighbour(zone, List.copyOf(gateways), checked));
        return this;
    }

    /**
     * Saves the zone to a file, between two ticks, whenever a hand-over has moved on, and when the app is closed. If the file exists, a zone
     * that has loaded nothing is refused. One that has loaded another state keeps a copy of the file, whose name ends in {@code .replaced-N}.
     */
    public ZoneGateway saveTo(Path file) {
        requireUnbuilt();
        this.file = Objects.requireNonNull(file, "file");
        return this;
    }

    /**
     * Does what {@link #saveTo} does with a save that may take time, such as {@code autosaves::save}. The function must take the app's state
     * at once, and its result must complete when a restart would load that state or a later one. Ticks go on meanwhile. Closing the app
     * waits up to a minute for the last result.
     */
    public ZoneGateway saveWith(Function<? super App, ? extends CompletionStage<?>> save) {
        requireUnbuilt();
        saver = Objects.requireNonNull(save, "save");
        file = null;
        return this;
    }

    /** Returns how things stand with each neighbour, by name. */
    public List<NeighbourStatus> neighbours() {
        return neighbours.keySet().stream().map(this::status).toList();
    }

    /** Returns how things stand with one neighbour. */
    public NeighbourStatus status(String neighbour) {
        Gateway gateway = running().gateway();
        Ledger ledger = running().app().world().resource(Ledger.class);
        return new NeighbourStatus(
                neighbour,
                gateway.isConnected(neighbour),
                ledger.to(neighbour).end().count(),
                ledger.to(neighbour).waiting().size(),
                ledger.from(neighbour).answered().count(),
                gateway.delay(neighbour),
                gateway.conflict(neighbour));
    }

    /**
     * Accepts a {@linkplain NeighbourStatus#conflict conflict}, so that hand-overs to a neighbour go on. What crossed since the older state
     * stays doubled or missing. Returns false if that direction has no conflict, or no link just now.
     */
    public boolean reconcile(String neighbour) {
        return running().gateway().reconcile(neighbour);
    }

    @Override
    public List<Class<? extends Plugin>> dependencies() {
        return List.of(ZonePlugin.class);
    }

    @Override
    public void build(App app) {
        requireUnbuilt();
        Borders borders = app.world().resource(Borders.class);
        neighbours.remove(borders.zone());
        requireAddresses(borders, PlayerTransfers.of(app).isPresent());
        Gateway gateway =
                new Gateway(app, borders.zone(), neighbours, password, listening, dialling, saves(app, borders.zone()));
        running = new Running(app, gateway);
        app.follow(gateway);
        app.diagnostics().publish("Zones", this::figures);
    }

    @Override
    public void close() {
        try (listening;
                dialling) {
            if (running != null) {
                running.gateway().close();
            }
        }
    }

    private @Nullable DurableLedger saves(App app, String zone) {
        if (file != null) {
            return new DurableLedger(app, zone, new SaveFile(app, file));
        }
        return saver == null ? null : new DurableLedger(app, zone, saver);
    }

    private void requireAddresses(Borders borders, boolean hasPlayers) {
        if (!neighbours.keySet().equals(borders.neighbours())) {
            throw new ConfigurationException("Zone " + borders.zone() + " has the neighbours " + borders.neighbours()
                    + ", and its ZoneGateway has addresses for " + neighbours.keySet() + ". Name the same in both.");
        }
        for (Neighbour neighbour : neighbours.values()) {
            if (hasPlayers && neighbour.servers().isEmpty()) {
                throw new ConfigurationException("Zone " + borders.zone() + " has a ServerPlugin, and no address at"
                        + " which its players reach zone " + neighbour.name() + ". Give one to ZoneGateway.neighbour.");
            }
        }
    }

    private Figures figures() {
        List<Figures.Row> rows = neighbours().stream()
                .map(status -> Figures.row(
                        status.zone(),
                        status.connected() ? 1 : 0,
                        (double) status.sent(),
                        status.waiting(),
                        (double) status.received(),
                        status.conflict().isPresent() ? 1 : 0))
                .toList();
        return new Figures("Neighbour", List.of("Connected", "Sent", "Waiting", "Received", "Conflict"), rows);
    }

    private Running running() {
        if (running == null) {
            throw new ConfigurationException("This ZoneGateway is not running. Give it to app.addPlugins first.");
        }
        return running;
    }

    private void requireUnbuilt() {
        if (running != null) {
            throw new ConfigurationException(
                    "This ZoneGateway is running already. Set its options first, and add it to one app.");
        }
    }

    private record Running(App app, Gateway gateway) {}
}
