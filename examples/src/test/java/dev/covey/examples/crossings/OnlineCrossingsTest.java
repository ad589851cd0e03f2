package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Replica;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.World;
import dev.covey.ecs.save.Saves;
import dev.covey.ecs.transform.Transform2;
import dev.covey.ecs.transform.TransformPlugin;
import dev.covey.net.ClientConnected;
import dev.covey.net.ClientPlugin;
import dev.covey.net.LinkQuality;
import dev.covey.net.Owner;
import dev.covey.net.Recipients;
import dev.covey.net.Replicated;
import dev.covey.net.Sender;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.ToClients;
import dev.covey.net.ToServer;
import dev.covey.net.transport.ClientTransport;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays over a lossy link through drops, restores, loads and restarts of the server, and checks what the clients saw. */
class OnlineCrossingsTest {
    private static final LinkQuality LOSSY =
            LinkQuality.perfect().loss(0.15).duplicates(0.05).latencyTicks(2).jitterTicks(2);
    private static final Duration TIMEOUT = Duration.ofSeconds(1);

    private static NextBuild nextBuild;

    private final Set<Stock> stocks = new HashSet<>();
    private final List<Visitor> visitors = new ArrayList<>();
    private final List<Order> heard = new ArrayList<>();
    private final List<Object> lost = new ArrayList<>();
    private final Market market = new Market();
    private SimulatedNetwork network;
    private App server;
    private MessageReader<Order> orders;
    private int serial;
    private Entity shop;
    private Entity pantry;
    private Manor manor;
    private SplittableRandom handovers;
    private SplittableRandom quarrels;
    private SplittableRandom tides;

    @BeforeAll
    static void compileTheNextBuild(@TempDir Path folder) throws Exception {
        nextBuild = new NextBuild(folder);
    }

    @AfterAll
    static void closeTheNextBuild() throws IOException {
        nextBuild.close();
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("crossings.seeds", 3));
    }

    @GameSystem
    static void host(
            MessageReader<ClientConnected> arrivals,
            MessageReader<Order> orders,
            MessageWriter<Receipt> receipts,
            Commands commands) {
        arrivals.forEach(arrival -> commands.spawn(new Owner(arrival.client())));
        for (Order order : orders) {
            receipts.send(new Receipt(order.from(), order.author(), order.number()));
            if (order.number() % 10 == 0) {
                commands.spawn(
                        new Owner(order.from()), new Diary(order.author()), new Prop(-1), Manor.keysOf(order.author()));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void eachPlayerStaysThemselvesAndNoMessageVanishesUnreported(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        network = new SimulatedNetwork(seed).quality(LOSSY);
        start();
        shop = server.world().spawn(new Stock(IntStream.range(0, 600).boxed().toList()));
        manor = new Manor(seed);
        Manor.build(server.world());
        handovers = new SplittableRandom(-seed);
        quarrels = new SplittableRandom(~seed);
        tides = new SplittableRandom(seed + 1000);
        Relay.build(server.world());
        Fleet.disturb(server.world(), tides);
        pantry = Pantry.build(server.world(), shop);
        stocks.add(server.world().get(shop, Stock.class));
        IntStream.range(0, 3).forEach(author -> visitors.add(new Visitor(author)));
        Snapshot past = server.snapshot();
        for (int round = 0; round < 25; round++) {
            Visitor some = visitors.get(random.nextInt(visitors.size()));
            switch (random.nextInt(7)) {
                case 0 -> some.cutOff(true);
                case 1, 2 -> visitors.forEach(each -> each.cutOff(false));
                case 3 -> past = server.snapshot();
                case 4 -> server.restore(past);
                case 5 -> load(save(past));
                default -> {
                    byte[] save = save(server.snapshot());
                    server.close();
                    start();
                    run(random.nextInt(40), false);
                    load(save);
                }
            }
            run(10 + random.nextInt(100), true);
            if (round % 3 == 2) {
                awaitMirrors();
            }
        }
        visitors.forEach(each -> each.cutOff(false));
        run(600, false);
        awaitMirrors();
        visitors.forEach(Visitor::checkAtTheEnd);
        visitors.forEach(each -> each.app.close());
        server.close();
    }

    private void awaitMirrors() {
        for (int waited = 0; !visitors.stream().allMatch(each -> each.isCutOff || each.mirrorsTheManor()); waited++) {
            assertThat(waited).as("ticks until the manor is mirrored").isLessThan(1000);
            run(1, false);
        }
    }

    private void start() {
        server = new App()
                .threads(1)
                .addComponentTypes(Tides.TIDE)
                .initState(Manor.Hour.DAWN)
                .addPlugins(nextBuild.around(new ServerPlugin(network.listen())
                        .replicate(ChildOf.class)
                        .replicate(Transform2.class)
                        .replicate(Pantry.Seal.class)
                        .interest(Manor.interest())
                        .timeout(TIMEOUT)
                        .onLost((client, message) -> lost.add(message))))
                .addSystems(Schedules.FIXED_UPDATE, OnlineCrossingsTestSystems.host());
        Relay.serve(server);
        server.addPlugins(new Feuds());
        server.addPlugins(TransformPlugin.headless(), Guild::keepHours);
        market.serve(server);
        orders = server.pluginAccess().messages(Order.class);
    }

    private static byte[] save(Snapshot snapshot) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Saves.write(snapshot, out);
        return out.toByteArray();
    }

    private void load(byte[] save) {
        Saves.load(server, new ByteArrayInputStream(save));
    }

    private void run(int ticks, boolean busy) {
        for (int tick = 0; tick < ticks; tick++) {
            if (busy && tick % 5 == 0) {
                server.world().spawn(new Prop(serial++));
                restock();
                visitors.forEach(each -> each.app.send(new Order(-1, each.author, each.sent++)));
                visitors.forEach(each -> Market.bid(each.app, each.drawn));
            }
            if (busy) {
                manor.disturb(server.world());
                Relay.disturb(server.world(), handovers);
                Feuds.disturb(server.world(), quarrels);
                Fleet.disturb(server.world(), tides);
                server.world().runSystem(PantrySystems.restock());
            }
            visitors.forEach(each -> each.app.input(new Relay.Stride(busy)));
            server.tick();
            orders.forEach(heard::add);
            network.tick();
            visitors.forEach(Visitor::tick);
        }
    }

    // The stock is larger than a datagram, and one item comes and one goes.
    private void restock() {
        List<Integer> items =
                new ArrayList<>(server.world().get(shop, Stock.class).items());
        items.add(serial * 7 % items.size(), -serial);
        items.remove(serial * 13 % items.size());
        stocks.add(new Stock(items));
        server.world().insert(shop, new Stock(items), nextBuild.glitter(serial));
        Tides.disturb(server.world(), shop, serial);
    }

    /** The first has no login, and the others have tokens. The second is a build behind the server. */
    private final class Visitor {
        final int author;
        final ClientTransport transport = network.connect();
        final ClientPlugin plugin;
        final App app;
        final MessageReader<Receipt> reader;
        final List<Integer> receipts = new ArrayList<>();
        // What its hooks were told, as a game's sprites would be.
        final Map<Entity, Prop> drawn = new HashMap<>();
        final Relay relay = new Relay();
        int sent;
        boolean isCutOff;

        Visitor(int author) {
            this.author = author;
            plugin = new ClientPlugin(transport)
                    .replicate(ChildOf.class)
                    .replicate(Transform2.class)
                    .replicate(Pantry.Seal.class)
                    .token(author == 0 ? "" : "token" + author)
                    .timeout(TIMEOUT)
                    .onLost(lost::add);
            app = new App()
                    .threads(1)
                    .addComponentTypes(Tides.TIDE)
                    .initState(Manor.Hour.DAWN)
                    .addPlugins(author == 1 ? plugin : nextBuild.around(plugin), relay, new Feuds())
                    .onAdd(Prop.class, (world, entity, prop) -> drawn.put(entity, prop))
                    .onRemove(Prop.class, (world, entity, prop) -> drawn.remove(entity));
            market.join(app);
            app.addPlugins(new TransformPlugin(), Guild::keepHours);
            reader = app.pluginAccess().messages(Receipt.class);
        }

        void cutOff(boolean partitioned) {
            isCutOff = partitioned;
            network.quality(transport, LOSSY.partitioned(partitioned));
        }

        boolean mirrorsTheManor() {
            return Manor.isMirrored(server.world(), app.world(), author);
        }

        void tick() {
            app.tick();
            app.present(0);
            Manor.checkHoldsNoSecret(app.world(), author);
            Tides.checkIsWhole(app.world(), shop);
            Guild.auditHours(app.world());
            Pantry.audit(app.world(), pantry);
            for (Receipt receipt : reader) {
                assertThat(receipt.author()).isEqualTo(author);
                receipts.add(receipt.number());
            }
            World world = app.world();
            assertThat(world.find(shop, Stock.class).stream().allMatch(stocks::contains))
                    .as("its stock is one that the server had")
                    .isTrue();
            assertThat(drawn.entrySet().stream()
                            .allMatch(
                                    each -> world.get(each.getKey(), Prop.class).equals(each.getValue())
                                            && world.find(each.getKey(), Diary.class)
                                                            .map(Diary::author)
                                                            .orElse(author)
                                                    == author))
                    .as("each entity is the one that was added, and no diary is another's")
                    .isTrue();
        }

        void checkAtTheEnd() {
            World world = server.world();
            List<Integer> arrived = heard.stream()
                    .filter(order -> order.author() == author)
                    .map(Order::number)
                    .toList();
            assertThat(arrived).isNotEmpty().isSorted().doesNotHaveDuplicates();
            assertThat(receipts).isSorted().doesNotHaveDuplicates();
            Set<Integer> accountedFor = new HashSet<>(receipts);
            for (Object message : lost) {
                if (message instanceof Order order && order.author() == author) {
                    accountedFor.add(order.number());
                } else if (message instanceof Receipt receipt && receipt.author() == author) {
                    accountedFor.add(receipt.number());
                }
            }
            assertThat(accountedFor).hasSize(sent);
            assertThat(app.world().get(shop, Stock.class)).isEqualTo(world.get(shop, Stock.class));
            assertThat(app.world().find(shop, nextBuild.glitterType()))
                    .isEqualTo(author == 1 ? Optional.empty() : world.find(shop, nextBuild.glitterType()));
            Tides.checkAtTheEnd(world, app.world(), shop);
            Owner self = new Owner(plugin.id().orElseThrow());
            assertThat(world.entities())
                    .filteredOn(entity -> world.componentsOf(entity).equals(List.of(self)))
                    .as("its avatar")
                    .hasSize(1);
            market.checkAtTheEnd(world, app.world(), self);
            Pantry.checkIsMirrored(world, app.world(), pantry);
            Fleet.auditMirror(world, app.world());
            Feuds.checkAtTheEnd(world, app.world());
            relay.checkAtTheEnd(world, app.world(), receipts.size());
            assertThat(Manor.others(app.world()))
                    .filteredOn(entity -> !Replica.isLocal(entity))
                    .containsExactlyInAnyOrderElementsOf(Manor.others(world));
        }
    }

    @Component
    @Replicated
    record Prop(int serial) {}

    @Component
    @Replicated
    record Stock(List<Integer> items) {}

    @Component
    @Replicated(ownerOnly = true)
    record Diary(int author) {}

    @Message
    @ToServer
    record Order(@Sender int from, int author, int number) {}

    @Message
    @ToClients
    record Receipt(@Recipients int to, int author, int number) {}
}
