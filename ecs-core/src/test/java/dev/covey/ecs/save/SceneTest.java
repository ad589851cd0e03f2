package dev.covey.ecs.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.Relationship;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.UseCodec;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.fixture.Aim;
import dev.covey.ecs.fixture.Everything;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Golden;
import dev.covey.ecs.fixture.Likes;
import dev.covey.ecs.fixture.Sprite;
import dev.covey.ecs.internal.format.FileKind;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneTest {
    @TempDir
    Path folder;

    private final App home = new App();
    private final World source = home.world();

    @Test
    void innerReferencesAreRemappedBeforeHooksAndOutsidersAsTheGameSays() {
        squad().write(folder.resolve("squad"));
        App app = new App();
        World world = app.world();
        world.spawnBatch(20, new Name("stranger"));
        List<Entity> seenByHook = new ArrayList<>();
        app.onAdd(Aim.class, (each, entity, aim) -> seenByHook.add(aim.at()));
        Scene scene = Scene.read(app, folder.resolve("squad"));

        for (int copy = 0; copy < 2; copy++) {
            seenByHook.clear();
            List<Entity> spawned = scene.spawn(world, outsider -> Entity.NONE);
            Entity leader = spawned.get(0);
            Entity scout = spawned.get(1);
            assertThat(seenByHook).hasSize(3).startsWith(scout, Entity.NONE);
            assertThat(world.isAlive(seenByHook.get(2))).isFalse();
            assertThat(world.componentsOf(leader)).containsExactly(new Aim(scout));
            assertThat(world.componentsOf(scout))
                    .containsExactly(new Aim(Entity.NONE), Everything.sample(2, leader), new Likes(leader));
            assertThat(world.children(leader))
                    .extracting(child -> world.get(child, Name.class).value())
                    .containsExactly("second", "first");
        }
        assertThat(world.entityCount()).isEqualTo(28);
    }

    @Test
    void theGoldenSceneOfEachFormatVersionSpawns() throws IOException {
        Path current = Golden.path("v2.scene", squad()::write);
        Scene.read(new App(), current).write(folder.resolve("again"));
        assertThat(folder.resolve("again")).hasSameBinaryContentAs(current);

        for (Path golden : List.of(current.resolveSibling("v1.scene"), current)) {
            App app = new App();
            Scene scene = Scene.read(app, golden);
            List<Entity> spawned = scene.spawn(app.world(), outsider -> Entity.NONE);
            assertThat(scene.outsiders()).hasSize(golden.equals(current) ? 1 : 0);
            assertThat(app.world().get(spawned.get(1), Everything.class))
                    .isEqualTo(Everything.sample(2, Entity.fromBits(0)));
            assertThat(names(app.world(), app.world().children(spawned.get(0)))).containsExactly("second", "first");
        }
    }

    @Test
    void aTamperedSceneIsRefusedOrSpawnsWhole() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        squad().write(out);
        byte[] body = Sealing.bodyOf(out.toByteArray());
        App app = new App();
        squad().spawn(app.world(), outsider -> app.world().spawn());
        int refused = 0;
        for (int at = body.length - 200; at < body.length; at++) {
            for (long number : new long[] {0, 1, (2 << 16) + 1, (9 << 16) + 1, Integer.MAX_VALUE}) {
                byte[] file = Sealing.seal(FileKind.SCENE, Sealing.splice(body, at, number));
                try {
                    assertThat(Scene.read(app, new ByteArrayInputStream(file), LoadOptions.defaults())
                                    .spawn(app.world(), outsider -> app.world().spawn()))
                            .allMatch(app.world()::isAlive);
                } catch (FormatException e) {
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(100);
        assertThat(app.world().droppedCommands()).isZero();
    }

    @Test
    void aTransientEntityBringsItsChildrenAndASimulatedOneLeavesThemOut() {
        Entity torch = source.spawn(new Name("torch"));
        Entity flame = source.spawn(new TransientEntity(), new ChildOf(torch));
        source.spawn(new TransientEntity(), new ChildOf(flame), new Name("spark"));
        assertThat(Scene.of(source, List.of(torch)).size()).isOne();

        Entity copy = Scene.of(source, List.of(flame)).spawn(source).get(0);
        assertThat(source.children(copy))
                .extracting(child -> source.get(child, Name.class).value())
                .containsExactly("spark");
    }

    @Test
    void writingToAStreamFlushesIt() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        squad().write(new BufferedOutputStream(out));
        Scene read = Scene.read(new App(), new ByteArrayInputStream(out.toByteArray()), LoadOptions.defaults());
        assertThat(read.size()).isEqualTo(4);
    }

    @Test
    void atHomeACopyKeepsItsOutsidersAliveOrDead() {
        Entity camp = source.spawn();
        Entity tribe = source.spawn();
        Entity goblin = source.spawn(new ChildOf(camp), new Likes(tribe), new Aim(tribe));
        Scene prefab = Scene.of(source, List.of(goblin));

        Entity copy = prefab.spawn(source).get(0);
        assertThat(source.componentsOf(copy)).isEqualTo(source.componentsOf(goblin));
        assertThat(source.children(camp)).containsExactly(goblin, copy);

        source.despawn(camp);
        source.despawn(tribe);
        assertThat(source.componentsOf(prefab.spawn(source).get(0))).containsExactly(new Aim(tribe));
        assertThat(source.droppedCommands()).isOne();
    }

    @Test
    void elsewhereAnOutsiderIsRefusedByNameUntilItIsMapped() {
        Entity tribe = source.spawn(new Name("tribe"));
        Scene taken = Scene.of(source, List.of(source.spawn(new Likes(tribe), new Aim(tribe))));
        App app = new App();
        World world = app.world();
        Entity clan = world.spawnBatch(2).get(1);
        Entity cosmetic = world.spawn(new TransientEntity());

        for (Scene scene : List.of(taken, throughAFile(taken))) {
            long before = app.digest();
            assertThat(scene.outsiders()).containsExactly(new Outsider(tribe, "tribe"));
            assertThatThrownBy(() -> scene.spawn(world))
                    .isInstanceOf(InvalidDataException.class)
                    .hasMessageContaining("0:0 \"tribe\" in dev.covey.ecs.fixture.Aim, dev.covey.ecs.fixture.Likes");
            assertThatThrownBy(() -> scene.spawn(world, outsider -> null)).hasMessageContaining("no entity was given");
            assertThatThrownBy(() -> scene.spawn(world, outsider -> cosmetic)).hasMessageContaining("transient");
            assertThat(app.digest()).isEqualTo(before);
            assertThat(world.componentsOf(scene.spawn(world, outsider -> clan).get(0)))
                    .containsExactly(new Aim(clan), new Likes(clan));
        }
    }

    @Test
    void referencesInAMapAreNeverMerged() {
        List<Entity> foes = source.spawnBatch(4);
        source.despawn(foes.get(0));
        source.despawn(foes.get(1));
        Threats threats = new Threats(Map.of(foes.get(0), 0, foes.get(1), 1, foes.get(2), 2, foes.get(3), 3));
        Scene scene = Scene.of(source, List.of(source.spawn(threats)));
        assertThat(source.get(scene.spawn(source).get(0), Threats.class)).isEqualTo(threats);

        World world = new App().world();
        assertThatThrownBy(() -> throughAFile(scene).spawn(world, outsider -> Entity.NONE))
                .hasMessageContaining("Threats would become equal");
        assertThat(world.entityCount()).isZero();
        Entity copy =
                throughAFile(scene).spawn(world, outsider -> world.spawn()).get(0);
        Map<Entity, Integer> levels = world.get(copy, Threats.class).levels();
        assertThat(levels.values()).containsExactlyInAnyOrder(0, 1, 2, 3);
        levels.forEach((foe, level) -> assertThat(world.isAlive(foe)).isEqualTo(level >= 2));
    }

    @Test
    void outsidersSurviveALoadOfTheSameGameAndNotOfAnother() {
        Snapshot beforeTheTribe = home.snapshot();
        Entity tribe = source.spawn(new Name("tribe"));
        Scene prefab = Scene.of(source, List.of(source.spawn(new Aim(tribe))));
        Saves.write(home, folder.resolve("same"));
        App other = new App();
        other.world().spawn(new Name("stranger"));
        Saves.write(other, folder.resolve("other"));

        Saves.load(home, folder.resolve("other"));
        assertThatThrownBy(() -> prefab.spawn(source)).hasMessageContaining("has replaced them: 0:0 \"tribe\"");
        home.restore(beforeTheTribe);
        assertThatThrownBy(() -> prefab.spawn(source)).hasMessageContaining("has replaced them");
        Saves.load(home, folder.resolve("same"));
        assertThat(source.get(prefab.spawn(source).get(0), Aim.class)).isEqualTo(new Aim(tribe));
        source.despawn(tribe);
        assertThat(source.get(prefab.spawn(source).get(0), Aim.class)).isEqualTo(new Aim(tribe));
    }

    @Test
    void allThatIsOwnedComesAlongAndEveryRelationshipKeepsItsOrder() {
        Entity knight = source.spawn(new Name("knight"));
        Entity sword = source.spawn(new Name("sword"), new CarriedBy(knight), new Likes(knight));
        Entity gem = source.spawn(new Name("gem"), new ChildOf(sword), new Likes(knight));
        Entity shield = source.spawn(new Name("shield"), new CarriedBy(knight));
        source.spawn(new Name("admirer"), new Likes(knight));
        source.insert(knight, new ChildOf(gem));
        source.reorder(shield, CarriedBy.class, 0);
        source.reorder(gem, Likes.class, 0);

        World world = new App().world();
        List<Entity> copy = throughAFile(Scene.of(source, List.of(knight))).spawn(world);
        assertThat(names(world, copy)).containsExactly("knight", "shield", "sword", "gem");
        assertThat(names(world, world.relations(CarriedBy.class).sources(copy.get(0))))
                .containsExactly("shield", "sword");
        assertThat(names(world, world.relations(Likes.class).sources(copy.get(0))))
                .containsExactly("gem", "sword");
    }

    @Test
    void theHookOfTheRootSeesTheWholeSceneEvenInsideAnObserver() {
        Entity root = source.spawn(new Frozen());
        source.spawn(new Name("arm"), new ChildOf(root));
        Scene scene = Scene.of(source, List.of(root));
        List<String> seen = new ArrayList<>();
        home.onAdd(Frozen.class, (world, entity, value) -> seen.addAll(names(world, world.children(entity))))
                .addObserver(
                        String.class,
                        (world, on) ->
                                seen.addAll(names(world, scene.spawn(world).subList(1, 2))));
        source.trigger("spawn");
        assertThat(seen).containsExactly("arm", "arm");
    }

    @Test
    void anEntityInsideAValueWithACodecIsKeptAtHomeOrRefusedByName() {
        Entity gate = source.spawn();
        Entity guard = source.spawn(new Patrol(new Route(Set.of(gate))));
        assertThatThrownBy(() -> Scene.of(source, List.of(guard, gate)))
                .hasMessageContaining("Patrol holds entity 0:0");

        Scene scene = Scene.of(source, List.of(guard));
        assertThat(source.get(scene.spawn(source).get(0), Patrol.class).route().stops)
                .containsExactly(gate);
        assertThatThrownBy(() -> scene.spawn(new App().world())).hasMessageContaining("Patrol holds entity 0:0");
        assertThatThrownBy(() -> scene.write(folder.resolve("guard"))).hasMessageContaining("Patrol holds entity 0:0");
    }

    @Test
    void aLongChainIsTakenWholeWhateverOrderItIsChosenIn() {
        List<Entity> leafFirst = source.spawnBatch(50_000);
        for (int i = 1; i < leafFirst.size(); i++) {
            source.insert(leafFirst.get(i - 1), new ChildOf(leafFirst.get(i)));
        }
        List<Entity> copy = Scene.of(source, leafFirst).spawn(source);
        assertThat(source.relations(ChildOf.class).descendants(copy.get(0)).equals(copy.subList(1, 50_000)))
                .isTrue();
    }

    private static Scene throughAFile(Scene scene) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        scene.write(out);
        return Scene.read(new App(), new ByteArrayInputStream(out.toByteArray()), LoadOptions.defaults());
    }

    private static List<String> names(World world, List<Entity> entities) {
        return entities.stream()
                .map(entity -> world.get(entity, Name.class).value())
                .toList();
    }

    private Scene squad() {
        Entity outsider = source.spawn();
        Entity dead = source.spawn();
        Entity leader = source.spawn(new ChildOf(outsider), new Sprite());
        Entity scout = source.spawn(new Aim(outsider), new Likes(leader), Everything.sample(2, leader));
        source.insert(leader, new Aim(scout));
        Entity first = source.spawn(new Name("first"), new ChildOf(leader), new Aim(dead));
        source.reorder(source.spawn(new Name("second"), new ChildOf(leader)), ChildOf.class, 0);
        source.despawn(dead);
        return Scene.of(source, List.of(first, leader, scout));
    }

    @Component
    @Relationship(despawnWithTarget = true)
    record CarriedBy(Entity carrier) {}

    @Component
    record Threats(Map<Entity, Integer> levels) {}

    @Component
    record Patrol(@UseCodec(RouteCodec.class) Route route) {}

    static final class Route {
        private final Set<Entity> stops;

        Route(Set<Entity> stops) {
            this.stops = stops;
        }
    }

    static final class RouteCodec implements Codec<Route> {
        @Override
        public void write(Route value, ByteWriter out) {
            out.writeLong(value.stops.iterator().next().toBits());
        }

        @Override
        public Route read(ByteReader in) {
            return new Route(Set.of(Entity.fromBits(in.readLong())));
        }
    }
}
