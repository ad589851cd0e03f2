package dev.covey.ecs.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Links;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.World;
import dev.covey.ecs.WorldView;
import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.save.LoadOptions;
import dev.covey.ecs.save.Scene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PairsTest {
    private final App app = new App();
    private final World world = app.world();
    private final Entity ann = world.spawn();
    private final Entity bob = world.spawn();
    private final Entity cid = world.spawn();
    private final Links<Admires> admires = world.links(Admires.class);

    @QueryData
    interface Anybody {
        Entity entity();
    }

    @Test
    void pairsAreNoEntitiesAndAddOneTableForEachType() {
        world.link(ann, new Admires(bob, 1));
        world.link(ann, new Admires(cid, 2));
        world.link(cid, new Knows(ann, 3));

        assertThat(world.query(Anybody.class).entities()).containsExactly(ann, bob, cid);
        assertThat(world.componentsOf(ann)).isEmpty();
        assertThat(world.linksOf(ann)).containsExactly(new Admires(bob, 1), new Admires(cid, 2), new Knows(cid, 3));
        for (WorldView view :
                List.of(app.diagnostics().view(), app.diagnostics().view(app.snapshot()))) {
            assertThat(view.tables()).hasSize(1);
            assertThat(view.pairs()).map(table -> table.size()).containsExactly(2, 1);
        }
        world.clearEntities();
        assertThat(app.diagnostics().view().pairs()).isEmpty();
    }

    @Test
    void hooksAreToldOfTheSourceWhileBothEndsLive() {
        List<String> heard = new ArrayList<>();
        app.onAdd(Admires.class, (each, source, link) -> heard.add("add " + source + " " + link.strength()));
        app.onReplace(Admires.class, (each, source, link) -> heard.add("old " + link.strength()));
        app.onRemove(
                Admires.class, (each, source, link) -> heard.add("remove " + source + " " + each.isAlive(link.whom())));
        world.link(bob, new Admires(ann, 1));
        world.link(bob, new Admires(ann, 2));
        world.despawn(ann);
        assertThat(heard).containsExactly("add 1:0 1", "old 1", "old 2", "remove 1:0 true");
    }

    @Test
    void aQueuedInsertOfALinkDoesNotMakeItRemovable() {
        world.commands().insert(ann, new Admires(bob, 1));

        assertThatThrownBy(() -> world.commands().remove(ann, Admires.class)).hasMessageContaining("Use unlink");
    }

    @Test
    void misuseIsRefusedByNameWithTheWorldUnchanged() {
        Entity spark = world.spawn(new TransientEntity());
        long before = app.digest();
        String fix = "Admires is a link type";
        assertThatThrownBy(() -> world.insert(ann, new Admires(bob, 1))).hasMessageContaining(fix);
        assertThatThrownBy(() -> world.spawn(new Admires(bob, 1))).hasMessageContaining(fix);
        assertThatThrownBy(() -> world.has(ann, Admires.class)).hasMessageContaining(fix);
        assertThatThrownBy(() -> world.relations(Admires.class)).hasMessageContaining(fix);
        assertThatThrownBy(() -> world.commands().remove(ann, Admires.class)).hasMessageContaining(fix);
        assertThatThrownBy(() -> world.link(ann, new ChildOf(bob))).hasMessageContaining("not a link type");
        assertThatThrownBy(() -> world.commands().link(ann, new Cheer(1))).hasMessageContaining("not a link type");
        assertThatThrownBy(() -> world.link(ann, new Admires(ann, 1))).hasMessageContaining("to itself");
        assertThatThrownBy(() -> world.link(ann, new Admires(spark, 1))).hasMessageContaining("transient");
        assertThatThrownBy(() -> world.link(spark, new Knows(ann, 1))).hasMessageContaining("transient");
        assertThatThrownBy(() -> world.link(ann, new Admires(Entity.NONE, 1))).isInstanceOf(DeadEntityException.class);
        assertThat(app.digest()).isEqualTo(before);
    }

    @Test
    void aCommandForADeadEndIsDropped() {
        world.commands().despawn(bob);
        world.commands().link(ann, new Admires(bob, 1));
        world.commands().link(bob, new Admires(ann, 1));
        world.flush();
        assertThat(admires.count()).isZero();
        assertThat(world.droppedCommands()).isEqualTo(2);
    }

    @Test
    void aRunOfDespawnsCleansBothEnds() {
        List<Entity> crowd = world.spawnBatch(8);
        crowd.forEach(each -> world.link(each, new Admires(ann, 1)));
        crowd.forEach(world.commands()::despawn);
        world.flush();
        assertThat(admires.count()).isZero();
    }

    @Test
    void theOldHandleOfAReusedSlotHasNoPairs() {
        world.despawn(cid);
        Entity heir = world.spawn();
        world.link(ann, new Admires(heir, 1));
        assertThat(heir.key().index()).isEqualTo(cid.key().index());
        assertThat(admires.has(ann, cid)).isFalse();
        assertThat(admires.sources(cid)).isEmpty();
    }

    @Test
    void aTransientSourcesPairsAreOutsideTheStateAndGoWithAVanishedTarget() {
        Snapshot early = app.snapshot();
        Entity late = world.spawn();
        long before = app.digest();
        Entity spark = world.spawn(new TransientEntity());
        world.link(spark, new Admires(ann, 1));
        world.link(spark, new Admires(late, 2));
        assertThat(app.digest()).isEqualTo(before);
        assertThat(world.entityCount()).isEqualTo(5);

        app.restore(early);
        assertThat(admires.from(spark)).containsExactly(new Admires(ann, 1));
    }

    @Test
    void aSceneCarriesThePairsThatLeadFromItsMembers() {
        world.link(ann, new Admires(bob, 1));
        world.link(ann, new Admires(cid, 2));
        world.link(cid, new Admires(ann, 3));
        world.link(cid, new Knows(bob, 4));
        world.link(bob, new Knows(ann, 5));
        world.link(ann, new Wed(6, bob));
        world.link(ann, new Rides(cid, 7));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Scene.of(world, List.of(ann, bob)).write(bytes);
        Scene scene = Scene.read(app, new ByteArrayInputStream(bytes.toByteArray()), LoadOptions.defaults());

        List<Entity> copy = scene.spawn(world, outsider -> cid);
        assertThat(copy).hasSize(2);
        assertThat(world.linksOf(copy.get(0)))
                .containsExactly(
                        new Admires(cid, 2),
                        new Admires(copy.get(1), 1),
                        new Knows(copy.get(1), 5),
                        new Wed(6, copy.get(1)));
        assertThat(world.links(Knows.class).targets(cid)).containsExactly(bob, copy.get(1));
        assertThat(world.links(Rides.class).sources(cid)).containsExactly(ann);
        assertThat(world.linksOf(scene.spawn(world, outsider -> Entity.NONE).get(0)))
                .hasSize(3);
    }
}
