package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import dev.covey.net.Rig.Player;
import dev.covey.net.Things.Flag;
import dev.covey.net.Things.Hand;
import dev.covey.net.Things.Label;
import dev.covey.net.Things.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a change to a collection costs, in the bits that the server counts for its type. An item takes about 20 bytes. */
class CollectionChangesTest {
    private static final LinkQuality SLOW = LinkQuality.perfect().latencyTicks(3);
    private static final int ROUND_TRIP_TICKS = 8;

    private final Rig rig = new Rig();
    private final World world = rig.world;

    @GameSystem
    static void note(ResMut<Journal> journal, FixedTime time) {
        if (time.tick() % 20 == 0) {
            journal.set(new Journal(Stream.concat(journal.get().ticks().stream(), Stream.of((int) time.tick()))
                    .toList()));
        }
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 127, 5000})
    void changingAddingRemovingOrMovingOneItemCostsAboutThatItemOnTheWire(int size) {
        rig.network.quality(SLOW);
        Entity chest = world.spawn(inventory(size));
        Player player = joinAndSettle();
        long idle = rig.bytesOver(32);
        Map<String, Consumer<List<Item>>> changes = Map.of(
                "change", items -> items.set(17, items.get(17).withCount(99)),
                "append", items -> items.add(item(-1)),
                "insert", items -> items.add(9, item(-2)),
                "remove", items -> items.remove(3),
                "move", items -> items.add(items.remove(0)));
        changes.keySet().stream().sorted().forEach(name -> {
            edit(chest, changes.get(name));
            long cost = rig.bytesOver(32) - idle;
            assertThat(cost).as(name).isBetween(4L, 40L);
            assertThat(player.holds(chest, world.get(chest, Inventory.class))).isTrue();
        });
    }

    @Test
    void soDoesOneInAMapASetANestedListOrAStringOfAResource() {
        rig.network.quality(SLOW);
        Map<String, List<Item>> shelves = new HashMap<>();
        Set<Long> seen = new HashSet<>();
        for (int i = 0; i < 40; i++) {
            shelves.put("shelf" + i, List.of(item(i), item(i + 100)));
            seen.add(i * 1000L);
        }
        String log = shelves.toString();
        world.insertResource(new Market(shelves, seen, log));
        Player player = joinAndSettle();
        long idle = rig.bytesOver(32);

        shelves.put("shelf20", List.of(item(20), item(7), item(120)));
        shelves.remove("shelf5");
        seen.add(12_345L);
        world.insertResource(new Market(shelves, seen, log.substring(10) + "one line"));
        assertThat(rig.bytesOver(32) - idle).isBetween(20L, 90L);
        assertThat(player.world().resource(Market.class)).isEqualTo(world.resource(Market.class));
    }

    @ParameterizedTest
    @CsvSource({"40,false", "5000,false", "40,true", "5000,true"})
    void underLossAChangeIsRepeatedForAtMostARoundTripOrTwo(int size, boolean moving) {
        Entity hero = world.spawn(inventory(size), new Spot(0, 0));
        Player player = joinAndSettle();
        rig.network.quality(SLOW.loss(0.2).jitterTicks(2).duplicates(0.1).reordering(0.1));
        rig.run(100);
        long before = inventoryBytes();
        for (int tick = 0; tick < 50 * 40; tick++) {
            int step = tick / 40;
            if (tick % 40 == 0) {
                edit(hero, items -> items.set(step % 40, item(-step - 1)));
            }
            world.insert(hero, new Spot(moving ? tick % 100 : 0, 0));
            rig.tick();
        }
        long cost = (inventoryBytes() - before) / 50;
        assertThat(cost).isLessThan(moving ? 2 * ROUND_TRIP_TICKS * 20 : 40);
        rig.until(() -> player.holds(hero, world.get(hero, Inventory.class)));
    }

    @Test
    void aPredictedResourceIsNotCheckedAgainstAnEditThatWasLost() {
        rig.network.quality(SLOW);
        world.insertResource(new Journal(IntStream.range(0, 40).boxed().toList()));
        Runner.spawn(world, 0);
        Player player = rig.add(plugin -> {});
        Stream.of(rig.server, player.app())
                .forEach(app -> app.addSystems(Schedules.FIXED_UPDATE, CollectionChangesTestSystems.note()));
        player.world().insertResource(new Journal(List.of()));
        rig.run(95);
        long corrections = player.plugin().stats().corrections();
        for (int tick = 0; tick < 200; tick++) {
            rig.network.quality(SLOW.partitioned((rig.server.tickCount() + 1) % 20 == 0));
            rig.server.tick();
            rig.network.quality(SLOW);
            rig.network.tick();
            player.app().tick();
        }
        assertThat(player.world().resource(Journal.class).ticks()).hasSizeGreaterThan(50);
        assertThat(player.plugin().stats().corrections()).isEqualTo(corrections);
    }

    @Test
    void aChangeAfterALongRestOrWithANewComponentIsStillAnEdit() {
        Entity hero = world.spawn(inventory(500), new Owner(0));
        Player player = joinAndSettle();
        long before = inventoryBytes();
        List<Runnable> upheavals = List.of(
                () -> rig.run(1000),
                () -> world.insert(hero, new Flag()),
                () -> world.insert(hero, new Hand("ace", 1)),
                () -> world.remove(hero, Hand.class));
        for (Runnable upheaval : upheavals) {
            upheaval.run();
            edit(hero, items -> items.remove(5));
            rig.run(10);
            assertThat(player.holds(hero, world.get(hero, Inventory.class))).isTrue();
        }
        assertThat(inventoryBytes() - before).isLessThan(4 * 20);
    }

    @Test
    void aValueThatChangesWhileItIsStillOnItsWayIsNotSentTwice() {
        Entity chest = world.spawn(inventory(2000));
        Player player = rig.join();
        rig.serverPlugin.throttle(player.id(), 200);
        Entity late = world.spawn(world.get(chest, Inventory.class));
        world.despawn(chest);
        rig.tick();
        long before = inventoryBytes();
        int ticks = rig.until(() -> {
            edit(late, items -> items.set(7, items.get(7).withCount(items.get(7).count() + 1)));
            return player.world().isAlive(late);
        });
        assertThat(ticks).as("longer than a client's history").isGreaterThan(150);
        rig.until(() -> player.holds(late, world.get(late, Inventory.class)));
        assertThat(inventoryBytes() - before).isLessThan(100);
    }

    @ParameterizedTest
    @CsvSource({"20,true", "2000,true", "2000,false"})
    void editsOutlastAcknowledgementsThatStayAwayForLongerThanTheClientsHistory(int size, boolean clientHears) {
        Entity chest = world.spawn(inventory(size));
        Player player = joinAndSettle();
        long before = inventoryBytes();
        rig.network.quality(LinkQuality.perfect().partitioned(!clientHears));
        for (int tick = 0; tick < 300; tick++) {
            int count = tick;
            edit(chest, items -> items.set(7, items.get(7).withCount(count)));
            rig.server.tick();
            rig.network.tick();
        }
        rig.network.quality(LinkQuality.perfect());
        assertThat(rig.until(() -> player.holds(chest, world.get(chest, Inventory.class))))
                .isLessThan(100);
        assertThat(player.plugin().stats().staleReferences()).isZero();
        assertThat(player.plugin().closeReason()).isEmpty();
        if (size > 40) {
            assertThat(inventoryBytes() - before).isLessThan(2000);
        }
    }

    @Test
    void clientsWithBaselinesOfAnyAgeEachGetTheirOwnEdit() {
        Entity chest = world.spawn(inventory(300), new Owner(0), new Predicted());
        for (int latency : new int[] {2, 0, 9, 30, 60}) {
            rig.network.quality(
                    rig.join().transport(), SLOW.latencyTicks(latency).loss(0.1));
        }
        Set<Inventory> truths = new HashSet<>(Set.of(inventory(300)));
        for (int tick = 0; tick < 400; tick++) {
            int serial = tick;
            edit(chest, items -> {
                items.add(serial * 7 % 300, item(-serial));
                items.remove(serial * 13 % 300);
                Collections.swap(items, serial % 300, 5);
            });
            truths.add(world.get(chest, Inventory.class));
            rig.tick();
            rig.players.forEach(player -> player.world()
                    .find(chest, Inventory.class)
                    .ifPresent(held -> assertThat(truths.contains(held)).isTrue()));
        }
        rig.until(() ->
                rig.players.stream().allMatch(player -> player.holds(chest, world.get(chest, Inventory.class))));
        assertThat(rig.players).allMatch(player -> player.plugin().closeReason().isEmpty());
    }

    @Test
    void editsThatTogetherMakeMoreThanTheLimitGoInSeparateDatagrams() {
        String text = "x".repeat(9 << 20);
        rig.serverPlugin.throttle(rig.join().id(), 1 << 20);
        Player player = rig.players.get(0);
        List<Entity> books = List.of(world.spawn(new Label(text, 0)), world.spawn(new Label(text, 0)));
        rig.until(() -> player.world().entityCount() == 2);
        rig.run(5);
        Label longer = new Label(text + "y", 1);
        books.forEach(book -> world.insert(book, longer));
        rig.run(2);
        assertThat(books).allMatch(book -> player.holds(book, longer));
    }

    private Player joinAndSettle() {
        Player player = rig.join();
        rig.run(160);
        return player;
    }

    private long inventoryBytes() {
        return rig.serverPlugin.traffic().stream()
                        .filter(traffic -> traffic.type().equals(Inventory.class))
                        .mapToLong(ComponentTraffic::bits)
                        .sum()
                / Byte.SIZE;
    }

    private void edit(Entity entity, Consumer<List<Item>> change) {
        List<Item> items = new ArrayList<>(world.get(entity, Inventory.class).items());
        change.accept(items);
        world.insert(entity, new Inventory(items));
    }

    private static Inventory inventory(int size) {
        return new Inventory(
                IntStream.range(0, size).mapToObj(CollectionChangesTest::item).toList());
    }

    private static Item item(int serial) {
        return new Item(serial, List.of("iron sword", "healing herb", "arrow").get(Math.floorMod(serial, 3)), 1, 0.5f);
    }

    record Item(int serial, String name, int count, float wear) {
        Item withCount(int newCount) {
            return new Item(serial, name, newCount, wear);
        }
    }

    @Component
    @Replicated
    record Inventory(List<Item> items) {}

    @Resource
    @Replicated
    record Journal(List<Integer> ticks) {}

    @Resource
    @Replicated
    record Market(Map<String, List<Item>> shelves, Set<Long> seen, String log) {}
}
