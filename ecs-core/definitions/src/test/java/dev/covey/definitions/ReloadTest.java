package dev.covey.definitions;

import static dev.covey.definitions.Bestiary.definitions;
import static dev.covey.definitions.Bestiary.spawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.definitions.Bestiary.Follows;
import dev.covey.definitions.Bestiary.Health;
import dev.covey.definitions.Bestiary.Holds;
import dev.covey.definitions.Bestiary.Hostile;
import dev.covey.definitions.Bestiary.Likes;
import dev.covey.definitions.Bestiary.Position;
import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.EditableTexts;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Links;
import dev.covey.ecs.Res;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.World;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.save.Saves;
import dev.covey.rng.RngComponent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReloadTest {
    private static final String FIRST = """
            prefabs:
              goblin:
                components: {Health: {points: 5, max: 5}, Position: {x: 0, y: 0}, Hostile: , Holds: club}
                children: {club: }
            """;
    private static final String SECOND = """
            prefabs:
              goblin:
                components: {Health: {points: 8, max: 8}, Position: {x: 0, y: 1}, RngComponent: {state: 1}, Holds: axe}
                children: {axe: {components: {Follows: .}}}
            """;

    @TempDir
    Path folder;

    @TempDir
    Path output;

    @GameSystem
    static void breed(Res<Definitions> definitions, Commands commands) {
        definitions.get().prefab("goblin").spawn(commands);
    }

    @Test
    void entitiesFollowTheFileExceptWhereTheGameHasChangedThem() throws IOException {
        App app = start(FIRST);
        World world = app.world();
        Entity untouched = spawn(app, "goblin");
        Entity hurt = spawn(app, "goblin", new Position(4, 4), new Health(2, 5));
        Entity free = spawn(app, "goblin");
        world.insert(hurt, new Disabled());
        world.remove(free, FromDefinition.class);
        Entity club = world.children(untouched).get(0);

        assertThat(reload(app, SECOND)).isTrue();
        assertThat(definitions(app).reload()).isFalse();
        assertThat(world.get(untouched, Health.class)).isEqualTo(new Health(5, 5));
        app.tick();

        assertThat(world.componentsOf(untouched))
                .contains(new Health(8, 8), new Position(0, 1))
                .doesNotContain(new Hostile());
        assertThat(world.componentsOf(hurt)).contains(new Health(2, 8), new Position(4, 4));
        assertThat(world.componentsOf(free)).contains(new Health(5, 5), new Hostile());
        assertThat(world.isAlive(club)).isFalse();
        for (Entity goblin : List.of(untouched, hurt)) {
            Entity axe = world.get(goblin, Holds.class).item();
            assertThat(world.children(goblin)).containsExactly(axe);
            assertThat(world.get(axe, Follows.class).leader()).isEqualTo(goblin);
        }
        assertThat(world.get(untouched, RngComponent.class).state())
                .isNotEqualTo(world.get(hurt, RngComponent.class).state());
    }

    @Test
    void aLevelGainsAndLosesEntitiesWhileTheGameIsPaused() throws IOException {
        App app =
                start("scenes: {level: {entities: {door: , rock: }}}").startup().paused(true);
        Map<String, Entity> level = definitions(app).prefab("level").spawnAll(app.world());
        reload(app, "scenes: {level: {entities: {key: {components: {Holds: door}}, door: }}}");
        app.update(0);
        app.tick();
        assertThat(app.world().entities())
                .hasSize(2)
                .doesNotContain(level.get("rock"))
                .anyMatch(key -> app.world().componentsOf(key).contains(new Holds(level.get("door"))));
    }

    @Test
    void pairsAreInheritedOneByOneAndFollowAReload() throws IOException {
        String text = """
                scenes:
                  base: {abstract: true, entities: {ann: {components: {Likes: {bob: {years: 3}, cat: }}}, bob: , cat: , dan: }}
                  town: {extends: base, entities: {ann: {components: {Likes: {bob: {strength: 1}}}}}}
                """;
        App app = start(text);
        Map<String, Entity> town = definitions(app).prefab("town").spawnAll(app.world());
        Links<Likes> likes = app.world().links(Likes.class);
        assertThat(likes.from(town.get("ann")))
                .containsExactly(new Likes(town.get("bob"), 1, 3), new Likes(town.get("cat"), 0.5f, 0));

        app.world().link(town.get("ann"), new Likes(town.get("bob"), 9, 3));
        reload(app, text.replace("{years: 3}, cat", "{years: 4}, dan").replace("strength: 1", "strength: 2"));
        app.tick();
        assertThat(likes.from(town.get("ann")))
                .containsExactly(new Likes(town.get("bob"), 9, 4), new Likes(town.get("dan"), 0.5f, 0));
    }

    @Test
    void aBrokenFileLeavesTheGameAsItWas() throws IOException {
        App twin = breeding(FIRST);
        App app = breeding(FIRST);
        app.tick();
        twin.tick();
        assertThatThrownBy(() -> reload(app, SECOND.replace("Health", "Helth")))
                .isInstanceOf(DefinitionException.class);
        assertThatThrownBy(() -> reload(app, "")).hasMessageContaining("uses \"goblin\", which is gone");
        app.tick();
        twin.tick();
        assertThat(app.digest()).isEqualTo(twin.digest());
    }

    @Test
    void aRollbackTakesAReloadBackAndItsInputRepeatsIt() throws IOException {
        App app = breeding(FIRST);
        app.tick();
        Snapshot before = app.snapshot();
        List<TickInput> inputs = new ArrayList<>();
        Subscription following = app.follow(inputs::add);
        app.tick();
        reload(app, SECOND);
        app.tick();
        reload(app, FIRST.replace("5", "6"));
        app.tick();
        following.close();
        long digest = app.digest();
        app.restore(before);
        inputs.forEach(app::tick);
        assertThat(app.digest()).isEqualTo(digest);
    }

    @Test
    void aReplayPlaysWithTheFilesOfAnyOfItsMomentsAndNamesOthers() throws IOException {
        App app = breeding(FIRST);
        Path file = output.resolve("run.replay");
        Recorder recorder = Recorder.start(app, file);
        try (recorder) {
            app.tick();
            reload(app, SECOND);
            app.tick();
            app.tick();
        }
        for (String files : List.of(FIRST, SECOND)) {
            App viewer = breeding(files);
            try (Playback playback = Replay.read(file).play(viewer)) {
                assertThat(playback.verify()).isEmpty();
                playback.seek(1);
                playback.seek(3);
                assertThat(viewer.digest()).isEqualTo(app.digest());
                assertThatThrownBy(definitions(viewer)::reload).hasMessageContaining("A replay is playing");
            }
        }
        App other = breeding(FIRST.replace("5", "6"));
        assertThatThrownBy(() -> Replay.read(file).play(other)).hasMessageContaining("the definition \"goblin\"");
    }

    @Test
    void aSaveKeepsItsEntitiesAndSpawnsFromTheFilesOfTheGameThatLoadsIt() throws IOException {
        App app = breeding(FIRST);
        app.tick();
        reload(app, SECOND);
        app.tick();
        Path save = output.resolve("a.save");
        Saves.write(app, save);
        app.tick();

        App same = breeding(SECOND);
        Saves.load(same, save);
        same.tick();
        assertThat(same.digest()).isEqualTo(app.digest());

        App patched = breeding(SECOND.replace("8", "9"));
        Saves.load(patched, save);
        patched.tick();
        assertThat(patched.world().entities().stream()
                        .flatMap(each -> patched.world().find(each, Health.class).stream()))
                .containsExactlyInAnyOrder(new Health(8, 8), new Health(8, 8), new Health(9, 9));
    }

    @Test
    void aReloadThatWaitsInASaveStillUpdatesItsEntities() throws IOException {
        App app = breeding(FIRST);
        app.tick();
        reload(app, SECOND);
        Saves.write(app, output.resolve("a.save"));
        app.tick();
        App later = breeding(SECOND);
        Saves.load(later, output.resolve("a.save"));
        later.tick();
        assertThat(later.digest()).isEqualTo(app.digest());
    }

    @Test
    void aWatcherTakesAChangeOnceItIsStillAndAgainAfterAnUndo() throws IOException {
        Files.writeString(folder.resolve("a.yaml"), FIRST);
        List<DefinitionException> reported = new ArrayList<>();
        App app = new App()
                .addPlugins(
                        DefinitionsPlugin.of(DefinitionSource.folder(folder)).watching(Duration.ZERO, reported::add));
        Entity goblin = spawn(app, "goblin");
        Snapshot before = app.startup().snapshot();
        Files.writeString(folder.resolve("a.yaml"), "]");
        IntStream.range(0, 4).forEach(unused -> app.tick());
        assertThat(reported).hasSize(1);
        assertThat(app.diagnostics().offeredTexts().get("Definitions").problems())
                .hasSize(1);

        Files.writeString(folder.resolve("a.yaml"), SECOND);
        app.tick();
        assertThat(app.world().get(goblin, Health.class).max()).isEqualTo(5);
        app.tick();
        assertThat(app.world().get(goblin, Health.class).max()).isEqualTo(8);

        app.restore(before);
        app.forgetFuture();
        app.tick();
        assertThat(app.world().get(goblin, Health.class).max()).isEqualTo(8);
    }

    @Test
    void aToolEditsAFileUnlessTheEditIsBrokenOrWouldUndoAnother() throws IOException {
        App app = start(FIRST);
        Entity goblin = spawn(app, "goblin");
        EditableTexts texts = app.diagnostics().offeredTexts().get("Definitions");
        String name = texts.names().get(0);
        assertThatThrownBy(() -> texts.write(name, "]")).isInstanceOf(DefinitionException.class);
        assertThat(texts.read(name)).isEqualTo(FIRST);

        texts.write(name, SECOND);
        app.tick();
        assertThat(app.world().get(goblin, Health.class).max()).isEqualTo(8);
        assertThat(folder.resolve("a.yaml")).hasContent(SECOND);

        Files.writeString(folder.resolve("a.yaml"), SECOND + "# A note.");
        assertThatThrownBy(() -> texts.write(name, FIRST)).hasMessageContaining("changed on disk");
    }

    private App start(String text) throws IOException {
        Files.writeString(folder.resolve("a.yaml"), text);
        return new App().addPlugins(DefinitionsPlugin.of(DefinitionSource.folder(folder)));
    }

    private App breeding(String text) throws IOException {
        return start(text).addSystems(Schedules.FIXED_UPDATE, ReloadTestSystems.breed());
    }

    private boolean reload(App app, String text) throws IOException {
        Files.writeString(folder.resolve("a.yaml"), text);
        return definitions(app).reload();
    }
}
