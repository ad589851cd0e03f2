package dev.covey.ecs.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.World;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.fixture.Aim;
import dev.covey.ecs.fixture.Everything;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneTest {
    @TempDir
    Path folder;

    private final World source = new App().world();

    @Test
    void innerReferencesAreRemappedBeforeHooksAndTheRestStayDead() {
        squad().write(folder.resolve("squad"));
        App app = new App();
        World world = app.world();
        world.spawnBatch(20, new Name("stranger"));
        List<Entity> seenByHook = new ArrayList<>();
        app.onAdd(Aim.class, (each, entity, aim) -> seenByHook.add(aim.at()));
        Scene scene = Scene.read(app, folder.resolve("squad"));

        for (int copy = 0; copy < 2; copy++) {
            seenByHook.clear();
            List<Entity> spawned = scene.spawn(world);
            Entity leader = spawned.get(0);
            Entity scout = spawned.get(1);
            assertThat(seenByHook).containsExactly(scout, Entity.NONE, Entity.NONE);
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
        Path golden = Golden.path("v1.scene", squad()::write);
        App app = new App();
        Scene scene = Scene.read(app, golden);
        scene.write(folder.resolve("again"));
        assertThat(folder.resolve("again")).hasSameBinaryContentAs(golden);
        assertThat(app.world().get(scene.spawn(app.world()).get(1), Everything.class))
                .isEqualTo(Everything.sample(2, Entity.fromBits(0)));
    }

    @Test
    void aTamperedSceneIsRefusedOrSpawnsWhole() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        squad().write(out);
        byte[] body = Sealing.bodyOf(out.toByteArray());
        App app = new App();
        squad().spawn(app.world());
        int refused = 0;
        for (int at = body.length - 200; at < body.length; at++) {
            for (long number : new long[] {0, 1, (2 << 16) + 1, (9 << 16) + 1, Integer.MAX_VALUE}) {
                byte[] file = Sealing.seal(FileKind.SCENE, Sealing.splice(body, at, number));
                try {
                    assertThat(Scene.read(app, new ByteArrayInputStream(file), LoadOptions.defaults())
                                    .spawn(app.world()))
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
}
