package dev.covey.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.covey.cluster.Bank.Wish;
import dev.covey.cluster.internal.archive.SecretAuthenticator;
import dev.covey.cluster.internal.http.HttpCall;
import dev.covey.cluster.internal.setup.Secret;
import dev.covey.ecs.save.Migrations;
import io.aeron.archive.client.AeronArchive;
import io.aeron.cluster.client.AeronCluster;
import io.aeron.cluster.client.EgressListener;
import io.aeron.cluster.codecs.AdminRequestType;
import io.aeron.cluster.codecs.AdminResponseCode;
import io.aeron.logbuffer.FrameDescriptor;
import io.aeron.logbuffer.Header;
import io.aeron.security.AuthenticationException;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.agrona.BitUtil;
import org.agrona.DirectBuffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A node that is alone: its endpoints, who may use them, and what it does with its folder. */
class SingleNodeTest {
    private static final int PAGE = 4096;
    private static final Secret WRONG = Secret.random();

    private final Nodes nodes = new Nodes(1);
    private final Path folder = nodes.places.folder(0);
    private final Secret secret = new Secret(nodes.places.environment(0).get(NodeOptions.SECRET));

    @AfterEach
    void close() {
        nodes.close();
    }

    @Test
    void aFolderAndAWorldAreEnough() throws IOException {
        NodeOptions options = new NodeOptions(folder)
                .onEvent(event -> {})
                .world("bank", () -> Bank.server(nodes.places.gamePort(0, 0), Bank.HEALTHY));
        nodes.start(options);
        try (Customer customer = nodes.customer(0)) {
            customer.deposit(2);
            nodes.awaitHealthy();
            int port = nodes.node(0).monitorAddress().getPort();
            assertThat(call("GET", port, "/health/serving", WRONG).status()).isEqualTo(200);
            assertThat(new String(call("GET", port, "/metrics", WRONG).body(), UTF_8))
                    .contains("covey_leader 1", "covey_world_serving{world=\"bank\"} 1", "covey_commit_seconds_sum")
                    .containsPattern("covey_world_ticks_total\\{world=\"bank\"} [1-9]");
            assertThatThrownBy(() -> ClusterNode.start(options)).hasMessageContaining("Another node is running in");

            nodes.stop(0);
            nodes.start(options);
            customer.deposit(1);
            customer.awaitCoins(3);
        }
        nodes.stop(0);
        assertThatThrownBy(() -> ClusterNode.start(options.secret(secret.reveal())
                        .members(List.of("127.0.0.1:9000", "127.0.0.1:9010", "127.0.0.1:9020"), 1)))
                .hasMessageContaining("belongs to member 0 of 1, and this node is member 1 of 3");
    }

    @Test
    void everySocketIsOnLoopback() throws IOException {
        assumeTrue(Files.isDirectory(Path.of("/proc/self/net")), "Only Linux lists a process's sockets.");
        Set<String> before = ownSockets();
        nodes.start(nodes.bank(0));
        nodes.awaitHealthy();

        Set<String> opened = ownSockets();
        opened.removeAll(before);
        List<String> addresses = new ArrayList<>();
        for (String table : List.of("udp", "udp6", "tcp", "tcp6")) {
            Path file = Path.of("/proc/self/net", table);
            for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
                String[] columns = line.trim().split("\\s+");
                if (opened.contains("socket:[" + columns[9] + "]")) {
                    addresses.add(columns[1]);
                }
            }
        }
        assertThat(addresses).hasSizeGreaterThan(4).allMatch(address -> address.contains("0100007F:"));
    }

    @Test
    void nothingIsTakenFromWhoeverLacksTheSecret() throws IOException {
        nodes.start(nodes.bank(0));
        nodes.awaitHealthy();

        assertThatThrownBy(() -> AeronCluster.connect(ingress(WRONG))).isInstanceOf(AuthenticationException.class);
        assertThatThrownBy(() -> AeronArchive.connect(archive(WRONG))).hasMessageContaining("authentication rejected");
        try (AeronArchive archive = AeronArchive.connect(archive(secret))) {
            assertThat(archive.getMaxRecordedPosition(0)).isPositive();
        }
        List<AdminResponseCode> answers = new ArrayList<>();
        try (AeronCluster client = AeronCluster.connect(ingress(secret).egressListener(new AdminAnswers(answers)))) {
            nodes.await("the request", () -> client.sendAdminRequestToTakeASnapshot(1));
            nodes.await("the answer", () -> client.pollEgress() >= 0 && !answers.isEmpty());
        }
        assertThat(answers).containsExactly(AdminResponseCode.UNAUTHORISED_ACCESS);

        int port = nodes.places.monitorPort(0);
        assertThat(call("POST", port, "/stop", WRONG).status()).isEqualTo(401);
        assertThat(call("GET", port, "/stop", secret).status()).isEqualTo(405);
        nodes.awaitHealthy();
        assertThat(call("POST", port, "/stop", secret).status()).isEqualTo(202);
        assertThat(nodes.awaitEnd(0)).isNull();
    }

    @Test
    void aNewBuildNeedsACleanStopAndAMigrationThatWorks() throws IOException {
        nodes.start(nodes.bank(0));
        Path crashed = folder.resolveSibling("crashed");
        try (Customer customer = nodes.customer(0)) {
            customer.deposit(2);
            copyAsIfKilled(crashed);
            nodes.stop(0);

            nodes.start(upgraded(Bank.TO_CENTS).folder(crashed));
            assertThat(nodes.awaitEnd(0))
                    .hasMessageContainingAll("refuses the log of build 1/", "stop the whole cluster cleanly");

            nodes.start(upgraded(Migrations.create()
                    .toVersion(
                            1,
                            step -> step.changeWorld(world -> {
                                throw new IllegalStateException("A slip in the step.");
                            }))));
            assertThat(nodes.awaitEnd(0)).hasMessageContaining("A slip in the step.");

            nodes.start(nodes.bank(0));
            customer.deposit(1);
            customer.awaitCoins(3);
            customer.order(Wish.THROW, 0);
            customer.until("the world to stop", () -> nodes.places.health(0).containsKey("world.bank.stopped"));
        }
        nodes.stop(0);

        nodes.start(nodes.options(0)
                .build("2")
                .world("bank", () -> Bank.server(nodes.places.gamePort(0, 0), Bank.GUARDED)));
        try (Customer customer = nodes.customer(0)) {
            customer.deposit(1);
            customer.awaitCoins(4);
        }
    }

    @Test
    void aFrameThatACrashHasTornIsDropped() throws IOException {
        nodes.start(nodes.bank(0));
        Path crashed = folder.resolveSibling("crashed");
        try (Customer customer = nodes.customer(0)) {
            customer.deposit(2);
            customer.order(Wish.BALLAST, 1);
            customer.until("frames that span pages", () -> nodes.figure(0, "position") > 200_000);
        }
        copyAsIfKilled(crashed);
        nodes.stop(0);
        Path segment = crashed.resolve("archive/0-0.rec");
        Files.write(segment, cutInsideAFrame(Files.readAllBytes(segment), 100_000));

        nodes.start(nodes.bank(0).folder(crashed));
        try (Customer customer = nodes.customer(0)) {
            customer.deposit(1);
            customer.awaitCoins(3);
        }
    }

    private NodeOptions upgraded(Migrations steps) {
        return nodes.options(0)
                .build("2")
                .world(
                        "bank",
                        () -> Bank.server(nodes.places.gamePort(0, 0), Bank.HEALTHY)
                                .addPlugins(steps));
    }

    /** Copies what a running node keeps, with its live mark files. */
    private void copyAsIfKilled(Path target) throws IOException {
        Files.createDirectories(target);
        for (String part : List.of("member", "consensus", "marks", "archive")) {
            try (Stream<Path> files = Files.walk(folder.resolve(part))) {
                for (Path file : files.toList()) {
                    Files.copy(file, target.resolve(folder.relativize(file)));
                }
            }
        }
    }

    private AeronCluster.Context ingress(Secret offered) {
        return new AeronCluster.Context()
                .aeronDirectoryName(folder.resolve("driver").toString())
                .ingressChannel("aeron:udp")
                .ingressEndpoints("0=127.0.0.1:" + nodes.places.port(0))
                .egressChannel("aeron:udp?endpoint=127.0.0.1:0")
                .messageTimeoutNs(Nodes.PATIENCE.toNanos())
                .errorHandler(Throwable::printStackTrace)
                .credentialsSupplier(SecretAuthenticator.credentials(offered));
    }

    private AeronArchive.Context archive(Secret offered) {
        return new AeronArchive.Context()
                .aeronDirectoryName(folder.resolve("driver").toString())
                .controlRequestChannel("aeron:udp?endpoint=127.0.0.1:" + (nodes.places.port(0) + 4))
                .controlResponseChannel("aeron:udp?endpoint=127.0.0.1:0")
                .messageTimeoutNs(Nodes.PATIENCE.toNanos())
                .errorHandler(Throwable::printStackTrace)
                .credentialsSupplier(SecretAuthenticator.credentials(offered));
    }

    /** Leaves a log as a write that stopped at the end of a page would. Each frame starts with its length. */
    private static byte[] cutInsideAFrame(byte[] log, int after) {
        ByteBuffer frames = ByteBuffer.wrap(log).order(ByteOrder.LITTLE_ENDIAN);
        int start = 0;
        while (start < after || start % PAGE + frames.getInt(start) <= PAGE) {
            start += BitUtil.align(frames.getInt(start), FrameDescriptor.FRAME_ALIGNMENT);
        }
        Arrays.fill(log, (start / PAGE + 1) * PAGE, log.length, (byte) 0);
        return log;
    }

    private static HttpCall call(String method, int port, String path, Secret offered) throws IOException {
        return HttpCall.send(method, URI.create("http://127.0.0.1:" + port + path), offered, Nodes.PATIENCE, 1 << 20);
    }

    private static Set<String> ownSockets() throws IOException {
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            return descriptors.map(SingleNodeTest::target).collect(Collectors.toSet());
        }
    }

    private static String target(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).toString();
        } catch (IOException closedMeanwhile) {
            return "";
        }
    }

    private record AdminAnswers(List<AdminResponseCode> codes) implements EgressListener {
        @Override
        public void onMessage(long session, long time, DirectBuffer buffer, int offset, int length, Header header) {}

        @Override
        public void onAdminResponse(
                long session,
                long request,
                AdminRequestType type,
                AdminResponseCode code,
                String message,
                DirectBuffer payload,
                int offset,
                int length) {
            codes.add(code);
        }
    }
}
