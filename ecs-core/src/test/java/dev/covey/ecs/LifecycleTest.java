package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.fixture.Aim;
import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Log;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

class LifecycleTest {
    private final Log log = new Log();
    private final App app = new App();
    private final World world = app.world();

    @Test
    void hooksRunInBevysOrderWithTheRightValue() {
        app.onRemove(Health.class, hook("remove"))
                .onReplace(Health.class, hook("replace"))
                .onInsert(Health.class, hook("insert"))
                .onAdd(Health.class, hook("add"));
        Entity entity = world.spawn(new Health(1));
        world.insert(entity, new Health(2), new Frozen());
        world.remove(entity, Health.class);
        assertThat(log.take()).containsExactly("add 1", "insert 1", "replace 1", "insert 2", "replace 2", "remove 2");
    }

    @Test
    void onlyEntitiesThatHadTheComponentGetARemovalCall() {
        List<Entity> had = world.spawnBatch(2, number -> new Health(number));
        app.onRemove(Health.class, hook("remove"));
        world.remove(had.get(0), Health.class);
        world.despawn(had.get(1));
        world.despawn(world.spawn(new Frozen()));
        assertThat(log.take()).containsExactly("remove 0", "remove 1");
    }

    @Test
    void hooksOfDifferentComponentsRunInRegistrationOrder() {
        app.onAdd(Position.class, (each, entity, value) -> log.add("position"))
                .onAdd(Burning.class, (each, entity, value) -> log.add("burning"))
                .onAdd(Health.class, hook("add"));
        world.spawn(new Health(1), new Burning(1), new Position(0, 0));
        assertThat(log.take()).containsExactly("position", "burning", "add 1");
    }

    @Test
    void aDespawnedEntityStaysDeadWhateverItsOwnHookQueues() {
        app.onRemove(Health.class, (each, entity, value) -> {
            assertThatThrownBy(() -> each.remove(entity, Frozen.class))
                    .hasMessageContaining("inside a hook")
                    .hasMessageContaining("world.commands()");
            each.commands().remove(entity, Frozen.class);
            each.commands().insert(entity, new Health(5));
        });
        Entity entity = world.spawn(new Health(1), new Frozen());
        world.despawn(entity);
        assertThat(world.entityCount()).isZero();
        assertThat(world.query(Patient.class)).isEmpty();
        assertThat(world.droppedCommands()).isEqualTo(2);
    }

    @Test
    void aHundredThousandChainedRemovalsAllApplyBeforeTheNextSystem() {
        Entity next = Entity.NONE;
        for (int i = 0; i < 100_000; i++) {
            next = world.spawn(new Aim(next));
        }
        Entity first = next;
        app.onRemove(Aim.class, (each, entity, aim) -> {
                    each.commands().spawn(new Frozen());
                    each.commands().remove(aim.at(), Aim.class);
                })
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.exclusive("start", each -> each.remove(first, Aim.class)),
                        Systems.exclusive("count", each -> log.add(each.entityCount())))
                .tick();
        assertThat(log.take()).containsExactly("200000");
    }

    @Test
    void aHookThatThrowsLeavesTheWorldRefusingUntilRestored() {
        app.onAdd(Frozen.class, (each, entity, value) -> {
            throw new IllegalStateException("no");
        });
        Snapshot before = app.snapshot();
        assertThatThrownBy(() -> world.spawn(new Frozen())).hasMessage("no");
        assertThatThrownBy(app::tick).hasMessageContaining("a hook of dev.covey.ecs.fixture.Frozen threw");
        app.restore(before);
        app.tick();
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void eventsBubbleToParentsUntilStopped() {
        Entity root = world.spawn(new Health(0));
        Entity shield = world.spawn(new Health(1), new Frozen(), new ChildOf(root));
        Entity hand = world.spawn(new ChildOf(shield));
        app.addObserver(Hit.class, (each, on) -> log.add(on.target() + " from " + on.originalTarget()))
                .addObserver(
                        Hit.class,
                        Frozen.class,
                        (each, on) -> on.propagate(on.event().damage() > 5));
        world.trigger(new Hit(9), hand);
        assertThat(log.take()).containsExactly("2:0 from 2:0", "1:0 from 2:0", "0:0 from 2:0");
        world.trigger(new Hit(1), hand);
        assertThat(log.take()).containsExactly("2:0 from 2:0", "1:0 from 2:0");
        world.trigger(new Hit(1));
        assertThat(log.take()).containsExactly("none from none");
    }

    @Test
    void aFurtherEventForADespawnedTargetIsDropped() {
        app.addObserver(Hit.class, (each, on) -> each.commands().despawn(on.target()))
                .addObserver(Hit.class, (each, on) -> {
                    log.add("second, alive=" + each.isAlive(on.target()));
                    each.trigger("further", on.target());
                })
                .addObserver(String.class, (each, on) -> log.add(on.event()));
        world.trigger(new Hit(1), world.spawn());
        assertThat(log.take()).containsExactly("second, alive=true");
        assertThat(world.droppedCommands()).isOne();
    }

    @Test
    void observersAfterADirectDespawnAreSkipped() {
        app.addObserver(Hit.class, (each, on) -> each.despawn(on.target()))
                .addObserver(Hit.class, (each, on) -> log.add("late"));
        world.trigger(new Hit(1), world.spawn());
        assertThat(log.take()).isEmpty();
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void observersAndHooksThatNeverEndAreStoppedByName() {
        app.addObserver(Hit.class, (each, on) -> each.trigger("echo"))
                .addObserver(String.class, (each, on) -> each.trigger(new Hit(1)))
                .onInsert(Health.class, (each, entity, value) -> each.commands().insert(entity, value));
        assertThatThrownBy(() -> world.trigger(new Hit(1)))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("the observers of");
        assertThatThrownBy(() -> world.spawn(new Health(1)))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("insert Health");
    }

    @Test
    void aRequirementIsRegisteredAgainOnlyWithTheSameValue() {
        app.registerRequired(Frozen.class, new Health(1)).registerRequired(Frozen.class, new Health(1));
        assertThatThrownBy(() -> app.registerRequired(Frozen.class, new Health(2)))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("Health[points=1], not Health[points=2]");
        assertThat(world.get(world.spawn(new Frozen()), Health.class)).isEqualTo(new Health(1));
    }

    @Test
    void aRequirementIsRefusedWhileAHolderLacksAnythingThatItBrings() {
        Entity holder = world.spawn(new Burning(1), new Frozen(), new Health(5));
        world.remove(holder, Health.class);
        assertThatThrownBy(() -> app.registerRequired(Frozen.class, Health.FULL))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("entity 0:0 already has the one without the other");

        app.registerRequired(Health.class, new Position(1, 2));
        world.insert(holder, new Health(5));
        world.remove(holder, Position.class);
        assertThatThrownBy(() -> app.registerRequired(Burning.class, Health.FULL))
                .hasMessageContaining("require dev.covey.ecs.fixture.Position");

        world.insert(holder, new Position(0, 0));
        app.registerRequired(Burning.class, Health.FULL);
        assertThat(world.has(world.spawn(new Burning(1)), Position.class)).isTrue();
    }

    @Test
    void compactingKeepsWhatIsQueuedAndIsRefusedInsideATick() {
        world.spawnBatch(1_000, new ChildOf(world.spawn())).forEach(world.commands()::despawn);
        long before = app.digest();
        world.compact();
        assertThat(app.digest()).isEqualTo(before);

        world.commands().spawn(new Frozen()).withChild(new Frozen());
        world.compact();
        world.flush();
        assertThat(world.entityCount()).isEqualTo(3);
        app.addSystems(Schedules.FIXED_UPDATE, Systems.exclusive("compact", World::compact));
        assertThatThrownBy(app::tick).rootCause().hasMessageContaining("between ticks");
    }

    private Hook<Health> hook(String moment) {
        return (each, entity, value) -> {
            assertThat(each.has(entity, Health.class)).isTrue();
            assertThat(each.get(entity, Health.class)).isEqualTo(value);
            log.add(moment + " " + value.points());
        };
    }

    record Hit(int damage) implements Bubbling {}
}
