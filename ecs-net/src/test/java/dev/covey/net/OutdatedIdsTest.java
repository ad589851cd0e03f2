package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Input;
import dev.covey.ecs.Message;
import dev.covey.ecs.Snapshot;
import dev.covey.net.Rig.Player;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a client says about an entity never reaches another that has the same id after a restore. */
class OutdatedIdsTest {
    private static final LinkQuality SLOW = LinkQuality.perfect().latencyTicks(4);

    private final List<Object> lost = new ArrayList<>();
    private final List<Object> delivered = new ArrayList<>();
    private Rig rig;
    private Player player;
    private Snapshot empty;
    private Entity item;
    private Supplier<List<Sell>> sales;
    private Supplier<List<Point>> points;

    @Component
    @Replicated
    record Item(int serial) {}

    @Message
    @ToServer
    record Sell(int number, Entity item, int serial) {}

    @Message
    @ToServer(reliable = false)
    record Point(Entity item, int serial) {}

    @Message
    @ToClients
    record Broken(Entity item, int serial) {}

    @Input
    record Aim(Entity item, int serial) {}

    @AfterEach
    void close() {
        rig.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void eachMessageReachesItsOwnEntityOrIsReportedLost(int seed) {
        start(seed);
        rig.network.quality(SLOW.loss(0.3).jitterTicks(3));
        int sent = 0;
        for (int tick = 0; tick < 600; tick++) {
            if (tick % 97 == 20 || tick % 97 == 22 + seed) {
                replaceTheItem(tick);
            }
            for (Item seen : player.world().find(item, Item.class).stream().toList()) {
                player.app().send(new Sell(sent++, item, seen.serial()));
                player.app().send(new Point(item, seen.serial()));
                player.app().input(new Aim(item, seen.serial()));
            }
            run(1);
        }
        run(200);
        assertThat(lost).isNotEmpty();
        assertThat(delivered).hasSizeGreaterThan(sent / 3);
        delivered.addAll(lost);
        assertThat(delivered.stream().map(sale -> ((Sell) sale).number()).sorted())
                .containsExactlyElementsOf(IntStream.range(0, sent).boxed().toList());
    }

    @Test
    void aHeldInputLosesItsEntityUntilTheGameGivesAnother() {
        start(1);
        player.app().input(new Aim(item, 0));
        run(30);
        assertThat(aim()).isEqualTo(new Aim(item, 0));
        replaceTheItem(1);
        run(100);
        assertThat(aim()).isEqualTo(new Aim(Entity.NONE, 0));
        player.app().input(new Aim(item, 1));
        run(30);
        assertThat(aim()).isEqualTo(new Aim(item, 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 400})
    void whatWaitedForAResumeOrANewSessionIsLostOnlyIfItNamesAnEntity(int ticksAway) {
        start(1);
        rig.network.quality(SLOW.partitioned(true));
        player.app().send(new Sell(0, item, 0));
        run(ticksAway);
        player.app().send(new Sell(1, item, 0));
        player.app().send(new Sell(2, Entity.NONE, 0));
        replaceTheItem(1);
        rig.network.quality(SLOW);
        run(400);
        player.app().send(new Sell(3, item, 1));
        run(30);
        assertThat(lost).containsExactlyInAnyOrder(new Sell(0, item, 0), new Sell(1, item, 0));
        assertThat(delivered).containsExactly(new Sell(2, Entity.NONE, 0), new Sell(3, item, 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 400})
    void theServersOldMessagesNeverMeetTheNewEntity(int ticksAway) {
        start(1);
        Supplier<List<Broken>> news = Rig.heard(player.app(), Broken.class);
        int heard = 0;
        for (int tick = -ticksAway; tick < 900; tick++) {
            rig.network.quality(SLOW.loss(0.3).partitioned(tick <= 0));
            if (tick % 100 == 0 && tick >= 0 && tick < 600) {
                replaceTheItem(tick + 1);
            }
            rig.server.send(new Broken(item, rig.world.get(item, Item.class).serial()));
            run(1);
            for (Broken broken : news.get()) {
                heard++;
                assertThat(player.world().find(item, Item.class))
                        .isIn(Optional.empty(), Optional.of(new Item(broken.serial())));
            }
            news.get().clear();
        }
        assertThat(heard).isGreaterThan(500);
        assertThat(player.holds(item, new Item(501))).isTrue();
    }

    private void start(int seed) {
        rig = new Rig(seed, plugin -> plugin.timeout(Duration.ofSeconds(1)).gracePeriod(Duration.ofSeconds(4)));
        rig.network.quality(SLOW);
        player = rig.join(plugin -> plugin.timeout(Duration.ofSeconds(1)).onLost(lost::add));
        sales = Rig.heard(rig.server, Sell.class);
        points = Rig.heard(rig.server, Point.class);
        empty = rig.server.snapshot();
        item = rig.world.spawn(new Item(0));
        run(30);
    }

    private void replaceTheItem(int serial) {
        rig.server.restore(empty);
        assertThat(rig.world.spawn(new Item(serial))).isEqualTo(item);
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            rig.tick();
            sales.get().forEach(sale -> check(sale.item(), sale.serial()));
            delivered.addAll(sales.get());
            sales.get().clear();
            points.get().forEach(point -> check(point.item(), point.serial()));
            points.get().clear();
            check(aim().item(), aim().serial());
        }
    }

    private void check(Entity named, int serial) {
        if (!named.isNone()) {
            assertThat(rig.world.get(named, Item.class).serial()).isEqualTo(serial);
        }
    }

    private Aim aim() {
        return rig.server.pluginAccess().inputs(Aim.class).of(0);
    }
}
