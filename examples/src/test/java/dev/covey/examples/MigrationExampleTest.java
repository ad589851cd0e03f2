package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Default;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.Requires;
import dev.covey.ecs.StableName;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.save.KeptData;
import dev.covey.ecs.save.Migrations;
import dev.covey.ecs.save.Releases;
import dev.covey.ecs.save.Saves;
import dev.covey.rng.RngComponent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's game, with a save of its first release. */
class MigrationExampleTest {
    @TempDir
    Path folder;

    // snippet: first
    @StableName("demo.Light")
    enum OldLight {
        CANDLE,
        TORCH
    }

    @Component
    @StableName("demo.Hero")
    record OldHero(int coins, OldLight light) {}
    // snippet: end

    // snippet: today
    @StableName("mine.Light")
    enum Light {
        TORCH,
        LANTERN
    }

    @Component
    @Requires(Hunger.class)
    @StableName("mine.Hero")
    record Hero(long cents, Light light) {}

    @Component
    record Hunger(int level) {
        @Default
        static final Hunger FED = new Hunger(0);
    }
    // snippet: end

    // snippet: steps
    static final Migrations MIGRATIONS = Migrations.create()
            .toVersion(1, step -> step.renamePackage("demo", "mine"))
            .toVersion(
                    2,
                    step -> step.renameField("mine.Hero", "coins", "cents")
                            .convertField("mine.Hero", "cents", long.class, coins -> coins * 100))
            .toVersion(
                    3,
                    step -> step.mapConstant("mine.Light", "CANDLE", "TORCH")
                            .changeWorld(world -> world.spawn(new Name("merchant"))));

    static App createGame() {
        return new App().addPlugins(MIGRATIONS);
    }
    // snippet: end

    @Test
    void aSaveOfTheFirstReleaseGetsAllThreeSteps() {
        Path file = folder.resolve("game.covey");
        App first = new App();
        Entity hero = first.world().spawn(new OldHero(7, OldLight.CANDLE));
        Saves.write(first, file);

        // snippet: load
        App game = createGame();
        Saves.load(game, file);
        assertThat(game.world().get(hero, Hero.class)).isEqualTo(new Hero(700, Light.TORCH));
        assertThat(game.world().get(hero, Hunger.class)).isEqualTo(Hunger.FED);
        // snippet: end

        Saves.write(game, file);
        App again = createGame();
        Saves.load(again, file);
        assertThat(again.digest()).isEqualTo(game.digest());
        assertThat(again.world().entityCount()).isEqualTo(2);
    }

    @Test
    void theStepsFitTheFirstRelease() throws IOException {
        Path releases = folder;
        Files.writeString(
                releases.resolve("version-0.txt"),
                "component demo.Hero: record demo.Hero(coins: int, light: enum demo.Light(CANDLE, TORCH))");
        // snippet: check
        Releases.check(createGame(), releases);
        // snippet: end
        assertThat(releases.resolve("version-3.txt")).content().contains("record mine.Hero(cents: long");
    }

    @Test
    void aRecordIsReplacedAndAModIsKept() {
        Path file = folder.resolve("game.covey");
        App first = new App();
        Entity hero = first.world().spawn(new OldHero(7, OldLight.CANDLE));
        Saves.write(first, file);
        // snippet: reshape
        RecordType item = RecordType.dynamic("mod.Item").define(new Field("name", ScalarType.STRING));
        Migrations migrations = Migrations.create()
                .toVersion(
                        1,
                        step -> step.addField(
                                        "demo.Hero",
                                        "items",
                                        CollectionType.list(item),
                                        old -> List.of(item.construct(new Object[] {old.get("light", String.class)})))
                                .dropField("demo.Hero", "light")
                                .renameType("demo.Hero", "mod.Bag"));
        // snippet: end
        // snippet: keep
        App game = new App().addPlugins(migrations.keepMissing(name -> name.startsWith("mod.")));
        // snippet: end
        Saves.load(game, file);
        assertThat(game.world().componentsOf(hero)).isEmpty();
        assertThat(game.world().resource(KeptData.class).types()).containsExactly("mod.Bag");
    }

    @Test
    void aNewlyRequiredGeneratorHasAStreamForEachEntity() {
        Path file = folder.resolve("game.covey");
        App first = new App();
        List<Entity> goblins = first.world().spawnBatch(20, new Hunger(0));
        Saves.write(first, file);
        App game = new App().registerRequired(Hunger.class, RngComponent.seeded(1));
        Saves.load(game, file);
        assertThat(goblins)
                .map(goblin -> game.world().get(goblin, RngComponent.class).nextLong())
                .doesNotHaveDuplicates();
    }
}
