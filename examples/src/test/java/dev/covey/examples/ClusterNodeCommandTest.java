package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.cluster.LocalCluster;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClusterNodeCommandTest {
    @Test
    void aMatchOutlivesItsOnlyServer() throws Exception {
        try (LocalCluster cluster = new LocalCluster(1, Main.class).jvmFlags("-XX:TieredStopAtLevel=1")) {
            String port = Integer.toString(cluster.gamePort(0, 0));
            cluster.start(0, List.of("cluster", "node", "--transport", "plain-websocket", "--port", port));
            cluster.awaitLeader();
            // Nothing listens at the first address.
            String addresses = "127.0.0.1:" + cluster.gamePort(0, 1) + ",127.0.0.1:" + port;
            try (Child bot =
                    new Child("arena", "bots", "--bots", 1, "--transport", "plain-websocket", "--connect", addresses)) {
                bot.await("connected=1 playing=1");
                long tick = Long.parseLong(cluster.awaitHealth(0).get("world.arena.tick"));

                cluster.kill(0);
                bot.await("connected=0");
                cluster.start(0);
                cluster.awaitLeader();
                assertThat(Long.parseLong(cluster.awaitHealth(0).get("world.arena.tick")))
                        .isGreaterThanOrEqualTo(tick);
                bot.await("connected=1");
            }
            cluster.terminate(0);
            assertThat(cluster.output(0)).contains("stopped on a snapshot").doesNotContain("Exception");
        }
    }

    @Test
    void aBadListOfMembersIsRefused() {
        assertThat(Launch.of("cluster", "node", "--members", "127.0.0.1:9000").err())
                .contains("--member=N");
        assertThat(Launch.of("cluster", "node", "--members", "127.0.0.1:9000,127.0.0.1:9010", "--member", 0)
                        .err())
                .contains("odd number of members");
    }
}
