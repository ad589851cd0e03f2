package dev.covey.zones;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.net.ClientPlugin;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A world of {@link Pilgrims} on a simulated network, with its zones and its players. One seed decides all that happens. */
final class Realm implements AutoCloseable {
    static final String PASSWORD = "a password for tests";
    static final List<String> ZONES = List.of("west", "east", "north");

    final SimulatedNetwork network;
    final Random random;
    final Path folder;
    final Map<String, Site> sites = new LinkedHashMap<>();
    final List<Player> players = new ArrayList<>();

    private final List<Kind> kinds;
    private final int trips;

    /** Starts a zone of each kind. */
    Realm(long seed, Path folder, int trips, Kind... kinds) {
        network = new SimulatedNetwork(seed);
        random = new Random(seed);
        this.folder = folder;
        this.trips = trips;
        this.kinds = List.of(kinds);
        for (String zone : zones()) {
            sites.put(zone, kindOf(zone) == Kind.SAVED ? new SavedSite(this, zone) : new LoggedSite(this, zone));
        }
    }

    List<String> zones() {
        return ZONES.subList(0, kinds.size());
    }

    Site west() {
        return sites.get("west");
    }

    Site east() {
        return sites.get("east");
    }

    Site north() {
        return sites.get("north");
    }

    /** Starts the zones, once their options are set. */
    Realm start() {
        sites.values().forEach(Site::revive);
        until("the zones serve", () -> sites.values().stream().allMatch(Site::isServing));
        run(5);
        return this;
    }

    /** Returns a zone's simulation alone. */
    App game(String zone) {
        return new App().threads(1).addPlugins(new Pilgrims(zone, zones(), trips));
    }

    ServerPlugin server(String zone, int node) {
        return new ServerPlugin(network.listen(servers(zone).get(node)));
    }

    ZoneGateway gateway(String zone, int node, String password) {
        ZoneGateway gateway = new ZoneGateway(network.listen(gateways(zone).get(node)), network.connect(), password);
        zones().forEach(other -> gateway.neighbour(other, gateways(other), servers(other)));
        return gateway;
    }

    /** Adds a player, who enters by the first zone, and waits until that has an avatar. */
    Player join(String token) {
        return join(plugin -> plugin.token(token));
    }

    Player join(UnaryOperator<ClientPlugin> options) {
        Player player = new Player(
                "p" + players.size(),
                () -> options.apply(
                        kindOf("west") == Kind.SAVED
                                ? new ClientPlugin(
                                        network.connect(servers("west").get(0)))
                                : new ClientPlugin(servers("west").stream()
                                        .map(network::connect)
                                        .toList())));
        players.add(player);
        until("the player has an avatar", () -> player.avatar().isPresent());
        return player;
    }

    void tick() {
        sites.values().forEach(Site::tick);
        players.forEach(Player::tick);
        network.tick();
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick();
        }
    }

    void until(String what, BooleanSupplier condition) {
        for (int ticks = 0; !condition.getAsBoolean(); ticks++) {
            assertThat(ticks).as("ticks until %s", what).isLessThan(3000);
            tick();
        }
    }

    /** Returns the zones that have a pilgrim, each as often as it has it. */
    List<String> placesOf(int id) {
        List<String> places = new ArrayList<>();
        sites.forEach((zone, site) ->
                site.pilgrims().stream().filter(pilgrim -> pilgrim.id() == id).forEach(pilgrim -> places.add(zone)));
        return places;
    }

    void untilSettled() {
        until("all is settled", () -> sites.values().stream().allMatch(Site::isSettled));
    }

    void forEachSite(Consumer<Site> action) {
        sites.values().forEach(action);
    }

    @Override
    public void close() {
        players.forEach(Player::close);
        sites.values().forEach(Site::close);
    }

    private Kind kindOf(String zone) {
        return kinds.get(ZONES.indexOf(zone));
    }

    private List<String> servers(String zone) {
        return IntStream.range(0, kindOf(zone) == Kind.SAVED ? 1 : LoggedSite.NODES)
                .mapToObj(node -> zone + node)
                .toList();
    }

    private List<String> gateways(String zone) {
        return servers(zone).stream().map(server -> server + ".gateway").toList();
    }

    /** What makes a zone durable. */
    enum Kind {
        SAVED,
        LOGGED
    }
}
