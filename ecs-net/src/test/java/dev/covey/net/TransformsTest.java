package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.DisabledTree;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.InDisabledTree;
import dev.covey.ecs.Input;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.World;
import dev.covey.ecs.transform.DrawnTransform2;
import dev.covey.ecs.transform.DrawnTransform3;
import dev.covey.ecs.transform.GlobalTransform2;
import dev.covey.ecs.transform.GlobalTransform3;
import dev.covey.ecs.transform.Quat;
import dev.covey.ecs.transform.Transform2;
import dev.covey.ecs.transform.Transform2Mut;
import dev.covey.ecs.transform.Transform3;
import dev.covey.ecs.transform.TransformPlugin;
import dev.covey.ecs.transform.Vec3;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransformsTest {
    private static final long HALF_TICK = 8_333_333;

    private final SimulatedNetwork network =
            new SimulatedNetwork(1).quality(LinkQuality.perfect().latencyTicks(3));
    private final App server = new App().threads(1);
    private final App client = new App().threads(1);
    private final World world = server.world();
    private final World mirror = client.world();
    private ClientPlugin joining;

    @Input
    record Throttle(float speed) {}

    @GameSystem
    static void drive(Transform2Mut transform, Owner owner, Inputs<Throttle> throttles) {
        transform.x(transform.x() + throttles.of(owner.client()).speed());
    }

    @BeforeEach
    void connect() {
        // snippet: transforms
        ServerPlugin serving =
                new ServerPlugin(network.listen()).replicate(Transform2.class).replicate(ChildOf.class);
        joining =
                new ClientPlugin(network.connect()).replicate(Transform2.class).replicate(ChildOf.class);
        // snippet: end
        serving.replicate(Transform3.class).replicate(InDisabledTree.class);
        joining.replicate(Transform3.class).replicate(InDisabledTree.class);
        server.addPlugins(serving, TransformPlugin.headless());
        client.addPlugins(joining, new TransformPlugin());
        List.of(server, client).forEach(app -> app.addSystems(Schedules.FIXED_UPDATE, TransformsTestSystems.drive()));
        run(20, () -> {});
    }

    @AfterEach
    void close() {
        client.close();
        server.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aClientPropagatesThroughCorrectionsWhetherOrNotItTicks(int seed) {
        Random random = new Random(seed);
        network.quality(LinkQuality.perfect().latencyTicks(3).jitterTicks(2).loss(0.2));
        Entity car = world.spawn(Transform2.IDENTITY, new Owner(0), new Predicted());
        for (int i = 0; i < 8; i++) {
            world.spawn(Transform2.at(i, 1), new ChildOf(car));
        }
        for (int tick = 0; tick < 300; tick++) {
            Entity one = world.entities().get(random.nextInt(9));
            Entity other = world.entities().get(random.nextInt(9));
            switch (random.nextInt(6)) {
                case 0 -> world.insert(one, Transform2.at(random.nextInt(9), 2).withRotation(random.nextFloat()));
                case 1 -> world.remove(one, ChildOf.class);
                case 2 -> {
                    if (!one.equals(other)
                            && !world.relations(ChildOf.class).ancestors(other).contains(one)) {
                        world.insert(one, new ChildOf(other));
                    }
                }
                default -> client.input(new Throttle(random.nextInt(3) - 1));
            }
            server.tick();
            network.tick();
            client.tick();
            mirror.entities().forEach(this::assertPlacedByItsParent);
        }
        assertThat(joining.stats().corrections()).isPositive();
        client.input(new Throttle(0));
        run(100, () -> {});
        for (Entity entity : world.entities()) {
            assertThat(mirror.get(entity, GlobalTransform2.class).toMatrix(new float[9]))
                    .containsExactly(world.get(entity, GlobalTransform2.class).toMatrix(new float[9]), within(0.01f));
        }
    }

    @Test
    void whatArrivesInABeatWithNoTickIsPlaced() {
        Entity ship = world.spawn(Transform2.IDENTITY);
        int arrivalsWithNoTick = 0;
        for (int tick = 0; tick < 400; tick++) {
            // When the delay falls, the client is too far ahead and waits.
            network.quality(LinkQuality.perfect().latencyTicks(tick < 150 ? 12 : 1));
            world.insert(ship, Transform2.at(tick, 0));
            world.spawn(Transform2.at(100, 0), new ChildOf(ship));
            server.tick();
            network.tick();
            long ticks = client.tickCount();
            int known = mirror.entities().size();
            client.input(new Throttle(0));
            client.tick();
            if (client.tickCount() == ticks && mirror.entities().size() > known) {
                arrivalsWithNoTick++;
                mirror.entities().forEach(this::assertPlacedByItsParent);
            }
        }
        assertThat(arrivalsWithNoTick).isPositive();
    }

    @Test
    void aPausedClientPlacesWhatArrives() {
        Entity ship = world.spawn(Transform2.at(1, 0));
        Entity sailor = world.spawn(Transform2.at(1, 0), new ChildOf(ship));
        run(20, () -> {});
        client.paused(true);
        world.insert(ship, Transform2.at(100, 0));
        Entity gull = world.spawn(Transform3.at(7, 0, 0));
        run(20, () -> {});
        assertThat(mirror.get(sailor, GlobalTransform2.class).x()).isEqualTo(101);
        assertThat(mirror.get(gull, GlobalTransform3.class).position().x()).isEqualTo(7);
    }

    @Test
    void aSpinningTreeIsDrawnSmoothlyWhereItsAngleWraps() {
        Entity hub = world.spawn(Transform2.IDENTITY, Transform3.IDENTITY);
        Entity blade = world.spawn(Transform2.at(1, 0), Transform3.at(1, 0, 0), new ChildOf(hub));
        run(30, () -> {});
        Entity spark = mirror.spawn(new TransientEntity(), Transform2.at(1, 0), new ChildOf(blade));
        float[] last = {0, 0};
        float[] turned = {0, 0};
        for (int tick = 1; tick < 100; tick++) {
            float angle = (float) Math.IEEEremainder(tick * 0.2, 2 * Math.PI);
            world.insert(hub, Transform2.IDENTITY.withRotation(angle));
            world.insert(hub, Transform3.IDENTITY.withRotation(Quat.around(Vec3.Z, angle)));
            run(1, () -> {
                Vec3 tip = mirror.get(blade, DrawnTransform3.class).pose().position();
                float[] now = {drawn(spark).position().angle(), (float) Math.atan2(tip.y(), tip.x())};
                for (int i = 0; i < now.length; i++) {
                    float step = (float) Math.IEEEremainder(now[i] - last[i], 2 * Math.PI);
                    assertThat(step).isBetween(-0.001f, 0.15f);
                    turned[i] += step;
                    last[i] = now[i];
                }
                assertThat(drawn(spark).position().length()).isCloseTo(2, within(1e-4f));
            });
        }
        assertThat(Math.min(turned[0], turned[1])).isGreaterThan(15);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEntityThatKeepsItsPlaceUnderANewParentIsDrawnThere(boolean predicted) {
        Entity ship = world.spawn(Transform2.at(100, 0));
        Entity sailor = world.spawn(Transform2.at(101, 0));
        if (predicted) {
            world.insert(sailor, new Owner(0), new Predicted());
        }
        client.input(new Throttle(0));
        run(40, () -> {});
        world.insert(sailor, Transform2.at(1, 0), new ChildOf(ship));
        run(40, () -> assertThat(drawn(sailor).x()).isEqualTo(101));
        world.remove(sailor, ChildOf.class);
        world.insert(sailor, Transform2.at(101, 0));
        run(40, () -> assertThat(drawn(sailor).x()).isEqualTo(101));
    }

    @Test
    void aDisabledTreeTakesTheClientsOwnChildrenWithIt() {
        Entity room = world.spawn(Transform2.IDENTITY);
        Entity lamp = world.spawn(Transform2.IDENTITY, new ChildOf(room));
        run(20, () -> {});
        Entity glow = mirror.spawn(new TransientEntity(), new ChildOf(lamp));
        world.insert(room, new DisabledTree());
        run(20, () -> {});
        assertThat(List.of(room, lamp, glow)).allMatch(entity -> mirror.has(entity, Disabled.class));
        world.remove(room, DisabledTree.class);
        run(20, () -> {});
        assertThat(List.of(room, lamp, glow)).noneMatch(entity -> mirror.has(entity, Disabled.class));
    }

    @Test
    void aReplicatedGlobalTransformPlacesAChildWhoseParentTheClientLacks() {
        SimulatedNetwork other = new SimulatedNetwork(2);
        ServerPlugin serving = new ServerPlugin(other.listen())
                .replicate(Transform2.class)
                .replicate(GlobalTransform2.class)
                .interest(Interest.radius(GlobalTransform2.class, 10).around(Owner.class));
        ClientPlugin watching =
                new ClientPlugin(other.connect()).replicate(Transform2.class).replicate(GlobalTransform2.class);
        try (App host = new App().addPlugins(serving, TransformPlugin.headless());
                App guest = new App().addPlugins(watching, new TransformPlugin())) {
            Entity ship = host.world().spawn(Transform2.at(100, 0));
            Entity sailor = host.world().spawn(Transform2.at(50, 0), new ChildOf(ship), new Owner(0));
            for (int tick = 0; tick < 30; tick++) {
                host.tick();
                other.tick();
                guest.update(2 * HALF_TICK);
            }
            assertThat(guest.world().isAlive(ship)).isFalse();
            assertThat(guest.world().get(sailor, GlobalTransform2.class).x()).isEqualTo(150);
            assertThat(guest.world().get(sailor, DrawnTransform2.class).pose().x())
                    .isEqualTo(150);
        }
    }

    private void assertPlacedByItsParent(Entity entity) {
        GlobalTransform2 above = mirror.find(entity, ChildOf.class)
                .map(link -> mirror.get(link.parent(), GlobalTransform2.class))
                .orElse(GlobalTransform2.IDENTITY);
        assertThat(mirror.get(entity, GlobalTransform2.class))
                .as("%s in tick %d", entity, client.tickCount())
                .isEqualTo(above.times(mirror.get(entity, Transform2.class)));
    }

    private GlobalTransform2 drawn(Entity entity) {
        return mirror.get(entity, DrawnTransform2.class).pose();
    }

    private void run(int ticks, Runnable eachFrame) {
        for (int tick = 0; tick < ticks; tick++) {
            server.tick();
            network.tick();
            for (int frame = 0; frame < 2; frame++) {
                client.update(HALF_TICK);
                eachFrame.run();
            }
        }
    }
}
