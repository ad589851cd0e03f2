package dev.covey.definitions;

import static dev.covey.definitions.Bestiary.definitions;
import static dev.covey.definitions.Bestiary.game;
import static dev.covey.definitions.Bestiary.spawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.definitions.Bestiary.Attack;
import dev.covey.definitions.Bestiary.Follows;
import dev.covey.definitions.Bestiary.Health;
import dev.covey.definitions.Bestiary.Holds;
import dev.covey.definitions.Bestiary.Hostile;
import dev.covey.definitions.Bestiary.Mood;
import dev.covey.definitions.Bestiary.Position;
import dev.covey.definitions.Bestiary.Range;
import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.World;
import dev.covey.rng.RngComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpawningTest {
    private static final String CREATURES = """
            prefabs:
              creature:
                abstract: true
                components:
                  Position: {x: 1}
                  Attack: {damage: {high: 5}}
              club:
                components: {Name: club, Holds: nail}
                children:
                  nail: {components: {Holds: .}}
              goblin:
                extends: creature
                components:
                  Position: {y: 2}
                  Health: {points: 5}
                  Attack: {mood: angry, cries: [Grr]}
                  Hostile:
                  Holds: weapon/nail
                children:
                  weapon: {extends: club, components: {Name: cudgel}}
                  hat:
              rat:
                components: {Health: {}, Position: {x: 0, y: 0}}
              mouse:
                components: {RngComponent: {state: 7}}
              pack:
                components: {RngComponent: {state: 7}}
                children:
                  cub: {extends: mouse}
            """;

    @Test
    void fieldsComeFromTheDefinitionThenItsParentThenTheDefault() {
        App app = game(CREATURES);
        assertThat(app.world().componentsOf(spawn(app, "goblin")))
                .contains(
                        new Position(1, 2),
                        new Health(5, 10),
                        new Hostile(),
                        new FromDefinition("goblin"),
                        new Attack(new Range(1, 5), Mood.ANGRY, List.of("Grr")));
        assertThat(definitions(app).names()).containsExactly("club", "goblin", "mouse", "pack", "rat");
    }

    @Test
    void aNestedPrefabsNamesMeanItsOwnEntities() {
        App app = game(CREATURES);
        World world = app.world();
        spawn(app, "goblin");
        Map<String, Entity> copy = definitions(app).prefab("goblin").spawnAll(world);
        assertThat(copy.keySet()).containsExactly(".", "weapon", "weapon/nail", "hat");
        assertThat(world.children(copy.get("."))).containsExactly(copy.get("weapon"), copy.get("hat"));
        assertThat(world.get(copy.get("."), Holds.class).item()).isEqualTo(copy.get("weapon/nail"));
        assertThat(world.get(copy.get("weapon/nail"), Holds.class).item()).isEqualTo(copy.get("weapon"));
        assertThat(world.get(copy.get("weapon"), Name.class).value()).isEqualTo("cudgel");
    }

    @Test
    void aLaterSourcePatchesParentsAndRemovesParts() {
        App app = game(CREATURES, """
                without: rat
                prefabs:
                  creature: {components: {Position: {x: 9, y: 9}}}
                  goblin: {without: [Hostile], withoutChildren: [hat], components: {Health: {max: 20}}}
                  ogre: {extends: goblin}
                """);
        Entity ogre = spawn(app, "ogre");
        assertThat(app.world().componentsOf(ogre))
                .contains(new Position(9, 2), new Health(5, 20))
                .doesNotContain(new Hostile());
        assertThat(app.world().children(ogre)).hasSize(1);
        assertThatThrownBy(() -> spawn(app, "rat")).hasMessageContaining("no definition \"rat\"");
        assertThatThrownBy(() -> spawn(app, "ogr")).hasMessageContaining("nearest is \"ogre\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rat", "pack", "goblin"})
    void hooksSeeTheWholeCopyWithItsOverrides(String name) {
        App app = game(CREATURES);
        List<Object> seen = new ArrayList<>();
        app.onAdd(Position.class, (world, entity, at) -> seen.addAll(List.of(at, world.entityCount())));
        spawn(app, name, new Position(7, 7));
        assertThat(seen).containsExactly(new Position(7, 7), app.world().entityCount());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rat", "pack", "goblin"})
    void aQueuedSpawnEqualsADirectOneAndIsDroppedWithItsParent(String name) {
        App direct = game(CREATURES);
        spawn(direct, name, new Position(3, 4), new ChildOf(direct.world().spawn()));
        App queued = game(CREATURES);
        World world = queued.world();
        Entity parent = world.spawn();
        Prefab prefab = definitions(queued).prefab(name);
        prefab.spawn(world.commands(), new Position(3, 4), new ChildOf(parent));
        world.flush();
        assertThat(queued.digest()).isEqualTo(direct.digest());

        world.commands().despawn(parent);
        prefab.spawn(world.commands(), new ChildOf(parent));
        world.flush();
        assertThat(world.entityCount()).isZero();
        assertThat(world.droppedCommands()).isOne();
    }

    @Test
    void eachCopyHasItsOwnStreamAndAnOverrideKeepsIts() {
        App app = game(CREATURES);
        List.of("mouse", "mouse", "pack", "pack").forEach(name -> spawn(app, name));
        assertThat(app.world().entities().stream()
                        .map(each -> app.world().get(each, RngComponent.class).state()))
                .hasSize(6)
                .doesNotHaveDuplicates();
        RngComponent own = RngComponent.seeded(1);
        assertThat(app.world().get(spawn(app, "pack", own), RngComponent.class).state())
                .isEqualTo(own.state());
    }

    @Test
    void theGameSuppliesWhatIsOutside() {
        App app = game("prefabs: {guard: {components: {Follows: '@king'}}}");
        Prefab guard = definitions(app).prefab("guard");
        assertThatThrownBy(() -> guard.spawn(app.world())).hasMessageContaining("prefab.with(\"king\", entity)");
        Entity king = app.world().spawn();
        assertThat(app.world()
                        .get(guard.with("king", king).spawn(app.world()), Follows.class)
                        .leader())
                .isEqualTo(king);
    }

    @Test
    void aSceneNestsPrefabsAndOrdersItsLinks() {
        App app = game(CREATURES, """
                anchors:
                  - &one 1
                  - &follower {Follows: chief, Position: {x: *one, y: *one}}
                scenes:
                  camp:
                    entities:
                      left: {components: *follower}
                      right: {components: {<<: *follower, Position: {x: 5, y: 5}}}
                      chief: {extends: goblin}
                    order: {Follows: [right, left]}
                """);
        World world = app.world();
        Map<String, Entity> camp = definitions(app).prefab("camp").spawnAll(world, new Name("camper"));
        assertThat(world.relations(Follows.class).sources(camp.get("chief")))
                .containsExactly(camp.get("right"), camp.get("left"));
        assertThat(world.componentsOf(camp.get("left"))).contains(new Position(1, 1), new Name("camper"));
        assertThat(world.componentsOf(camp.get("right"))).contains(new Position(5, 5), new Name("camper"));
        assertThat(world.get(camp.get("chief/weapon"), Name.class).value()).isEqualTo("cudgel");
    }
}
