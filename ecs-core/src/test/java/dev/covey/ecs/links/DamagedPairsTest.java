package dev.covey.ecs.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkSource;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.World;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.ImageSnapshot;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Saves with right checksums, in which one pair has been given other ends. */
class DamagedPairsTest {
    private final App writer = new App();
    private final App reader = new App();
    private final Entity ann = writer.world().spawn();
    private final Entity bob = writer.world().spawn();
    private final Entity cid = writer.world().spawn();
    private final Entity dan = writer.world().spawn();
    private Entity dead;

    @BeforeEach
    void link() {
        World world = writer.world();
        world.link(ann, new Admires(bob, 1));
        world.link(cid, new Admires(dan, 2));
        world.link(ann, new Knows(bob, 3));
        world.link(cid, new Knows(dan, 4));
        world.link(ann, new Rides(bob, 5));
        world.link(cid, new Rides(dan, 6));
        dead = world.spawn();
        world.despawn(dead);
    }

    @Test
    void aPairTooManyIsRefused() {
        assertRefused(Admires.class, ann, bob, "a pair too many");
        assertRefused(Admires.class, cid, cid, "a pair too many");
        assertRefused(Knows.class, bob, ann, "a pair too many");
        assertRefused(Rides.class, cid, bob, "a pair too many");
        assertRefused(Rides.class, ann, dan, "a pair too many");
    }

    @Test
    void aDeadTargetIsRefused() {
        assertRefused(Admires.class, cid, dead, "dead entity");
    }

    @Test
    void anEndThatIsAPairIsRefused() {
        for (Entity pair : writer.pluginAccess().pairsAt(ann)) {
            assertRefused(Admires.class, pair, dan, "a pair and no entity");
            assertRefused(Admires.class, cid, pair, "a pair and no entity");
        }
    }

    @Test
    void aPairWithADeadSourceGoes() {
        Entity annsSlotLater = Entity.fromBits(ann.toBits() + 1);
        for (Entity source : List.of(dead, annsSlotLater, Entity.NONE)) {
            load(Knows.class, source, bob);
            World world = reader.world();
            assertThat(world.links(Knows.class).count()).isEqualTo(1);
            assertThat(world.links(Knows.class).targets(bob)).containsExactly(ann);
            assertThat(world.links(Knows.class).find(ann, bob)).contains(new Knows(bob, 3));
            world.clearEntities();
            assertThat(reader.diagnostics().view().pairs()).isEmpty();
        }
    }

    private void assertRefused(Class<?> type, Entity source, Entity target, String reason) {
        long before = reader.digest();
        assertThatThrownBy(() -> load(type, source, target))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(reason);
        assertThat(reader.digest()).isEqualTo(before);
    }

    /** Loads a save in which the second pair of a type has these ends. */
    private void load(Class<?> type, Entity source, Entity target) {
        App copy = new App();
        load(copy, writer.snapshot());
        Snapshot damaged = copy.snapshot();
        for (TableImage table : ImageSnapshot.imageOf(damaged).tables) {
            if (table.names().contains(type.getName())) {
                for (ColumnImage column : table.columns()) {
                    Entity end = column.handle.isOf(LinkSource.class) ? source : target;
                    ((long[]) column.arrays[column.type().entityColumn()])[1] = end.toBits();
                }
            }
        }
        load(reader, damaged);
    }

    private static void load(App app, Snapshot snapshot) {
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(snapshot, save);
        Saves.load(app, new ByteArrayInputStream(save.toByteArray()));
    }
}
