package dev.covey.net.failover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.save.Migrations;
import dev.covey.net.ClientPlugin;
import dev.covey.net.LinkQuality;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.failover.Tavern.Order;
import dev.covey.net.failover.Tavern.Receipt;
import dev.covey.net.failover.Tavern.Stool;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.ServerTransport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Entries and snapshots are stored data: old ones are read, a newer build reads them, and damaged ones are refused. */
class LogFormatTest {
    private static final Path GOLDEN = Path.of("src/test/resources/golden/log-v1");

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final ClientTransport transport = network.connect();
    private final ClientPlugin plugin = new ClientPlugin(List.of(transport)).token("ann");
    private final List<Object> lost = new ArrayList<>();
    private final List<byte[]> log = new ArrayList<>();
    private final List<Order> orders = new ArrayList<>();
    private App client;
    private App server;
    private ServerTransport listener;
    private LoggedServer node;

    @AfterEach
    void close() {
        Stream.of(client, server).filter(Objects::nonNull).forEach(App::close);
    }

    @Test
    void theGoldenSnapshotAndEntriesGiveTheWorldThatTheyDid() throws IOException {
        byte[] snapshot = Files.readAllBytes(GOLDEN.resolve("snapshot"));
        start(app -> {});
        node.load(snapshot);
        assertThat(node.snapshot()).isEqualTo(snapshot);
        goldenEntries().forEach(node::apply);

        assertThat(orders).containsExactly(new Order(0, 1, "x".repeat(1000)), new Order(5, 0, "host"));
        assertThat(LoggedServer.differences(node.snapshot(), Files.readAllBytes(GOLDEN.resolve("snapshot-after")), 10))
                .isSubsetOf("the place in the log");
    }

    @Test
    void aDamagedSnapshotIsRefused() throws IOException {
        byte[] snapshot = Files.readAllBytes(GOLDEN.resolve("snapshot"));
        start(app -> {});
        for (int at = 0; at < snapshot.length; at += 3) {
            byte[] flipped = snapshot.clone();
            flipped[at] ^= 0x41;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(snapshot, at))) {
                assertThatThrownBy(() -> node.load(damaged))
                        .as("damage at %d", at)
                        .isInstanceOf(FormatException.class);
            }
        }
    }

    @Test
    void anEntryOfAnyBytesIsAppliedOrRefusedWithItsReason() throws IOException {
        byte[] snapshot = Files.readAllBytes(GOLDEN.resolve("snapshot"));
        start(app -> {});
        List<byte[]> entries = goldenEntries();
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 300; round++) {
            node.load(snapshot);
            int victim = random.nextInt(entries.size());
            entries.subList(0, victim).forEach(node::apply);
            byte[] damaged = entries.get(victim).clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                node.apply(damaged);
            } catch (FormatException | ConfigurationException e) {
                refused++;
            }
        }

        assertThat(refused).isPositive();
        assertThatThrownBy(() -> node.apply(new byte[] {2})).hasMessageContaining("version=2 known=1");
        assertThatThrownBy(() -> node.apply(new byte[LoggedServer.MAX_ENTRY_BYTES + 1]))
                .isInstanceOf(FormatException.class);
    }

    @Test
    void anUpgradeThatKeepsTheMessagesKeepsTheSessions() {
        byte[] snapshot = playUntilAReceiptIsOnItsWay();
        MessageReader<Receipt> receipts = client.pluginAccess().messages(Receipt.class);
        start(app -> app.addPlugins(Migrations.create()
                .toVersion(
                        1,
                        step -> step.convertField(
                                "dev.covey.net.failover.Tavern.Stool", "x", float.class, x -> x + 1000))));
        node.load(snapshot);
        lead();
        client.send(new Order(-1, 1, "after"));
        run(100);

        assertThat(receipts).extracting(Receipt::text).containsExactly("before", "after");
        assertThat(client.world().entities().stream()
                        .flatMap(entity -> client.world().find(entity, Stool.class).stream()))
                .containsExactly(new Stool(1000));
        assertThat(lost).isEmpty();
    }

    @Test
    void anUpgradeThatRenumbersTheMessagesKeepsThePlayersAndReportsWhatMayNotHaveArrived() {
        byte[] snapshot = playUntilAReceiptIsOnItsWay();
        MessageReader<Receipt> receipts = client.pluginAccess().messages(Receipt.class);
        start(app -> {}, Tavern.Notice.class);
        node.load(snapshot);
        lead();
        run(100);
        client.send(new Order(-1, 1, "after"));
        run(10);

        assertThat(plugin.id()).hasValue(0);
        assertThat(lost).contains(new Receipt(0, 0, "before"));
        assertThat(receipts).extracting(Receipt::text).containsExactly("after");
    }

    /** Makes the golden files of a new version. */
    @Test
    @EnabledIfSystemProperty(named = "golden.write", matches = "true")
    void writeTheGoldenFiles() throws IOException {
        Files.write(Files.createDirectories(GOLDEN).resolve("snapshot"), playUntilAReceiptIsOnItsWay());
        log.clear();
        lead();
        client.input(new Tavern.Stride(1, 1, true));
        client.send(new Order(-1, 1, "x".repeat(1000)));
        run(90);
        client.send(new Tavern.Wave(-1));
        server.send(new Order(5, 0, "host"));
        server.send(new Tavern.Notice(3));
        server.input(5, new Tavern.Stride(-1, 0, false));
        run(10);
        ByteWriter out = new ByteWriter();
        log.forEach(out::writeBytes);
        Files.write(GOLDEN.resolve("entries"), out.toByteArray());
        Files.write(GOLDEN.resolve("snapshot-after"), node.snapshot());
    }

    // The first entry ends with the hash of the build, which covers the types of all tests.
    private List<byte[]> goldenEntries() throws IOException {
        ByteReader in = new ByteReader(Files.readAllBytes(GOLDEN.resolve("entries")));
        List<byte[]> entries = new ArrayList<>();
        while (in.remaining() > 0) {
            entries.add(in.readBytes());
        }
        byte[] opening = entries.get(0);
        node.lead(own ->
                System.arraycopy(own, own.length - Long.BYTES, opening, opening.length - Long.BYTES, Long.BYTES));
        node.follow();
        return entries;
    }

    private byte[] playUntilAReceiptIsOnItsWay() {
        client = Tavern.client(plugin);
        start(app -> {});
        lead();
        run(20);
        client.send(new Order(-1, 0, "before"));
        client.tick();
        client.tick();
        network.tick();
        network.quality(LinkQuality.perfect().loss(1));
        run(3);
        network.quality(LinkQuality.perfect());
        assertThat(orders).hasSize(1);
        return node.snapshot();
    }

    private void start(Consumer<App> setup, Class<?>... lacking) {
        if (server != null) {
            listener.close();
            server.close();
        }
        listener = network.listen();
        server = Tavern.server(new TavernBuild(listener, lost, lacking));
        setup.accept(server);
        node = LoggedServer.of(server);
        node.onSent(Order.class, orders::add);
    }

    private void lead() {
        node.lead(entry -> {
            log.add(entry);
            node.apply(entry);
        });
    }

    private void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            node.update(SimulatedCluster.TICK_NANOS);
            network.tick();
            client.tick();
        }
    }
}
