package dev.covey.cluster;

import dev.covey.ecs.App;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.save.Migrations;
import dev.covey.net.Recipients;
import dev.covey.net.Replicated;
import dev.covey.net.Sender;
import dev.covey.net.ServerPlugin;
import dev.covey.net.ToClients;
import dev.covey.net.ToServer;
import dev.covey.netty.Protocol;
import dev.covey.netty.ServerOptions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** A game in which players put coins into one vault, and can order the faults that a cluster has to cope with. */
final class Bank {
    static final int HEALTHY = -1;
    static final int GUARDED = -2;
    static final Migrations TO_CENTS = Migrations.create()
            .toVersion(
                    1,
                    step -> step.convertField(
                            Vault.class.getCanonicalName(), "coins", long.class, coins -> coins * 100));

    private static final String BALLAST = "x".repeat(200_000);

    private final int faultyAs;

    /** Creates the systems of a node that miscounts on an {@link Order} that names it, or that is {@link #GUARDED} against a throw. */
    Bank(int faultyAs) {
        this.faultyAs = faultyAs;
    }

    @Replicated
    @Resource
    record Vault(long coins, long ballastDue, long serial) {}

    enum Wish {
        DEPOSIT,
        MISCOUNT,
        THROW,
        THROW_IN_FRAMES,
        BALLAST
    }

    @ToServer
    @Message
    record Order(@Sender int from, Wish wish, int number) {}

    @ToClients
    @Message
    record Receipt(@Recipients int to, int number) {}

    @Message
    record Ballast(String text) {}

    /** Runs a node of one world, on the port that is given. */
    public static void main(String[] args) {
        ClusterNode.run(NodeOptions.fromEnvironment()
                .leaderTimeout(Duration.parse(System.getProperty("bank.timeout", "PT1S")))
                .snapshotInterval(Duration.ofSeconds(2))
                .onEvent(System.out::println)
                .world("bank", () -> server(Integer.parseInt(args[0]), HEALTHY)));
    }

    static List<String> arguments(LocalCluster cluster, int member) {
        return List.of(Integer.toString(cluster.gamePort(member, 0)));
    }

    static App game(int faultyAs) {
        App app = new App().threads(1).addSystems(Schedules.FIXED_UPDATE, BankSystems.serve(new Bank(faultyAs)));
        // As with a random seed, each node starts from another state.
        return app.insertResource(new Vault(0, 0, ThreadLocalRandom.current().nextLong()));
    }

    static App server(int port, int faultyAs) {
        ServerPlugin server =
                new ServerPlugin(Protocol.PLAIN_WEBSOCKET.listen(port, new ServerOptions().host("127.0.0.1")));
        App app = game(faultyAs)
                .addPlugins(server.gracePeriod(Duration.ofHours(1)))
                .addSystems(Schedules.UPDATE, BankSystems.audit());
        app.follow(tick -> {
            if (app.world().resource(Vault.class).ballastDue > 0) {
                app.send(new Ballast(BALLAST));
            }
        });
        return app;
    }

    @GameSystem
    void serve(
            ResMut<Vault> vault,
            MessageReader<Order> orders,
            MessageReader<Ballast> ballast,
            MessageWriter<Receipt> receipts) {
        long coins = vault.get().coins;
        long ballastDue = vault.get().ballastDue;
        for (Order order : orders) {
            switch (order.wish) {
                case DEPOSIT -> {
                    coins++;
                    receipts.send(new Receipt(order.from, order.number));
                }
                case MISCOUNT -> coins += order.number == faultyAs ? 1000 : 0;
                case THROW -> {
                    if (faultyAs != GUARDED) {
                        throw new IllegalStateException("The bank was robbed.");
                    }
                }
                case BALLAST -> ballastDue += order.number;
                case THROW_IN_FRAMES -> {}
            }
        }
        for (Ballast load : ballast) {
            ballastDue -= load.text.length();
        }
        vault.set(new Vault(coins, ballastDue, vault.get().serial));
    }

    @GameSystem
    static void audit(MessageReader<Order> orders) {
        for (Order order : orders) {
            if (order.wish == Wish.THROW_IN_FRAMES) {
                throw new IllegalStateException("The auditor fainted.");
            }
        }
    }
}
