package dev.covey.definitions;

import static dev.covey.definitions.Bestiary.definitions;
import static dev.covey.definitions.Bestiary.game;
import static dev.covey.definitions.Bestiary.spawn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.definitions.Bestiary.Health;
import dev.covey.definitions.Bestiary.Holds;
import dev.covey.definitions.Bestiary.Likes;
import dev.covey.definitions.Bestiary.Married;
import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.EditableTexts;
import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkType;
import dev.covey.ecs.World;
import dev.covey.ecs.save.Saves;
import dev.covey.ecs.save.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reloads of entities that have been copied, moved, saved or loaded since they were spawned. */
class ReloadedCopiesTest {
    private static final String TOWN = scene("well: , a: {components: {Likes: {b: {years: 1}, c: }}}, b: , c: ");
    private static final String GROWN_TOWN =
            scene("a: {components: {Likes: {b: {years: 2}, d: }, Holds: b}}, b: , c: , d: {components: {Holds: c}}");

    @TempDir
    Path folder;

    @Component
    @LinkType(symmetric = true)
    record Pal(Entity whom, int years) {}

    @Test
    void eachCopyOfASceneFollowsInFullAlsoAfterALoad() {
        App first = game(TOWN);
        List<Map<String, Entity>> towns = List.of(spawnAll(first, "s"), spawnAll(first, "s"), spawnAll(first, "s"));
        first.world().despawn(towns.get(1).get("well"));
        App app = loaded(first, TOWN);
        reload(app, GROWN_TOWN);
        towns.forEach(town -> assertGrown(app.world(), town.get("a"), town.get("b"), town.get("c")));
        assertThat(app.world().entities()).hasSize(12);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSceneTakenFromACopySpawnsCopiesOfItsOwn(boolean wellIsGone) {
        App app = game(TOWN);
        World world = app.world();
        Map<String, Entity> town = spawnAll(app, "s");
        if (wellIsGone) {
            world.despawn(town.get("well"));
        }
        List<Entity> people = List.of(town.get("a"), town.get("b"), town.get("c"));
        Scene taken = Scene.of(world, people);
        assertThat(taken.outsiders()).isEmpty();
        List<List<Entity>> copies = List.of(people, taken.spawn(world), taken.spawn(world));
        reload(app, GROWN_TOWN);
        copies.forEach(copy -> assertGrown(world, copy.get(0), copy.get(1), copy.get(2)));
    }

    @Test
    void copiesThatWereWrittenIntoALevelStayApart() {
        App editor = game(TOWN);
        spawnAll(editor, "s");
        spawnAll(editor, "s");
        Path file = folder.resolve("level.yaml");
        SceneText.of(editor).write("level", editor.world().entities(), file);
        App app = game(TOWN);
        World world = app.world();
        SceneText.of(app).read(file).spawn(world);
        reload(app, GROWN_TOWN);
        assertThat(world.entities().stream().flatMap(each -> world.find(each, Holds.class).stream()))
                .hasSize(4)
                .doesNotHaveDuplicates();
    }

    @Test
    void aCloneStaysInItsCopyAndGetsChildrenOfItsOwn() {
        App app = game(scene("a: , b: "));
        World world = app.world();
        Map<String, Entity> town = spawnAll(app, "s");
        List<Entity> twins = List.of(town.get("a"), world.cloneEntity(town.get("a")));
        reload(
                app,
                scene("a: {components: {Holds: a/hat, Likes: [b]}, children: {hat: }}, b: {components: {Holds: a}}"));
        for (Entity twin : twins) {
            assertThat(world.children(twin))
                    .containsExactly(world.get(twin, Holds.class).item());
            assertThat(world.links(Likes.class).from(twin)).containsExactly(new Likes(town.get("b"), 0.5f, 0));
        }
        assertThat(world.get(town.get("b"), Holds.class).item()).isEqualTo(town.get("a"));
    }

    @Test
    void aSceneThatWasSpawnedUnderAParentChangesUnderIt() {
        App app = game(scene("a: , b: "));
        World world = app.world();
        Entity room = world.spawn();
        spawn(app, "s", new ChildOf(room));
        reload(app, scene("b: , c: "));
        assertThat(world.children(room))
                .map(child -> world.get(child, FromDefinition.class).path())
                .containsExactly("s/b", "s/c");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSymmetricPairMayMoveToItsOtherEnd(boolean fromA) {
        String onA = scene("a: {components: {Pal: {b: {years: %d}}, Married: [b]}}, b: ");
        String onB = scene("a: , b: {components: {Pal: {a: {years: %d}}, Married: [a]}}");
        App app = game((fromA ? onA : onB).formatted(1));
        World world = app.world();
        Map<String, Entity> plain = spawnAll(app, "s");
        Map<String, Entity> played = spawnAll(app, "s");
        world.link(played.get("a"), new Pal(played.get("b"), 9));
        world.unlink(played.get("a"), Married.class, played.get("b"));
        reload(app, (fromA ? onB : onA).formatted(4));
        assertThat(world.linksOf(plain.get("a")))
                .containsExactlyInAnyOrder(new Pal(plain.get("b"), 4), new Married(plain.get("b")));
        assertThat(world.linksOf(played.get("a"))).containsExactly(new Pal(played.get("b"), 9));
    }

    @Test
    void aRemovedChildStaysWhereTheGameHasMovedIt() {
        App app = game("prefabs: {g: {children: {club: {children: {nail: }}}}}");
        World world = app.world();
        Map<String, Entity> robber = spawnAll(app, "g");
        Map<String, Entity> robbed = spawnAll(app, "g");
        Map<String, Entity> careless = spawnAll(app, "g");
        world.insert(robbed.get("club"), new ChildOf(robber.get(".")));
        world.remove(careless.get("club"), ChildOf.class);
        reload(app, "prefabs: {g: {}}");
        assertThat(world.children(robber.get("."))).containsExactly(robbed.get("club"));
        assertThat(world.children(robbed.get("club"))).containsExactly(robbed.get("club/nail"));
        assertThat(world.entities()).hasSize(7).contains(careless.get("club")).doesNotContain(robber.get("club"));
        assertThat(world.find(robbed.get("club"), FromDefinition.class)).isEmpty();
    }

    @Test
    void aRemovedEntityOfASceneStaysWithWhoeverPickedItUp() {
        App app = game(scene("hero: , sword: , rock: "));
        Map<String, Entity> level = spawnAll(app, "s");
        app.world().insert(level.get("sword"), new ChildOf(level.get("hero")));
        reload(app, scene("hero: "));
        assertThat(app.world().entities()).containsExactlyInAnyOrder(level.get("hero"), level.get("sword"));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 50})
    void aReloadThatWaitsInASaveYieldsToTheFilesOfTheGameThatLoadsIt(int max) {
        App old = game(goblin(10));
        Entity saved = spawn(old, "g");
        old.tick();
        edit(old, goblin(11));
        App app = loaded(old, goblin(max) + "\n  h: {}");
        app.tick();
        assertThat(List.of(maxOf(app, saved), maxOf(app, spawn(app, "g")))).containsExactly(10, max);
        assertThat(definitions(app).names()).containsExactly("g", "h");
        reload(app, goblin(60));
        assertThat(maxOf(app, saved)).isEqualTo(60);
    }

    @Test
    void entitiesOfEarlierFilesFollowTheNextReload() {
        App first = game(goblin(10));
        Entity oldest = spawn(first, "g");
        Entity trained = spawn(first, "g", new Health(1, 20));
        App second = loaded(first, goblin(20));
        Entity older = spawn(second, "g");
        App app = loaded(second, goblin(25));
        List<Entity> all = List.of(oldest, older, spawn(app, "g"), trained);
        assertThat(all).map(each -> maxOf(app, each)).containsExactly(10, 20, 25, 20);
        reload(app, goblin(30));
        assertThat(all).map(each -> maxOf(app, each)).containsExactly(30, 30, 30, 20);
        reload(app, goblin(40));
        assertThat(all).map(each -> maxOf(app, each)).containsExactly(40, 40, 40, 20);
    }

    @Test
    void entitiesFollowADefinitionThatComesBack() {
        App first = game(goblin(10));
        Entity goblin = spawn(first, "g");
        App app = loaded(first, goblin(10));
        reload(app, "prefabs: {}");
        reload(app, goblin(30));
        assertThat(maxOf(app, goblin)).isEqualTo(30);
    }

    private static void assertGrown(World world, Entity a, Entity b, Entity c) {
        List<Likes> likes = List.copyOf(world.links(Likes.class).from(a));
        assertThat(likes).hasSize(2).startsWith(new Likes(b, 0.5f, 2));
        assertThat(world.get(a, Holds.class).item()).isEqualTo(b);
        assertThat(world.componentsOf(likes.get(1).whom())).contains(new FromDefinition("s/d"), new Holds(c));
    }

    private App loaded(App saved, String files) {
        Saves.write(saved, folder.resolve("a.save"));
        App app = game(files);
        Saves.load(app, folder.resolve("a.save"));
        return app;
    }

    private static String scene(String entities) {
        return "scenes: {s: {entities: {" + entities + "}}}";
    }

    private static String goblin(int max) {
        return "prefabs:\n  g: {components: {Health: {points: 1, max: " + max + "}}}";
    }

    private static int maxOf(App app, Entity entity) {
        return app.world().get(entity, Health.class).max();
    }

    private static Map<String, Entity> spawnAll(App app, String name) {
        return definitions(app).prefab(name).spawnAll(app.world());
    }

    private static void edit(App app, String text) {
        EditableTexts texts = app.diagnostics().offeredTexts().get("Definitions");
        texts.write(texts.names().get(0), text);
    }

    private static void reload(App app, String text) {
        edit(app, text);
        app.tick();
    }
}
