package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.cluster.ClusterNode;
import dev.covey.cluster.LocalCluster;
import dev.covey.cluster.NodeOptions;
import dev.covey.ecs.App;
import dev.covey.net.ServerPlugin;
import dev.covey.net.transport.ServerTransport;
import dev.covey.netty.Protocol;
import dev.covey.netty.ServerOptions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Runs the examples of the page on clusters. */
class ClusterExampleTest {
    @Test
    void aKilledNodeComesBack() {
        int members = 1;
        Map<String, String> health;
        // snippet: LocalCluster
        try (LocalCluster cluster = new LocalCluster(members, Town.class)) {
            cluster.startAll(member -> List.of("" + cluster.gamePort(member, 0)));
            int leader = cluster.awaitHealthy();
            cluster.kill(leader);
            cluster.start(leader);
            health = cluster.awaitHealth(cluster.awaitLeader());
        }
        // snippet: end
        assertThat(Long.parseLong(health.get("term"))).isPositive();
        assertThat(Long.parseLong(health.get("world.town.tick"))).isPositive();
    }

    static final class Town {
        public static void main(String[] args) {
            int port = Integer.parseInt(args[0]);
            // snippet: ClusterNode
            NodeOptions options = NodeOptions.fromEnvironment();
            ClusterNode.run(options.world("town", () -> game().addPlugins(new ServerPlugin(listen(port)))));
            // snippet: end
        }

        private static App game() {
            return new App().threads(1);
        }

        private static ServerTransport listen(int port) {
            return Protocol.PLAIN_WEBSOCKET.listen(port, new ServerOptions().host("127.0.0.1"));
        }
    }
}
