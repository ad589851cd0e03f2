package dev.covey.zones;

import dev.covey.cluster.ClusterNode;
import dev.covey.cluster.NodeOptions;
import dev.covey.ecs.App;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.net.ServerPlugin;
import dev.covey.netty.Protocol;
import dev.covey.zones.Pilgrims.Walker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The process of one Aeron node in {@link ZoneProcessesTest}. Its pilgrims walk until a file appears, and it prints what it has. */
final class ZoneNode {
    static final int PILGRIMS = 20;
    static final String CENSUS = "census ";

    private static final int CENSUS_TICKS = 10;
    private static final Protocol SOCKETS = Protocol.PLAIN_WEBSOCKET;

    private ZoneNode() {}

    /** Takes the zone, its port for players, its gateway's port, the neighbour, its gateways, its servers, and the file. */
    public static void main(String[] args) {
        ClusterNode.run(NodeOptions.fromEnvironment()
                .snapshotInterval(Duration.ofSeconds(3))
                .onEvent(System.out::println)
                .world(args[0], () -> zone(args)));
    }

    private static App zone(String[] args) {
        int gatewayPort = Integer.parseInt(args[2]);
        ZoneGateway gateway = new ZoneGateway(
                        SOCKETS.listen(gatewayPort), SOCKETS.connect("127.0.0.1", gatewayPort), Realm.PASSWORD)
                .neighbour(args[3], List.of(args[4].split(",", -1)), List.of(args[5].split(",", -1)));
        App app = new App()
                .threads(1)
                .tickRate(30)
                .addPlugins(new Pilgrims(args[0], List.of("west", "east"), Integer.MAX_VALUE))
                .addSystems(Schedules.FIXED_PRE_UPDATE, ZoneNodeSystems.halt())
                .addPlugins(
                        new ServerPlugin(SOCKETS.listen(Integer.parseInt(args[1]))).gracePeriod(Duration.ofHours(1)),
                        gateway);
        if (args[0].equals("west")) {
            app.addSystems(
                    Schedules.STARTUP,
                    Systems.exclusive(
                            "found", world -> IntStream.range(0, PILGRIMS).forEach(id -> Pilgrims.spawn(world, id))));
        }
        app.follow(input -> {
            if (app.tickCount() % CENSUS_TICKS == 0) {
                report(app, gateway.status(args[3]));
                if (Files.exists(Path.of(args[6]))) {
                    app.send(new Halt());
                }
            }
        });
        return app;
    }

    private static void report(App app, NeighbourStatus status) {
        app.world().query(Walker.class).entities().forEach(entity -> Pilgrims.audit(app.world(), entity));
        System.out.println(CENSUS + app.tickCount()
                + " " + (app.world().resource(Pilgrims.Route.class).trips() == 0)
                + " " + status.sent()
                + " " + status.received()
                + " " + status.conflict().isPresent()
                + " "
                + Pilgrims.in(app.world()).stream()
                        .map(pilgrim -> pilgrim.id() + ":" + pilgrim.trips())
                        .collect(Collectors.joining(","))
                + " .");
    }

    @GameSystem
    static void halt(MessageReader<Halt> orders, Pilgrims_RouteMut route) {
        orders.forEach(order -> route.trips(0));
    }

    @Message
    record Halt() {}
}
