package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.RandomGame;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.fixture.ScoreMut;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.parameter.BoundQuery;
import dev.covey.ecs.internal.snapshot.ImageSnapshot;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a world no longer uses costs it no work, and no memory once it is compacted. */
class IdleCostTest {
    @GameSystem
    @Changed(Health.class)
    static void count(Health health, ScoreMut score) {
        score.points(score.points() + health.points());
    }

    @Test
    void aTableThatStaysEmptyIsSetAsideUntilItHasARowAgain() {
        App app =
                new App().insertResource(new Score(0)).addSystems(Schedules.FIXED_UPDATE, IdleCostTestSystems.count());
        World world = app.world();
        Query<Patient> patients = world.query(Patient.class);
        Entity kept = world.spawn(new Health(1));
        Entity frozen = world.spawn(new Health(10), new Frozen());
        Snapshot both = app.startup().snapshot();
        world.despawn(frozen);
        idle(app);
        assertThat(BoundQuery.of(patients).state().matches()).hasSize(1);
        assertThat(AppAccess.of(app.pluginAccess()).state().storage().tables().active())
                .hasSize(1);

        frozen = world.spawn(new Health(100), new Frozen());
        app.tick();
        assertThat(patients.entities()).containsExactly(frozen, kept);
        assertThat(world.resource(Score.class).points()).isEqualTo(101);

        world.clearEntities();
        idle(app);
        assertThat(BoundQuery.of(patients).state().matches()).isEmpty();
        app.restore(both);
        app.tick();
        assertThat(world.resource(Score.class).points()).isEqualTo(11);
    }

    @Test
    void snapshotsShareAnUnchangedHierarchyUntilOneIsOverwritten() {
        App app = new App();
        World world = app.world();
        Entity parent = world.spawn();
        List<Entity> children = world.spawnBatch(100, new ChildOf(parent));
        Snapshot first = app.snapshot();
        app.tick();
        Snapshot second = app.snapshot();
        assertThat(ImageSnapshot.imageOf(second).slots).isSameAs(ImageSnapshot.imageOf(first).slots);
        assertThat(ImageSnapshot.imageOf(second).relations.values())
                .singleElement()
                .isSameAs(ImageSnapshot.imageOf(first)
                        .relations
                        .values()
                        .iterator()
                        .next());

        world.despawn(children.get(0));
        app.snapshotInto(second);
        app.restore(first);
        assertThat(world.children(parent)).isEqualTo(children);
        assertThat(world.entityCount()).isEqualTo(101);
    }

    @Test
    void compactingGivesUpSpareRowsAndChangesNothing() {
        App app = RandomGame.run(RandomGame.create(5), 10);
        App twin = RandomGame.run(RandomGame.create(5), 10);
        for (App each : List.of(app, twin)) {
            each.world().spawnBatch(50_000, new Health(1), new Burning(1)).forEach(each.world()::despawn);
        }
        Snapshot snapshot = app.snapshot();
        app.world().compact();
        assertThat(app.diagnostics().view().tables()).allMatch(table -> table.capacity() == table.size());
        assertThat(AppAccess.of(app.pluginAccess()).state().storage().tables().active())
                .allMatch(table -> table.entities().length < 1000);

        long expected = RandomGame.run(twin, 20).digest();
        assertThat(RandomGame.run(app, 20).digest()).isEqualTo(expected);
        app.world().compact();
        app.restore(snapshot);
        assertThat(RandomGame.run(app, 20).digest()).isEqualTo(expected);
    }

    private static void idle(App app) {
        for (int i = 0; i < 40; i++) {
            app.tick();
        }
    }
}
