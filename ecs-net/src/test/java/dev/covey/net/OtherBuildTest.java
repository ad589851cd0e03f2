package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Without;
import dev.covey.ecs.World;
import dev.covey.net.ClientPlugin.Status;
import dev.covey.net.Rig.Player;
import dev.covey.net.Things.Bag;
import dev.covey.net.Things.Flag;
import dev.covey.net.Things.Hand;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.Label;
import dev.covey.net.Things.News;
import dev.covey.net.Things.Pose;
import dev.covey.net.Things.Private;
import dev.covey.net.Things.Reply;
import dev.covey.net.Things.Score;
import dev.covey.net.Things.Skin;
import dev.covey.net.Things.Slow;
import dev.covey.net.Things.Spark;
import dev.covey.net.Things.Spot;
import dev.covey.net.Things.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A client whose build lacks some of the server's types, or has some that the server lacks. */
class OtherBuildTest {
    private static final List<Class<?>> COMPONENTS =
            List.of(Bag.class, Flag.class, Hand.class, Health.class, Label.class, Pose.class, Skin.class, Spot.class);

    private final Rig rig = new Rig();
    private final World world = rig.world;
    private final App app = new App().threads(1);
    private OlderClient older;

    @GameSystem
    @Without(Flag.class)
    static void heal(OtherBuildTest_WoundMut wound) {
        wound.depth(wound.depth() - 1);
    }

    @GameSystem
    static void bleed(Wound wound, MessageWriter<Spark> sparks) {
        sparks.send(new Spark(wound.depth(), Entity.NONE));
    }

    @AfterEach
    void close() {
        app.close();
        rig.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void anOlderClientHoldsWhatACurrentOneDoesLessTheTypesThatItLacks(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Class<?>> lacking =
                COMPONENTS.stream().filter(type -> random.nextBoolean()).toList();
        rig.network.quality(LinkQuality.perfect().loss(0.2).latencyTicks(2).jitterTicks(3));
        connect(new OlderClient(rig.network.connect(), lacking.toArray(Class<?>[]::new)));
        Player current = rig.join();
        List<Entity> entities = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            entities.add(world.spawn(new Slow(i), new Skin(i, "skin".repeat(i))));
        }
        for (int tick = 0; tick < 300; tick++) {
            for (Entity entity : entities) {
                change(entity, random, tick);
            }
            run(1);
        }
        run(200);

        assertThat(older.status()).isEqualTo(Status.CONNECTED);
        assertThat(older.client.counters().divergences()).isZero();
        for (Entity entity : entities) {
            assertThat(app.world().componentsOf(entity))
                    .containsExactlyInAnyOrderElementsOf(current.world().componentsOf(entity).stream()
                            .filter(value -> !lacking.contains(value.getClass()))
                            .toList());
        }
    }

    @Test
    void anEntityWithOnlyUnknownComponentsIsThereAndEmptyAndAnUnknownResourceIsNot() {
        connect(new OlderClient(rig.network.connect(), Flag.class, Label.class, Score.class));
        Entity entity = world.spawn(new Flag(), new Label("x".repeat(3000), 1));
        world.insertResource(new Score(1, 2));
        run(40);
        assertThat(app.world().componentsOf(entity)).isEmpty();
        assertThat(app.world().findResource(Score.class)).isEmpty();

        world.insert(entity, new Health(3));
        world.removeResource(Score.class);
        run(40);
        assertThat(app.world().componentsOf(entity)).containsExactly(new Health(3));
        world.despawn(entity);
        run(2);
        assertThat(app.world().entityCount()).isZero();
        assertThat(older.client.counters().divergences()).isZero();
    }

    @Test
    void unknownMessagesAreSkippedAndTheOthersKeepTheirOrder() {
        connect(new OlderClient(rig.network.connect(), Reply.class, Spark.class));
        Supplier<List<News>> news = Rig.heard(app, News.class);
        Supplier<List<Reply>> replies = Rig.heard(app, Reply.class);
        for (int i = 0; i < 5; i++) {
            List.of(new Reply(0, "a"), new Reply(0, "b"), new Spark(i, Entity.NONE), new News(i, Entity.NONE))
                    .forEach(world::send);
        }
        run(1);
        assertThat(news.get()).extracting(News::number).containsExactly(0, 1, 2, 3, 4);
        assertThat(replies.get()).isEmpty();
    }

    @Test
    void anUnknownComponentOnAPredictedEntityCausesNoCorrection() {
        rig.network.quality(LinkQuality.perfect().latencyTicks(3));
        List.of(rig.server, app).forEach(Runner::addSystems);
        connect(new OlderClient(rig.network.connect(), Spot.class, Skin.class));
        Entity hero = Runner.spawn(world, 0);
        app.input(new Runner.Keys(0, 0, false));
        run(60);
        for (int tick = 0; tick < 100; tick++) {
            world.insert(hero, new Spot(tick, 0), new Skin(tick, "glow"));
            app.input(new Runner.Keys(1, 0, false));
            run(1);
        }
        assertThat(app.world().get(hero, Runner.Place.class).x())
                .isGreaterThan(world.get(hero, Runner.Place.class).x());
        assertThat(older.client.counters().corrections()).isZero();
    }

    @Test
    void aTypeThatASharedSystemFiltersByIsNeeded() {
        List.of(rig.server, app).forEach(each -> each.addSystems(Schedules.FIXED_UPDATE, OtherBuildTestSystems.heal()));
        app.addPlugins(older = new OlderClient(rig.network.connect(), Flag.class));
        assertThat(refusal()).contains("OtherBuildTest.heal", "On the server it uses dev.covey.net.Things.Flag");
    }

    @Test
    void soIsOneThatOnlyTheClientsVersionOfItUses() {
        List.of(rig.server, app).forEach(each -> each.addSystems(Schedules.FIXED_UPDATE, OtherBuildTestSystems.heal()));
        app.addPlugins(older = new OlderClient(rig.network.connect()).replicate(Wound.class));
        assertThat(refusal()).contains("On the client it uses dev.covey.net.OtherBuildTest.Wound");
    }

    @Test
    void oneThatOnlyTheServersOwnSystemsUseOrThatASharedOneOnlySendsIsNot() {
        rig.server.addSystems(Schedules.FIXED_UPDATE, OtherBuildTestSystems.heal(), OtherBuildTestSystems.bleed());
        app.addSystems(Schedules.FIXED_UPDATE, OtherBuildTestSystems.bleed());
        connect(new OlderClient(rig.network.connect(), Flag.class, Spark.class));
        Entity entity = world.spawn(new Wound(1), new Flag(), new Health(1));
        run(5);
        assertThat(app.world().componentsOf(entity)).containsExactly(new Health(1));
    }

    @Test
    void aNewerClientConnectsButNotIfItsNewTypeMayBeTheServersRenamed() {
        connect(new OlderClient(rig.network.connect(), Health.class).replicate(Private.class));
        Entity entity = world.spawn(new Flag());
        run(5);
        assertThat(app.world().componentsOf(entity)).containsExactly(new Flag());
        world.insert(entity, new Health(1));
        assertThat(refusal())
                .contains("sent dev.covey.net.Things.Health", "lacks dev.covey.net.Things.Private", "@StableName");
    }

    private void change(Entity entity, SplittableRandom random, int tick) {
        switch (random.nextInt(40)) {
            case 0 -> {
                Class<?> type = COMPONENTS.get(random.nextInt(COMPONENTS.size()));
                world.remove(entity, type == Skin.class ? Flag.class : type);
            }
            case 1 -> world.insert(entity, new Flag(), new Hand("hidden", tick));
            case 2, 3, 4 ->
                world.insert(
                        entity,
                        new Bag(IntStream.range(tick, 400 + tick).boxed().toList()));
            case 5, 6 -> world.insert(entity, new Label("label ".repeat(random.nextInt(20)) + tick, tick));
            case 7, 8 -> world.insert(entity, new Health(random.nextInt(1000)));
            case 9, 10 -> world.insert(entity, new Pose(tick, new Turn(0, 0, 0, 1)), new Slow(tick));
            default -> world.insert(entity, new Spot(tick / 2f, random.nextFloat()));
        }
    }

    private void connect(OlderClient plugin) {
        older = plugin;
        app.addPlugins(plugin);
        rig.until(() -> {
            app.tick();
            return plugin.status() == Status.CONNECTED;
        });
    }

    private String refusal() {
        run(10);
        assertThat(older.status()).isEqualTo(Status.DISCONNECTED);
        return older.client.lastCloseReason();
    }

    private void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            rig.tick();
            app.tick();
        }
    }

    @Component
    record Wound(int depth) {}
}
