package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.runtime.RuntimeType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Inserting only what is new, removing with requirements, and cloning through a filter. */
class SelectiveChangesTest {
    private final App app = new App();
    private final World world = app.world();
    private final List<Object> heard = new ArrayList<>();

    @Component
    record Mass(int kilos) {
        @Default
        static final Mass LIGHT = new Mass(1);
    }

    @Component
    @Requires(Mass.class)
    record Body() {}

    @Component
    @Requires({Mass.class, Body.class})
    record Ship() {}

    @Component(sparse = true)
    @Requires(Mass.class)
    record Cargo() {}

    @Component
    @Relationship
    record Escorts(Entity whom) {}

    @Component
    @LinkType
    record Trades(Entity with) {}

    @Component
    @Transient
    static final class Flag {}

    @Bundle
    record Hull(Name name, Mass mass) {}

    @GameSystem
    static void christen(Entity self, Ship ship, Commands commands) {
        commands.insertIfNew(self, new Name("first"));
        commands.insertIfNew(self, new Name("second"));
    }

    @Test
    void insertIfNewLeavesWhatIsThereUntouched() {
        Entity ship = world.spawn(new Mass(9));
        app.onInsert(Mass.class, (unused, entity, mass) -> heard.add(mass));
        ColumnWatch watch = app.pluginAccess().watch(Mass.class);
        watch.markSeen();

        world.insertIfNew(ship, new Hull(new Name("Ada"), new Mass(2)), new Body());
        assertThat(world.componentsOf(ship)).containsExactlyInAnyOrder(new Name("Ada"), new Mass(9), new Body());
        assertThat(heard).isEmpty();
        assertThat(watch.blocks()).noneMatch(block -> block.size() > 0 && block.isChanged(0));
        assertThatThrownBy(() -> world.insertIfNew(Entity.NONE, new Body())).isInstanceOf(DeadEntityException.class);
        assertThatThrownBy(() -> world.commands().insertIfNew(ship, "text")).isInstanceOf(InvalidDataException.class);
    }

    @Test
    void theFirstQueuedValueWinsOnAnyThread() {
        List<Entity> ships = world.spawnBatch(200, new Ship());
        app.threads(3)
                .parallelThreshold(Duration.ZERO)
                .addSystems(Schedules.FIXED_UPDATE, SelectiveChangesTestSystems.christen())
                .tick();
        assertThat(ships).allMatch(ship -> world.get(ship, Name.class).value().equals("first"));
    }

    @Test
    void aTransientValueThatIsNotNeededIsDiscardedOnce() {
        app.onDiscard(Flag.class, heard::add);
        List<Flag> flags = List.of(new Flag(), new Flag(), new Flag(), new Flag(), new Flag());
        Entity ship = world.spawn();
        world.insertIfNew(ship, flags.get(0));
        world.insertIfNew(ship, flags.get(0));
        world.insertIfNew(ship, flags.get(1));
        world.commands().insertIfNew(ship, flags.get(2));
        world.commands().insertIfNew(Entity.NONE, flags.get(3));
        world.flush();
        assertThat(heard).isEqualTo(flags.subList(1, 4));

        world.commands().insertIfNew(ship, flags.get(4));
        app.close();
        assertThat(heard).containsExactlyInAnyOrderElementsOf(flags);
    }

    @Test
    void queuedChangesTreatDeadEntitiesAsOtherCommandsDo() {
        Entity ship = world.spawn();
        Entity wreck = world.spawn();
        Commands commands = world.commands();
        commands.despawn(wreck);
        commands.insertIfNew(ship, new Escorts(wreck), new Name("alone"));
        commands.insertIfNew(ship, new ChildOf(wreck), new Mass(3));
        commands.removeWithRequired(wreck, Ship.class);
        commands.cloneEntity(wreck, CloneFilter.ALL, (unused, clone) -> heard.add(clone));
        world.flush();
        assertThat(world.componentsOf(ship)).containsExactly(new Name("alone"));
        assertThat(world.droppedCommands()).isEqualTo(4);
        assertThat(heard).isEmpty();
    }

    @Test
    void requirementsGoAfterThoseThatNeedThem() {
        app.registerRequired(Ship.class, new Name("ship"))
                .onRemove(Body.class, (unused, entity, body) -> heard.add(world.get(entity, Mass.class)));
        Entity ship = world.spawn(new Ship(), new Mass(7), new Disabled());
        assertThat(world.removeWithRequired(ship, Ship.class)).isTrue();
        assertThat(world.componentsOf(ship)).containsExactly(new Disabled());
        assertThat(heard).containsExactly(new Mass(7));
    }

    @Test
    void aRequirementStaysForAnotherHolderOrIfTheComponentIsAbsent() {
        Entity ship = world.spawn(new Ship(), new Cargo());
        world.commands().removeWithRequired(ship, Ship.class);
        world.flush();
        assertThat(world.removeWithRequired(ship, Body.class)).isFalse();
        assertThat(world.componentsOf(ship)).containsExactlyInAnyOrder(new Cargo(), Mass.LIGHT);
    }

    @Test
    void aFilterPicksComponentsAndLinks() {
        Entity port = world.spawn();
        Entity ship = world.spawn(new Ship(), new Mass(7), new Name("Ada"), new ChildOf(port));
        world.link(ship, new Trades(port));

        Entity body = world.cloneEntity(ship, CloneFilter.only(Body.class));
        assertThat(world.componentsOf(body)).containsExactlyInAnyOrder(new Body(), new Mass(7));
        assertThat(world.linksOf(body)).isEmpty();

        world.commands()
                .cloneEntity(ship, CloneFilter.except(Mass.class, ChildOf.class), (unused, clone) -> heard.add(clone));
        world.flush();
        Entity sister = (Entity) heard.get(0);
        assertThat(world.componentsOf(sister))
                .containsExactlyInAnyOrder(new Ship(), new Body(), Mass.LIGHT, new Name("Ada"));
        assertThat(world.linksOf(sister)).containsExactly(new Trades(port));
        assertThatThrownBy(() -> CloneFilter.only(String.class)).hasMessageContaining("String is not a component");
    }

    @Test
    void aTypeThatWasMadeAtRunTimeIsInsertedAndFilteredAlike() {
        RuntimeType rust = RuntimeType.builder("mod.Rust").field("depth", 1).build();
        app.addComponentTypes(rust);
        Entity ship = world.spawn(new Name("Ada"));
        world.commands().insertIfNew(ship, rust.defaults());
        world.commands().insertIfNew(ship, rust.defaults().with("depth", 2));
        world.flush();
        assertThat(world.componentsOf(world.cloneEntity(ship, CloneFilter.only().and(rust))))
                .containsExactly(rust.defaults());
    }

    @Test
    void aFilterMakesNoCosmeticEntitySimulatedAndNoSleepPermanent() {
        Entity spark = world.spawn(new TransientEntity(), new Name("spark"));
        assertThat(world.has(world.cloneEntity(spark, CloneFilter.only(Name.class)), TransientEntity.class))
                .isTrue();
        Entity sleeper = world.spawn(new ChildOf(world.spawn(new DisabledTree())));
        assertThat(world.componentsOf(world.cloneEntity(sleeper, CloneFilter.only(Disabled.class))))
                .isEmpty();
    }
}
