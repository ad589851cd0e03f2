package dev.covey.zones;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Name;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.ClientPlugin;
import dev.covey.net.Owner;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Mistakes in setting zones up. */
class GatewayTest {
    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final List<App> apps = new ArrayList<>();

    @AfterEach
    void close() {
        apps.forEach(App::close);
    }

    @Test
    void aZoneThatNothingMakesDurableIsRefused() {
        App west = zone("west", "east")
                .addPlugins(new ZoneGateway(network.listen("west"), network.connect(), Realm.PASSWORD)
                        .neighbour("east", List.of("east"), List.of()));

        assertThatThrownBy(west::tick).hasStackTraceContaining("neither saved nor on a cluster");
    }

    @Test
    void eachNeighbourNeedsItsAddresses() {
        assertThatThrownBy(() -> zone("west", "east", "north").addPlugins(gateway("west", "east", "east")))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("[east, north]");
        assertThatThrownBy(() -> zone("south", "east")
                        .addPlugins(
                                new ServerPlugin(network.listen()),
                                new ZoneGateway(network.listen("south"), network.connect(), Realm.PASSWORD)
                                        .neighbour("east", List.of("east"), List.of())))
                .hasMessageContaining("no address at which its players reach zone east");
    }

    @Test
    void theServerComesBeforeTheGateway() {
        App west = zone("west", "east").addPlugins(gateway("west", "east", "east"), new ServerPlugin(network.listen()));

        assertThatThrownBy(west::tick).hasStackTraceContaining("came before the ServerPlugin");
    }

    @Test
    void aShortPasswordAndABadNameAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new ZoneGateway(network.listen(), network.connect(), "secret"))
                .withMessageContaining("16")
                .withMessageNotContaining("secret");
        assertThatIllegalArgumentException().isThrownBy(() -> new ZonePlugin("far west"));
    }

    @Test
    void anAddressOfTheWrongZoneGetsNothing() {
        ZoneGateway gateway = gateway("west", "east", "north");
        zone("west", "east").addPlugins(gateway).world().spawn(HandOver.to("east"));
        App north = zone("north", "west").addPlugins(gateway("north", "west", "west"));

        run();

        assertThat(north.world().entityCount()).isZero();
        assertThat(gateway.status("east").delay().orElseThrow()).contains("This is zone \"north\", and not \"east\"");
    }

    @Test
    void aClientThatCallsAGatewayIsToldSo() {
        zone("west", "east").addPlugins(gateway("west", "east", "east"));
        List<ClientPlugin> clients = List.of(
                new ClientPlugin(network.connect("west")),
                new ClientPlugin(network.connect("west")).token("long".repeat(300)));
        clients.forEach(client -> apps.add(new App().addPlugins(client)));

        run();

        assertThat(clients)
                .allSatisfy(client ->
                        assertThat(client.closeReason().orElseThrow()).contains("the gateway of zone \"west\""));
    }

    @Test
    void aZoneThatDoesNotNameItsCallerTakesNothing() {
        ZoneGateway gateway = gateway("west", "east", "east");
        zone("west", "east").addPlugins(gateway).world().spawn(HandOver.to("east"));
        zone("east", "north").addPlugins(gateway("east", "north", "north"));

        run();

        assertThat(gateway.status("east").waiting()).isOne();
        assertThat(gateway.status("east").delay().orElseThrow()).contains("\"west\" is not a neighbour of \"east\"");
    }

    @Test
    void aZoneWithNoServerSendsAPlayersEntityBack() {
        App west = zone("west", "east").addPlugins(new ServerPlugin(network.listen()), gateway("west", "east", "east"));
        App east = zone("east", "west").addPlugins(gateway("east", "west", "west"));
        ClientPlugin client = new ClientPlugin(network.connect());
        apps.add(new App().addPlugins(client));
        run();

        west.world().spawn(new Name("avatar"), new Owner(0), HandOver.to("east"));
        run();

        assertThat(east.world().entityCount()).isZero();
        assertThat(west.world().entities())
                .singleElement()
                .matches(back -> west.world().has(back, Owner.class));
        assertThat(client.id()).hasValue(0);
    }

    private App zone(String name, String... neighbours) {
        App app = new App().addPlugins(new ZonePlugin(name, neighbours));
        apps.add(app);
        return app;
    }

    private ZoneGateway gateway(String zone, String neighbour, String address) {
        return new ZoneGateway(network.listen(zone), network.connect(), Realm.PASSWORD)
                .neighbour(neighbour, List.of(address), List.of("players"))
                .saveWith(CompletableFuture::completedFuture);
    }

    private void run() {
        for (int tick = 0; tick < 40; tick++) {
            apps.forEach(App::tick);
            network.tick();
        }
    }
}
