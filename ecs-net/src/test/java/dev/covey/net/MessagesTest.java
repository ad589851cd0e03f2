package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Input;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.error.LimitException;
import dev.covey.net.Rig.Player;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.Label;
import dev.covey.net.Things.News;
import dev.covey.net.Things.Ping;
import dev.covey.net.Things.Reply;
import dev.covey.net.Things.Request;
import dev.covey.net.Things.Spark;
import dev.covey.net.Things.Whisper;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static final LinkQuality BAD = LinkQuality.perfect()
            .loss(0.3)
            .duplicates(0.2)
            .reordering(0.3)
            .latencyTicks(2)
            .jitterTicks(4);

    private final List<Object> lost = new ArrayList<>();
    private final Rig rig = new Rig(plugin -> plugin.onLost((client, message) -> lost.add(message)));

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void reliableMessagesArriveOnceAndInOrderBothWaysEvenFromBeforeTheConnection() {
        rig.network.quality(BAD);
        Player player = rig.add(plugin -> {});
        Supplier<List<Request>> requests = Rig.heard(rig.server, Request.class);
        Supplier<List<News>> news = Rig.heard(player.app(), News.class);
        for (int i = 0; i < 500; i++) {
            player.app().send(new Request(99, i, Entity.NONE, 1, i % 100 == 0 ? "long".repeat(5000) : ""));
        }
        rig.until(() -> player.plugin().id().isPresent());
        IntStream.range(0, 500).forEach(i -> rig.server.send(new News(i, Entity.NONE)));
        rig.until(() -> requests.get().size() >= 500 && news.get().size() >= 500);
        rig.run(50);

        List<Integer> all = IntStream.range(0, 500).boxed().toList();
        assertThat(news.get()).extracting(News::number).isEqualTo(all);
        assertThat(requests.get())
                .allMatch(request -> request.from() == player.id())
                .extracting(Request::number)
                .isEqualTo(all);
    }

    @Test
    void unreliableMessagesMayBeLostButAreNeverRepeated() {
        Player player = rig.join();
        rig.network.quality(BAD);
        Supplier<List<Ping>> pings = Rig.heard(rig.server, Ping.class);
        Supplier<List<Spark>> sparks = Rig.heard(player.app(), Spark.class);
        for (int i = 0; i < 300; i++) {
            player.app().send(new Ping(0, i));
            rig.server.send(new Spark(i, Entity.NONE));
            rig.tick();
        }
        assertThat(pings.get()).doesNotHaveDuplicates().hasSizeBetween(150, 260);
        assertThat(sparks.get()).doesNotHaveDuplicates().hasSizeBetween(150, 260);
    }

    @Test
    void unreliableMessagesMayFillTheBudget() {
        Player player = rig.join();
        Supplier<List<Spark>> sparks = Rig.heard(player.app(), Spark.class);
        IntStream.range(0, 1000).forEach(i -> rig.server.send(new Spark(i, Entity.NONE)));
        rig.tick();
        assertThat(sparks.get()).hasSize(1000);
    }

    @Test
    void aMessageGoesToOneSomeOrAllClients() {
        List<Player> players = List.of(rig.join(), rig.join(), rig.join());
        List<Supplier<List<Reply>>> replies = players.stream()
                .map(player -> Rig.heard(player.app(), Reply.class))
                .toList();
        List<Supplier<List<Whisper>>> whispers = players.stream()
                .map(player -> Rig.heard(player.app(), Whisper.class))
                .toList();
        List<Supplier<List<News>>> news = players.stream()
                .map(player -> Rig.heard(player.app(), News.class))
                .toList();
        rig.server.send(new Reply(1, "one"));
        rig.server.send(new Reply(-5, "nobody"));
        rig.server.send(new Whisper(Set.of(0, 2, 77), "some"));
        rig.server.send(new News(1, Entity.NONE));
        rig.run(3);
        assertThat(replies).map(heard -> heard.get().size()).containsExactly(0, 1, 0);
        assertThat(whispers).map(heard -> heard.get().size()).containsExactly(1, 0, 1);
        assertThat(news).map(heard -> heard.get().size()).containsExactly(1, 1, 1);
    }

    @Test
    void aMessageNeverOvertakesAnEntityThatItNames() {
        Player player = rig.join();
        rig.network.quality(BAD);
        rig.serverPlugin.throttle(player.id(), 200);
        Supplier<List<News>> news = Rig.heard(player.app(), News.class);
        Supplier<List<Spark>> sparks = Rig.heard(player.app(), Spark.class);
        for (int i = 0; i < 100; i++) {
            Entity entity = rig.world.spawn(new Label("padding".repeat(5), i));
            rig.server.send(new News(i, entity));
            rig.server.send(new Spark(i, entity));
        }
        rig.until(() -> {
            assertThat(news.get()).allMatch(message -> player.world().isAlive(message.about()));
            assertThat(sparks.get()).allMatch(message -> player.world().isAlive(message.about()));
            return news.get().size() == 100;
        });
        assertThat(sparks.get()).isNotEmpty();
    }

    @Test
    void aMessageAboutAHiddenEntityHoldsNothingUp() {
        Player player = rig.join();
        Supplier<List<News>> news = Rig.heard(player.app(), News.class);
        rig.server.send(new News(1, rig.world.spawn(new Health(1), Visibility.only())));
        rig.run(2);
        assertThat(news.get())
                .singleElement()
                .matches(message -> !player.world().isAlive(message.about()));
    }

    @Test
    void aLateUpdateMissesASlotsNewOccupantAndACommandReachesIt() {
        Entity former = rig.world.spawn(new Health(1));
        Player player = rig.join();
        rig.run(5);
        rig.network.quality(LinkQuality.perfect().latencyTicks(20));
        rig.world.insert(former, new Health(2));
        rig.server.tick();
        rig.network.quality(LinkQuality.perfect());
        rig.world.despawn(former);
        Entity present = rig.world.spawn(new Health(50));
        rig.run(10);
        long stale = player.plugin().stats().staleReferences();
        rig.run(20);

        assertThat(present.key().index()).isEqualTo(former.key().index());
        assertThat(player.world().entities()).containsExactly(present);
        assertThat(player.holds(present, new Health(50))).isTrue();
        assertThat(player.plugin().stats().staleReferences()).isEqualTo(stale + 1);
        Supplier<List<Request>> requests = Rig.heard(rig.server, Request.class);
        player.app().send(new Request(0, 0, player.world().entities().get(0), 0, ""));
        rig.run(3);
        assertThat(requests.get()).extracting(Request::target).containsExactly(present);
    }

    @Test
    void aMessageThatIsTooLargeIsLostAndTheNextStillGoes() {
        Player player = rig.join();
        Supplier<List<Reply>> replies = Rig.heard(player.app(), Reply.class);
        rig.server.send(new Reply(0, "x".repeat(1 << 20)));
        rig.server.send(new Reply(0, "next"));
        rig.run(3);
        assertThat(replies.get()).containsExactly(new Reply(0, "next"));
        assertThat(lost).hasSize(1);
    }

    @Test
    void aClientThatTakesMessagesTooSlowlyIsDroppedAlone() {
        Player slow = rig.join();
        Player other = rig.join();
        rig.serverPlugin.throttle(slow.id(), 100);
        Supplier<List<ClientDisconnected>> departures = Rig.heard(rig.server, ClientDisconnected.class);
        Reply large = new Reply(slow.id(), "x".repeat(500_000));
        rig.until(() -> {
            rig.server.send(large);
            return !departures.get().isEmpty();
        });
        assertThat(departures.get())
                .singleElement()
                .satisfies(gone -> assertThat(gone.reason()).contains("faster than this client", "limit="));
        assertThat(other.plugin().status()).isEqualTo(ClientPlugin.Status.CONNECTED);
    }

    @Test
    void aClientThatSendsFasterThanTheServerReadsIsTold() {
        Player player = rig.join();
        Request large = new Request(0, 0, Entity.NONE, 0, "x".repeat(60_000));
        assertThatThrownBy(() -> rig.until(() -> {
                    IntStream.range(0, 10).forEach(i -> player.app().send(large));
                    return false;
                }))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("faster than the server");
    }

    @Test
    void anUnreliableMessageThatOutgrowsADatagramStillArrives() {
        Supplier<List<Bubble>> bubbles = Rig.heard(rig.join().app(), Bubble.class);
        rig.server.send(new Bubble("x".repeat(2000)));
        rig.run(5);
        assertThat(bubbles.get()).hasSize(1);
    }

    @Test
    void aRelayedFloodSlowsItsSenderAndNobodyElse() {
        Player slow = rig.join();
        Player loud = rig.join();
        Player quiet = rig.join();
        rig.serverPlugin.throttle(slow.id(), 2000);
        MessageReader<Request> requests = rig.server.pluginAccess().messages(Request.class);
        int[] bySender = new int[3];
        for (int tick = 0; tick < 300; tick++) {
            loud.app().send(new Request(0, tick, Entity.NONE, 0, "x".repeat(8000)));
            quiet.app().send(new Request(0, tick, Entity.NONE, 0, "hello"));
            rig.tick();
            for (Request request : requests) {
                bySender[request.from()]++;
                rig.server.send(new Reply(0, request.text()));
            }
        }
        assertThat(slow.plugin().status()).isEqualTo(ClientPlugin.Status.CONNECTED);
        assertThat(bySender[1])
                .as("about what the slow link took, and one backlog")
                .isBetween(50, 130);
        assertThat(bySender[2]).isGreaterThan(295);
    }

    @Test
    void aNumberThatIsNotFiniteIsDroppedAndCountedOnTheClient() {
        Player player = rig.join();
        Supplier<List<Request>> requests = Rig.heard(rig.server, Request.class);
        for (int tick = 0; tick < 40; tick++) {
            player.app().input(new Aim(tick < 30 ? 1 : Float.NaN));
            rig.tick();
        }
        player.app().send(new Request(0, 1, Entity.NONE, Float.POSITIVE_INFINITY, ""));
        player.app().send(new Request(0, 2, Entity.NONE, 0, ""));
        rig.run(10);
        assertThat(player.plugin().stats().dropped()).isEqualTo(11);
        assertThat(rig.server.pluginAccess().inputs(Aim.class).of(0)).isEqualTo(new Aim(1));
        assertThat(requests.get()).extracting(Request::number).containsExactly(2);
    }

    @Message
    @ToClients(reliable = false)
    record Bubble(String text) {}

    @Input
    record Aim(float angle) {}
}
