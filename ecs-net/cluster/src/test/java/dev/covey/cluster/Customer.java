package dev.covey.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.cluster.Bank.Order;
import dev.covey.cluster.Bank.Receipt;
import dev.covey.cluster.Bank.Vault;
import dev.covey.cluster.Bank.Wish;
import dev.covey.ecs.App;
import dev.covey.ecs.MessageReader;
import dev.covey.net.ClientPlugin;
import dev.covey.netty.Protocol;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** A player of the {@link Bank}, over real sockets. It plays while the test waits, and checks that no coin is ever taken back. */
final class Customer implements AutoCloseable {
    private final LocalCluster cluster;
    private final ClientPlugin plugin;
    private final App app;
    private final MessageReader<Receipt> receipts;
    private final List<Integer> received = new ArrayList<>();
    private long lastFrame = System.nanoTime();
    private long coins;
    private int deposits;
    private boolean watchesCoins = true;

    Customer(LocalCluster cluster, int members, int world) {
        this.cluster = cluster;
        plugin = new ClientPlugin(IntStream.range(0, members)
                        .mapToObj(member ->
                                Protocol.PLAIN_WEBSOCKET.connect("127.0.0.1", cluster.gamePort(member, world)))
                        .toList())
                .timeout(Duration.ofMinutes(2));
        app = new App().threads(1).insertResource(new Vault(0, 0, 0)).addPlugins(plugin);
        receipts = app.pluginAccess().messages(Receipt.class);
    }

    /** Deposits coins one by one, and waits for their receipts, of which each must come once and in order. */
    void deposit(int count) {
        until("a connection", this::isConnected);
        for (int i = 0; i < count; i++) {
            order(Wish.DEPOSIT, deposits++);
        }
        until("receipts", () -> received.size() >= deposits);
        assertThat(received).isEqualTo(IntStream.range(0, deposits).boxed().toList());
    }

    void order(Wish wish, int number) {
        app.send(new Order(0, wish, number));
    }

    void awaitCoins(long expected) {
        until(expected + " coins", () -> coins >= expected);
        assertThat(coins).isEqualTo(expected);
    }

    /** Stops checking the coins, for a game that is about to be nondeterministic. */
    void ignoreCoins() {
        watchesCoins = false;
    }

    boolean isConnected() {
        return plugin.status() == ClientPlugin.Status.CONNECTED;
    }

    ClientPlugin plugin() {
        return plugin;
    }

    Vault vault() {
        return app.world().resource(Vault.class);
    }

    void until(String what, BooleanSupplier condition) {
        cluster.await(what, () -> {
            play();
            return condition.getAsBoolean();
        });
    }

    @Override
    public void close() {
        app.close();
    }

    private void play() {
        long now = System.nanoTime();
        app.update(now - lastFrame);
        lastFrame = now;
        receipts.forEach(receipt -> received.add(receipt.number()));
        assertThat(!watchesCoins || vault().coins() >= coins)
                .as("no coin is taken back")
                .isTrue();
        coins = vault().coins();
    }
}
