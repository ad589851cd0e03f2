package dev.covey.ecs.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.World;
import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Position;
import dev.covey.ecs.fixture.RandomGame;
import dev.covey.ecs.reflect.ScalarType;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Steps that leave the classes as they are. */
class MigrationStepTest {
    private static final String HEALTH = Health.class.getName();

    private final App old = new App();
    private final Entity hero = old.world().spawn(new Health(7));

    @Test
    void aWorldChangeSeesTheDataOfEveryVersionAndTheWorldChangesBeforeIt() {
        List<String> seen = new ArrayList<>();
        App app = new App()
                .addPlugins(Migrations.create()
                        .toVersion(
                                1,
                                step -> step.changeWorld(world -> {
                                    seen.add("1: "
                                            + world.get(hero, Health.class).points());
                                    world.insert(hero, new Health(1));
                                }))
                        .toVersion(
                                5,
                                step -> step.changeWorld(world -> seen.add("5: "
                                                + world.get(hero, Health.class).points()))
                                        .convertField(HEALTH, "points", int.class, points -> points * 10)));
        Sealing.load(app, old);
        assertThat(seen).containsExactly("1: 70", "5: 1");
    }

    @Test
    void aWorldChangeThatThrowsLeavesTheWorldAsItWas() {
        App app = gameWith(step -> step.changeWorld(world -> {
            world.despawn(hero);
            throw new IllegalStateException("no gift");
        }));
        app.world().spawn(new Name("before"));
        long digest = app.digest();
        assertThatThrownBy(() -> Sealing.load(app, old)).hasMessageContaining("no gift");
        assertThat(app.digest()).isEqualTo(digest);
    }

    @Test
    void aConversionThatCannotBeMeantIsRefused() {
        App app = gameWith(step -> step.convertField(HEALTH, "pints", int.class, points -> 0)
                .convertField("Helth", "points", int.class, points -> 0)
                .convertField(Position.class.getName(), "x", float.class, x -> 0f)
                .convertField("Lost", "x", int.class, x -> 0)
                .dropType("Lost"));
        assertThatThrownBy(() -> Sealing.load(app, old))
                .hasMessageContainingAll(
                        "it has 2 problems", "\"pints\") names what neither", "convertField(\"Helth\"");
        assertThatThrownBy(() -> Sealing.load(
                        gameWith(step -> step.convertField(HEALTH, "points", String.class, text -> text)), old))
                .hasMessageContaining("takes String, but the field was saved as int");
        assertThatThrownBy(() -> Sealing.load(
                        gameWith(step -> step.convertField(HEALTH, "points", int.class, ScalarType.INT, points -> "x")),
                        old))
                .hasMessageContaining("gave the String x, which is no int");
        assertThatThrownBy(() -> Migrations.create().toVersion(2, step -> step).toVersion(2, step -> step))
                .hasMessageContaining("version=2 is not above");
    }

    @Test
    void twoTypesBecomeOneUnlessAnEntityHasBoth() {
        UnaryOperator<MigrationStep> merge = step -> step.renameField(Burning.class.getName(), "ticks", "points")
                .renameType(Burning.class.getName(), HEALTH);
        Entity other = old.world().spawn(new Burning(2));
        World world = Sealing.load(gameWith(merge), old).world();
        assertThat(world.componentsOf(other)).containsExactly(new Health(2));
        assertThat(world.componentsOf(hero)).containsExactly(new Health(7));
        old.world().insert(hero, new Burning(1));
        assertThatThrownBy(() -> Sealing.load(gameWith(merge), old))
                .hasMessageContaining("0:0 would have " + HEALTH + " twice");
    }

    @Test
    void theStateThatAGameIsInCannotBeDropped() {
        old.initState(Mode.SHOP).tick();
        String mode = Mode.class.getCanonicalName();
        assertThatThrownBy(() -> Sealing.load(
                        gameWith(step -> step.dropConstant(mode, "SHOP")).initState(Mode.MAP), old))
                .hasMessageContaining("Say where the game goes on with mapConstant");
        App app = Sealing.load(gameWith(step -> step.dropConstant(mode, "MAP")).initState(Mode.MAP), old);
        assertThat(app.world().state(Mode.class).get()).isEqualTo(Mode.SHOP);
    }

    @Test
    void aSceneCarriesItsVersionAndGetsEachStepOnce() {
        App app = gameWith(step -> step.convertField(HEALTH, "points", int.class, points -> points * 10));
        Scene read = copy(Scene.of(old.world(), List.of(hero)), app);
        Entity first = read.spawn(app.world()).get(0);
        Entity rewritten = copy(read, app).spawn(app.world()).get(0);
        Scene retaken = Scene.of(app.world(), List.of(first));
        assertThat(List.of(
                        first, rewritten, copy(retaken, app).spawn(app.world()).get(0)))
                .map(entity -> app.world().get(entity, Health.class))
                .containsOnly(new Health(70));
        assertThatThrownBy(() -> copy(retaken, old)).hasMessageContaining("written by version 1 of the game");
    }

    @Test
    void aRandomGameSurvivesAStepThatTouchesEverythingAndIsUndone() {
        App played = RandomGame.run(RandomGame.create(1), 20);
        App loaded = RandomGame.create(1)
                .addPlugins(Migrations.create()
                        .toVersion(1, step -> step.renamePackage("dev.covey.ecs.fixture", "elsewhere"))
                        .toVersion(2, step -> step.renamePackage("elsewhere", "dev.covey.ecs.fixture")));
        assertThat(Sealing.load(loaded, played).digest()).isEqualTo(played.digest());
        assertThat(RandomGame.run(loaded, 5).digest())
                .isEqualTo(RandomGame.run(played, 5).digest());
    }

    private static App gameWith(UnaryOperator<MigrationStep> step) {
        return new App().addPlugins(Migrations.create().toVersion(1, step));
    }

    private static Scene copy(Scene scene, App reader) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        scene.write(out);
        return Scene.read(reader, new ByteArrayInputStream(out.toByteArray()), LoadOptions.defaults());
    }

    enum Mode {
        MAP,
        SHOP
    }
}
