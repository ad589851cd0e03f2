package dev.covey.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What takes real processes: signals and JVM flags. */
class NodeProcessesTest {
    @Test
    void nothingThatAPlayerSawIsLostWhenTheLeaderOrAllAreKilled() {
        Path folder;
        List<Process> processes;
        try (LocalCluster cluster = new LocalCluster(3, Bank.class)
                        .patience(Nodes.PATIENCE)
                        .jvmFlags("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
                Customer customer = new Customer(cluster, 3, 0)) {
            cluster.startAll(member -> Bank.arguments(cluster, member));
            cluster.awaitHealthy();
            customer.deposit(5);
            int id = customer.plugin().id().orElseThrow();

            int leader = cluster.awaitLeader();
            cluster.kill(leader);
            customer.deposit(5);
            cluster.start(leader);
            customer.until(
                    "a snapshot", () -> Long.parseLong(cluster.health(leader).getOrDefault("snapshots", "0")) > 0);
            customer.deposit(5);

            IntStream.range(0, 3).forEach(member -> cluster.process(member).destroyForcibly());
            IntStream.range(0, 3).forEach(cluster::kill);
            IntStream.range(0, 3).forEach(cluster::start);
            customer.deposit(5);
            customer.awaitCoins(20);
            assertThat(customer.plugin().id()).hasValue(id);
            customer.until(
                    "equal digests",
                    () -> IntStream.range(0, 3)
                            .allMatch(member ->
                                    Long.parseLong(cluster.health(member).getOrDefault("compared", "0")) > 0));
            IntStream.range(0, 3)
                    .forEach(member -> assertThat(cluster.awaitHealth(member)).containsEntry("disputed", "0"));

            int last = cluster.awaitLeader();
            cluster.terminate(last);
            assertThat(cluster.output(last)).endsWith("The node has stopped." + System.lineSeparator());
            assertThat(cluster.folder(last).resolve("driver")).doesNotExist();
            customer.deposit(1);
            folder = cluster.folder(0).getParent();
            processes = IntStream.range(0, 3).mapToObj(cluster::process).toList();
        }
        assertThat(folder).doesNotExist();
        assertThat(processes).noneMatch(Process::isAlive);
    }

    @Test
    void aNodeWithoutItsFlagSaysSo() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process node = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Bank.class.getName(),
                        "0")
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(node.getInputStream())
                    .asString(UTF_8)
                    .contains("Start java with --add-opens=java.base/jdk.internal.misc=ALL-UNNAMED");
            assertThat(node.waitFor()).isOne();
        } finally {
            node.destroyForcibly();
        }
    }
}
