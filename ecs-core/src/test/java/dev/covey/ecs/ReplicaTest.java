package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.slot.SlotKey;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ReplicaTest {
    private final App app = new App();
    private final World world = app.world();
    private final Replica replica =
            app.pluginAccess().becomeReplica(Set.of(World.handleOf(Health.class)), Frozen.class);

    @Test
    void theServersEntitiesKeepTheirIdsBesideLocalAndTransientOnes() {
        Entity remote = id(100, 7);
        replica.spawn(remote, new Health(1), new Burning(1));
        replica.spawn(id(0, 0), new Burning(2));
        Entity local = world.spawn(new Burning(3));
        Entity cosmetic = world.spawn(new TransientEntity(), new Burning(4));

        assertThat(Replica.isLocal(local)).isTrue();
        assertThat(world.entityCount()).isEqualTo(4);
        assertThat(world.isAlive(id(100, 6))).isFalse();
        assertThat(List.of(remote, id(0, 0), local, cosmetic))
                .map(entity -> world.get(entity, Burning.class).ticks())
                .containsExactly(1, 2, 3, 4);

        world.despawn(local);
        assertThat(world.spawn().key()).isEqualTo(new SlotKey(local.key().index(), 1));
    }

    @Test
    void anIdThatIsTakenOrIsNoServersIsRefused() {
        replica.spawn(id(3, 0));

        for (Entity refused : List.of(id(3, 1), id(Replica.MAX_INDEX_SPACE, 0), Entity.NONE)) {
            assertThatThrownBy(() -> replica.spawn(refused)).isInstanceOf(InvalidDataException.class);
        }
        assertThat(world.entities()).containsExactly(id(3, 0));
    }

    @Test
    void aSpawnExpiresRowsAndChangesTheDigest() {
        replica.spawn(id(0, 0), new Health(1));
        long before = app.digest();
        Patient row = world.query(Patient.class).single();

        replica.spawn(id(1, 0));

        assertThatThrownBy(row::entity).isInstanceOf(WorldAccessException.class);
        assertThat(app.digest()).isNotEqualTo(before);
    }

    @Test
    void theSimulationDespawnsOnlyWhatItPredicts() {
        replica.spawn(id(0, 0), new Health(1));
        replica.spawn(id(1, 0), new Health(1), new Frozen());

        app.addSystems(Schedules.FIXED_UPDATE, Systems.exclusive("clear", World::clearEntities))
                .tick();

        assertThat(world.entities()).containsExactly(id(0, 0));
    }

    private static Entity id(int index, int generation) {
        return Entity.of(new SlotKey(index, generation));
    }
}
