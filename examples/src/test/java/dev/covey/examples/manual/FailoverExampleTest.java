package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.net.ClientPlugin;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.failover.LoggedServer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FailoverExampleTest {
    @Test
    void aClientFindsTheNodeThatLeads() {
        SimulatedNetwork network = new SimulatedNetwork(1);
        List<byte[]> log = new ArrayList<>();
        // snippet: client
        ClientPlugin plugin =
                new ClientPlugin(List.of(network.connect("a"), network.connect("b"), network.connect("c")));
        // snippet: end
        try (App app = new App().addPlugins(new ServerPlugin(network.listen("b")));
                App client = new App().addPlugins(plugin)) {
            // snippet: LoggedServer
            LoggedServer node = LoggedServer.of(app); // The game, with its ServerPlugin.
            node.lead(log::add); // This node has won the election.
            for (int frame = 0; frame < 60; frame++) {
                node.update(16_666_667); // The leader proposes the ticks that are due.
                log.forEach(node::apply); // Every node applies what has been committed.
                log.clear();
            }
            // snippet: end
            assertThat(app.tickCount()).isEqualTo(59);
            node.lead(node::apply);
            for (int frame = 0; frame < 10; frame++) {
                client.tick();
                network.tick();
                node.update(16_666_667);
            }
            assertThat(plugin.status()).isEqualTo(ClientPlugin.Status.CONNECTED);
        }
    }
}
