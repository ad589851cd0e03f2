package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What must hold after every kind of structural change, whichever short path it takes. */
class StructuralChangeTest {
    private final App app = new App();
    private final World world = app.world();
    private final Entity first = world.spawn(new Health(3), new Name("first"), new Position(0, 0), new Burning(1));
    private final Entity second = world.spawn(new Health(2), new Name("second"), new Position(0, 0));

    @ParameterizedTest
    @EnumSource
    void itExpiresQueryRows(Change change) {
        Patient row = world.query(Patient.class).get(second);

        change.action.accept(world, first);

        assertThatThrownBy(row::entity).isInstanceOf(WorldAccessException.class);
    }

    @ParameterizedTest
    @EnumSource
    void snapshotsAndDigestsNoticeIt(Change change) {
        Snapshot before = app.snapshot();
        String dumpBefore = app.diagnostics().dump(10);
        long digestBefore = app.digest();
        change.action.accept(world, first);
        Snapshot after = app.snapshot();
        String dumpAfter = app.diagnostics().dump(10);
        List<Entity> living = world.entities();

        assertThat(app.digest()).isNotEqualTo(digestBefore);
        app.restore(before);
        assertThat(app.diagnostics().dump(10)).isEqualTo(dumpBefore);
        app.restore(after);
        assertThat(app.diagnostics().dump(10)).isEqualTo(dumpAfter);
        assertThat(living).allMatch(world::isAlive).hasSize(world.entityCount()).doesNotContain(world.spawn());
    }

    @ParameterizedTest
    @EnumSource
    void noObjectStaysBehindInAnUnusedRow(Change change) {
        Snapshot before = app.snapshot();

        change.action.accept(world, first);
        assertOnlyUsedRowsHoldNames();

        app.restore(before);
        assertOnlyUsedRowsHoldNames();
    }

    @Test
    void replacingAValueIsNone() {
        Patient row = world.query(Patient.class).get(first);

        world.insert(first, new Burning(2));
        world.insert(first, new Health(9));

        assertThat(row.health().points()).isEqualTo(9);
    }

    @Test
    void aTableThatMovesOntoAnotherLeavesThatOnesValuesAlone() {
        Entity kept = world.spawn(
                new Health(1), new Name("kept"), new Position(0, 0), new Frozen(), new Pose(new Position(1, 1)));
        world.insert(first, new Frozen());

        world.insertAll(world.query(Unposed.class), new Pose(new Position(2, 2)));

        assertThat(world.get(kept, Pose.class).at().x()).isEqualTo(1);
        assertThat(world.get(first, Pose.class).at().x()).isEqualTo(2);
    }

    @Test
    void aNestedNullIsRefusedBeforeTheRowMoves() {
        long before = app.digest();

        assertThatThrownBy(() -> world.insert(first, new Pose(null))).isInstanceOf(InvalidDataException.class);

        assertThat(app.digest()).isEqualTo(before);
    }

    private void assertOnlyUsedRowsHoldNames() {
        for (ColumnWatch.Block block : app.pluginAccess().watch(Name.class).blocks()) {
            assertThat(Arrays.stream((Object[]) block.array(0)).filter(Objects::nonNull))
                    .hasSize(block.size());
        }
    }

    enum Change {
        SPAWN((world, entity) -> world.spawn(new Health(1), new Name("new"), new Position(0, 0))),
        SPAWN_BATCH((world, entity) -> world.spawnBatch(3, new Health(1), new Name("new"), new Position(0, 0))),
        DESPAWN(World::despawn),
        INSERT((world, entity) -> world.insert(entity, new Frozen())),
        REMOVE((world, entity) -> world.remove(entity, Position.class)),
        INSERT_SPARSE((world, entity) -> world.insert(entity, new Wet())),
        REMOVE_SPARSE((world, entity) -> world.remove(entity, Burning.class)),
        INSERT_ALL((world, entity) -> world.insertAll(world.query(Patient.class), new Frozen())),
        REMOVE_ALL((world, entity) -> world.removeAll(world.query(Patient.class), Position.class)),
        SORT((world, entity) ->
                world.sortRows(world.query(Patient.class), row -> row.health().points()));

        final BiConsumer<World, Entity> action;

        Change(BiConsumer<World, Entity> action) {
            this.action = action;
        }
    }

    @Component
    record Pose(Position at) {}

    @Component(sparse = true)
    record Wet() {}

    @QueryData
    @Without(Pose.class)
    interface Unposed {
        Health health();
    }
}
