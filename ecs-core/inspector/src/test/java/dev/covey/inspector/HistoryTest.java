package dev.covey.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Name;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.error.ConfigurationException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class HistoryTest {
    private static final Entity BOAT = Entity.fromBits(1 << 16);

    private final App app = Fleet.create().startup();

    @AfterEach
    void close() {
        app.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void pausesAndStepsInEitherKindOfLoop(boolean frames) {
        try (RunningGame game = new RunningGame(Fleet.create(), frames ? RunningGame::frame : App::tick)) {
            Client client = game.client();
            assertThat(client.read("status").number("tick")).isZero();
            client.post("step", "ticks", 3).ok();
            awaitTick(client, 3);
            assertThat(client.read("status").number("tick")).isEqualTo(3);

            client.post("resume").ok();
            awaitTick(client, 10);
            long pausedAt = client.post("pause").number("tick");
            assertThat(client.read("status").number("tick")).isEqualTo(pausedAt);

            App stopped = game.stop();
            tick(stopped.tickCount());
            assertThat(stopped.digest()).isEqualTo(app.digest());
        }
    }

    @Test
    void listsExactlyWhatATickChanged() {
        Client client = Client.of(app);
        client.read("status").ok();
        app.world().despawn(BOAT);
        app.world().spawn(new Name("Raft"));
        app.world().remove(Entity.fromBits(3 << 16), Fleet.Ablaze.class);
        app.world().insert(Entity.fromBits(43 << 16), new Fleet.Ablaze(9));
        app.world().insert(Entity.fromBits(2 << 16), new Fleet.Hull(1), new Fleet.Ablaze(1));
        app.world().remove(Entity.fromBits(4 << 16), Fleet.Hull.class);
        app.tick();

        Client.Answer changes = client.read("changes", "at", 1);
        List<String> lines = IntStream.range(0, changes.all("lines").size())
                .mapToObj(i -> Stream.of("what", "type", "field", "count")
                        .map(key -> changes.all("lines." + key).get(i))
                        .collect(Collectors.joining(" ")))
                .filter(line -> !line.contains("Rng") && !line.contains("FixedTime"))
                .toList();
        assertThat(lines)
                .containsExactlyInAnyOrder(
                        "SPAWNED   1",
                        "DESPAWNED   1",
                        "ADDED Ablaze  1",
                        "ADDED Hull  1",
                        "REMOVED Ablaze  1",
                        "REMOVED Hull  1",
                        "CHANGED Ablaze heat 1",
                        "CHANGED Place x 121");
        assertThat(changes.all("lines.examples.entity.name")).startsWith("Raft", "Boat");
        assertThat(client.read("entity", "id", "0:0").all("values.fields.was")).containsExactly("0.0");
        client.read("changes", "at", 0).isRefusal(410, "begins at tick 0");
    }

    @Test
    void rewindingGoesBackAndForgetsTheFuture() {
        Client client = Client.of(app);
        client.read("status").ok();
        tick(2);
        long atTwo = app.digest();
        tick(5);
        assertThat(client.post("rewind", "at", 2).number("history.ticks")).isEqualTo(3);
        assertThat(app.digest()).isEqualTo(atTwo);
        client.read("entities", "at", 3).isRefusal(410, "Tick 3 is not in the history");
    }

    @Test
    void followsTheGamesOwnRestore() {
        Client client = Client.of(app);
        client.read("status").ok();
        Snapshot start = app.snapshot();
        tick(5);
        app.restore(start);
        app.world().despawn(BOAT);
        app.tick();
        assertThat(client.read("status").number("history.ticks")).isEqualTo(2);
        assertThat(client.read("entity", "id", BOAT, "at", 1).all("alive")).containsExactly("false");
    }

    @Test
    void keepsThePastOfARestoredStateAndDropsItsFutureAtOnce() {
        Client client = Client.of(app);
        client.read("status").ok();
        tick(3);
        Snapshot atThree = app.snapshot();
        tick(4);
        app.restore(atThree);
        assertThat(client.read("status").number("history.ticks")).isEqualTo(4);
        client.read("entities", "at", 4).isRefusal(410, "Tick 4 is not in the history");
    }

    @Test
    void doesNotPassOffOneGameAsThePastOfAnother() {
        Client client = Client.of(app);
        client.read("status").ok();
        tick(5);
        try (App other = Fleet.create().startup()) {
            other.world().despawn(BOAT);
            IntStream.range(0, 3).forEach(i -> other.tick());
            app.restore(other.snapshot());
        }
        app.tick();
        assertThat(client.read("status").number("history.oldest")).isEqualTo(3);
        assertThat(client.read("entity", "id", BOAT, "at", 3).all("alive")).containsExactly("false");
    }

    @Test
    void staysUnderItsCapWhileTheWorldGrows() {
        long cap = 2_000_000;
        Client client =
                Client.of(app, InspectorPlugin.onPort(0).historyBytes(cap).alwaysRecording());
        for (int round = 0; round < 6; round++) {
            app.world().spawnBatch(3000, new Fleet.Place(0, 0));
            tick(30);
            Client.Answer status = client.read("status");
            long ticks = status.number("history.ticks");
            assertThat(status.number("history.bytes")).isBetween(cap / 2, cap);
            assertThat(ticks * app.world().entityCount() * (Long.BYTES + 2 * Float.BYTES))
                    .isLessThan(cap);
            assertThat(status.number("history.oldest") + ticks - 1).isEqualTo(app.tickCount());
        }
        app.world().spawnBatch(100_000, new Fleet.Place(0, 0));
        tick(2);
        assertThat(client.read("status").all("history.obstacle").get(0)).contains("limit=2000000", "historyBytes");
    }

    @Test
    void countsWhatListsAndStringsHold() {
        Client client = Client.of(app, InspectorPlugin.onPort(0).historyBytes(1_000_000));
        app.world().spawn(new Name("x".repeat(1_000_000)));
        assertThat(client.read("status").all("history.obstacle")).isNotEmpty();
    }

    @Test
    void keepsNothingUntilAPageIsOpenAndThenOnlySoManyTicks() {
        Client client = Client.of(app, InspectorPlugin.onPort(0).historyTicks(4));
        tick(3);
        assertThat(app.diagnostics().isProfiling()).isFalse();
        assertThat(client.read("status").number("history.ticks")).isEqualTo(1);
        tick(10);
        assertThat(client.read("status").number("history.oldest")).isEqualTo(10);
        assertThat(client.read("entity", "id", "0:0", "at", 11).all("values.fields.text"))
                .contains("11.0");
        assertThat(client.post("record", "on", 0).number("history.bytes")).isZero();
    }

    @Test
    void aGameThatCannotBeCopiedIsStillShown() {
        app.insertResource(new StringBuilder()).addSystems(Schedules.FIXED_UPDATE, HistoryTestSystems.scribble());
        Client client = Client.of(app);
        client.read("status").ok();
        app.tick();
        assertThat(client.read("status").all("history.obstacle").get(0)).contains("StringBuilder");
        assertThat(client.read("resources").all("values.fields.text")).contains("log");
    }

    @Test
    void isSetUpBeforeItIsAdded() {
        // snippet: add
        InspectorPlugin inspector = InspectorPlugin.onPort(0).historyBytes(512L << 20);
        app.addPlugins(inspector);
        // snippet: end
        assertThatThrownBy(inspector::startPaused).isInstanceOf(ConfigurationException.class);
        assertThatThrownBy(() -> new App()
                        .addPlugins(InspectorPlugin.onPort(inspector.address().getPort())))
                .hasMessageContaining(
                        "cannot listen on port " + inspector.address().getPort());
    }

    @GameSystem
    static void scribble(ResMut<StringBuilder> log) {
        log.get().append("log");
    }

    private void tick(long count) {
        for (long i = 0; i < count; i++) {
            app.tick();
        }
    }

    private static void awaitTick(Client client, long tick) {
        while (client.read("status").number("tick") < tick) {
            Thread.onSpinWait();
        }
    }
}
