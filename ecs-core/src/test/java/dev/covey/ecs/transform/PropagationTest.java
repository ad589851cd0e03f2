package dev.covey.ecs.transform;

import static dev.covey.ecs.transform.TransformMathTest.any2;
import static dev.covey.ecs.transform.TransformMathTest.any3;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Changed;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Systems;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.ecs.save.Migrations;
import dev.covey.ecs.save.Saves;
import dev.covey.ecs.save.Scene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PropagationTest {
    private final App app = new App().addPlugins(new TransformPlugin());
    private final World world = app.world();
    private final List<Entity> seen = new ArrayList<>();

    @Message
    record Nudge(Entity whom) {}

    @GameSystem
    static void nudge(World world, MessageReader<Nudge> nudges) {
        nudges.forEach(nudge -> world.insert(nudge.whom(), Transform2.at(7, 0)));
    }

    @GameSystem
    static void spin(Transform2Mut transform) {
        transform.rotation(transform.rotation() + 0.1f);
    }

    @GameSystem
    @Changed(GlobalTransform2.class)
    void notice(Entity self) {
        seen.add(self);
    }

    @Test
    void transformsWithoutThePluginAreRefused() {
        for (Object transform : List.of(Transform2.at(5, 5), Transform3.at(5, 5, 5))) {
            App bare = new App();
            Entity entity = bare.world().spawn(transform);
            for (Runnable run : List.<Runnable>of(bare::tick, () -> bare.present(0))) {
                assertThatThrownBy(run::run)
                        .isInstanceOf(ConfigurationException.class)
                        .hasMessageContainingAll(
                                entity.toString(), transform.getClass().getSimpleName(), "new TransformPlugin()");
            }
            bare.world().despawn(entity);
            bare.tick();
            assertThat(bare.tickCount()).isEqualTo(1);
        }
    }

    @Test
    void thePluginPlacesWhatWasSpawnedBeforeIt() {
        App late = new App();
        Entity entity = late.world().spawn(Transform2.at(5, 5));
        late.addPlugins(new TransformPlugin()).tick();
        assertThat(late.world().get(entity, GlobalTransform2.class).position()).isEqualTo(new Vec2(5, 5));
    }

    @Property(tries = 60, seed = "1")
    void everyTransformIsWhatItsAncestorsMakeIt(@ForAll long seed) {
        Random random = new Random(seed);
        App game = new App().addPlugins(new TransformPlugin()).startup();
        Snapshot snapshot = game.snapshot();
        for (int round = 0; round < 60; round++) {
            for (int changes = random.nextInt(6); changes > 0; changes--) {
                change(game.world(), random);
            }
            switch (random.nextInt(12)) {
                case 0 -> snapshot = game.snapshot();
                case 1 -> game.restore(snapshot);
                case 2 -> game = reloaded(game, new App().addPlugins(new TransformPlugin()));
                default -> {}
            }
            game.tick();
            boolean drawn = random.nextBoolean();
            if (drawn) {
                game.tick(); // Lets all come to rest.
                game.present(0);
            }
            audit(game.world(), drawn);
        }
    }

    @Test
    void onlyWhatHasMovedCountsAsChanged() {
        app.addSystems(Schedules.FIXED_UPDATE, PropagationTestSystems.notice(this));
        Entity root = world.spawn(Transform2.IDENTITY);
        Entity arm = world.spawn(Transform2.at(1, 0), new ChildOf(root));
        Entity hand = world.spawn(Transform2.at(1, 0), new ChildOf(arm));
        Entity leg = world.spawn(Transform2.at(0, 1), new ChildOf(root));
        app.tick();
        seen.clear();
        world.insert(arm, Transform2.at(2, 0));
        world.insert(leg, Transform2.at(0, 1));
        app.tick();
        assertThat(seen).containsExactly(arm, hand);
    }

    @Test
    void deepAndWideTreesNeedNoStackWhicheverEndMovesFirst() {
        Entity root = world.spawn(Transform2.at(1, 0));
        List<Entity> chain = world.spawnBatch(100_000, Transform2.at(1, 0));
        for (int i = 0; i < chain.size(); i++) {
            world.insert(chain.get(i), new ChildOf(i + 1 < chain.size() ? chain.get(i + 1) : root));
        }
        List<Entity> leaves = world.spawnBatch(100_000, Transform2.at(0, 1), new ChildOf(root));
        app.update(20_000_000);
        assertThat(place(chain.get(0))).isEqualTo(new Vec2(100_001, 0));
        world.insert(root, Transform2.at(2, 0));
        app.update(40_000_000);
        assertThat(world.get(chain.get(0), DrawnTransform2.class).pose().x()).isEqualTo(100_002);
        assertThat(place(leaves.get(99_999))).isEqualTo(new Vec2(2, 1));
    }

    @Test
    void startupPausedStepsAndTheGamesOwnCallsPropagate() {
        Entity root = world.spawn(Transform2.at(1, 0));
        Entity child = world.spawn(Transform2.at(1, 0), new ChildOf(root));
        List<Vec2> midTick = new ArrayList<>();
        app.addSystems(Schedules.PAUSED, PropagationTestSystems.nudge())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.exclusive("move", unused -> world.insert(root, Transform2.at(20, 0))),
                        TransformPlugin.propagate(),
                        Systems.exclusive("look", unused -> midTick.add(place(child))))
                .startup();
        assertThat(place(child).x()).isEqualTo(2);

        app.send(new Nudge(root));
        app.paused(true).update(1);
        assertThat(place(child).x()).isEqualTo(8);

        world.insert(root, Transform2.at(10, 0));
        world.runSchedule(TransformPlugin.PROPAGATE);
        assertThat(place(child).x()).isEqualTo(11);

        app.tick();
        assertThat(midTick).containsExactly(new Vec2(21, 0));
    }

    @Test
    void aMigratedTransformMovesItsSubtree() {
        Entity root = world.spawn(Transform2.at(1, 0));
        Entity child = world.spawn(Transform2.at(2, 0), new ChildOf(root));
        app.tick();
        Migrations toCentimetres = Migrations.create()
                .toVersion(
                        Migrations.create().version() + 1,
                        step -> step.convertField(Transform2.class.getName(), "x", float.class, x -> x * 100));
        App later = reloaded(app, new App().addPlugins(new TransformPlugin(), toCentimetres));
        assertThat(later.world().get(child, GlobalTransform2.class).x()).isEqualTo(300);
    }

    @Test
    void drawingLeavesTheDigestAlone() {
        List<App> twins = List.of(spinning(new TransformPlugin()), spinning(TransformPlugin.headless()));
        for (int frame = 0; frame < 20; frame++) {
            twins.forEach(twin -> twin.update(11_000_000));
            assertThat(twins.get(0).digest()).isEqualTo(twins.get(1).digest());
        }
    }

    @Test
    void theDeterminismCheckPasses() {
        DeterminismCheck.of(seed -> spinning(new TransformPlugin())).ticks(10).verify();
    }

    private static App spinning(TransformPlugin plugin) {
        App game = new App().addPlugins(plugin).addSystems(Schedules.FIXED_UPDATE, PropagationTestSystems.spin());
        game.world().spawn(Transform2.at(1, 0), new ChildOf(game.world().spawn(Transform2.at(1, 0))));
        return game;
    }

    private Vec2 place(Entity entity) {
        return world.get(entity, GlobalTransform2.class).position();
    }

    private static App reloaded(App from, App into) {
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(from, save);
        Saves.load(into, new ByteArrayInputStream(save.toByteArray()));
        return into;
    }

    private static void change(World world, Random random) {
        List<Entity> all = world.entities();
        if (all.size() < 4) {
            world.spawn(any2(random), any3(random));
            return;
        }
        Entity one = all.get(random.nextInt(all.size()));
        Entity other = all.get(random.nextInt(all.size()));
        boolean cosmetic = world.has(other, TransientEntity.class);
        switch (all.size() > 60 ? 0 : random.nextInt(15)) {
            case 0 -> world.despawn(one);
            case 1 -> world.insert(one, any2(random));
            case 2 -> world.insert(one, any3(random));
            case 3, 4 -> {
                if (!one.equals(other)
                        && (!cosmetic || world.has(one, TransientEntity.class))
                        && !world.relations(ChildOf.class).ancestors(other).contains(one)) {
                    world.insert(one, new ChildOf(other));
                }
            }
            case 5 -> world.remove(one, ChildOf.class);
            case 6 -> world.cloneEntity(one);
            case 7 -> Scene.of(world, List.of(one)).spawn(world);
            case 8 -> world.insert(one, new Disabled());
            case 9 -> world.remove(one, random.nextBoolean() ? GlobalTransform2.class : GlobalTransform3.class);
            case 10 ->
                world.remove(
                        one, cosmetic || world.has(one, TransientEntity.class) ? Disabled.class : Transform2.class);
            case 11 -> world.insert(one, GlobalTransform2.IDENTITY.times(any2(random)));
            case 12 -> world.spawn(new TransientEntity(), any2(random), any3(random), new ChildOf(other));
            default -> {
                if (!cosmetic) {
                    world.spawn(any2(random), any3(random), new ChildOf(other));
                }
            }
        }
    }

    private static void audit(World world, boolean drawn) {
        for (Entity entity : world.entities()) {
            if (drawn || !world.has(entity, TransientEntity.class)) {
                Entity parent =
                        world.find(entity, ChildOf.class).map(ChildOf::parent).orElse(Entity.NONE);
                if (world.has(entity, Transform2.class) && world.has(entity, GlobalTransform2.class)) {
                    assertThat(world.get(entity, GlobalTransform2.class))
                            .isEqualTo(world.find(parent, GlobalTransform2.class)
                                    .orElse(GlobalTransform2.IDENTITY)
                                    .times(world.get(entity, Transform2.class)));
                }
                if (world.has(entity, Transform3.class) && world.has(entity, GlobalTransform3.class)) {
                    assertThat(world.get(entity, GlobalTransform3.class))
                            .isEqualTo(world.find(parent, GlobalTransform3.class)
                                    .orElse(GlobalTransform3.IDENTITY)
                                    .times(world.get(entity, Transform3.class)));
                }
            }
            if (drawn) {
                assertThat(world.find(entity, DrawnTransform2.class).map(DrawnTransform2::pose))
                        .isEqualTo(world.find(entity, GlobalTransform2.class));
                assertThat(world.find(entity, DrawnTransform3.class).map(DrawnTransform3::pose))
                        .isEqualTo(world.find(entity, GlobalTransform3.class));
            }
        }
    }
}
