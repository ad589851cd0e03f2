package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.runtime.FieldHandle;
import dev.covey.ecs.runtime.QueryBuilder;
import dev.covey.ecs.runtime.RuntimeSystem;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.ecs.slot.SlotKey;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class IndexTest {
    private final App app = new App().threads(4).parallelThreshold(Duration.ZERO);
    private final World world = app.world();

    @GameSystem
    static void count(Seat seat, IndexTest_TallyMut tally, @IndexedBy("row") Index<Seat, Integer> rows) {
        tally.count(
                rows.all(seat.row()).size() + 1000 * rows.between(0, seat.row()).size());
    }

    @GameSystem
    static void moveUp(IndexTest_SeatMut seat, @IndexedBy("number") Index<Seat, Integer> numbers) {
        if (numbers.one(0).isNone()) {
            seat.number(0);
        }
    }

    @GameSystem
    static void race(Query<Seated> seats, @IndexedBy("row") Index<Seat, Integer> rows) {
        seats.parallelForEach(each -> each.seat().row(rows.all(0).size()));
    }

    @GameSystem
    static boolean anyRed(Index<Keys, Team> teams) {
        return !teams.all(Team.RED).isEmpty();
    }

    @GameSystem
    static void spawnAndLook(World world, Index<Cell, Cell> cells) {
        Entity made = world.spawn(new Cell(world.entityCount(), 0));
        assertThat(cells.all(world.get(made, Cell.class))).containsExactly(made);
    }

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void aDuplicateOfAUniqueValueIsNamedAndNothingIsLost() {
        Index<Seat, Integer> numbers = world.index(Seat.class, "number");
        Entity first = world.spawn(new Seat(7, 1));
        Entity second = world.spawn(new Seat(7, 2));
        Entity other = world.spawn(new Seat(8, 2));
        assertThatThrownBy(() -> numbers.one(7))
                .isInstanceOf(InvalidDataException.class)
                .hasMessage("Seat.number is unique, but entities 0:0 and 1:0 both have 7."
                        + " Change or despawn one; all(value) lists them.");
        assertThat(numbers.all(7)).containsExactly(first, second);
        assertThat(numbers.one(8)).isEqualTo(other);
        assertThat(numbers.one(9)).isEqualTo(Entity.NONE);
        assertThat(app.diagnostics().published().get("Indexes by value").get().rows())
                .containsExactly(Figures.row("Seat.number", 3, 2, 2, 1));

        world.insert(first, new Disabled());
        assertThat(numbers.one(7)).isEqualTo(second);
    }

    @Test
    void uniqueValuesCanBeSwapped() {
        Index<Seat, Integer> numbers = world.index(Seat.class, "number");
        Entity first = world.spawn(new Seat(1, 0));
        Entity second = world.spawn(new Seat(2, 0));
        world.insert(numbers.one(1), new Seat(2, 0));
        assertThat(numbers.one(1)).isEqualTo(Entity.NONE);
        world.insert(second, new Seat(1, 0));
        assertThat(List.of(numbers.one(1), numbers.one(2))).containsExactly(second, first);
    }

    @Test
    void aReplicaGetsTheFirstWhileASwapIsHalfThere() {
        Replica replica = app.pluginAccess().becomeReplica(Set.of(World.handleOf(Seat.class)), Tally.class);
        Entity early = Entity.of(new SlotKey(3, 1));
        replica.spawn(Entity.of(new SlotKey(9, 0)), new Seat(1, 0));
        replica.spawn(early, new Seat(1, 0));
        assertThat(world.index(Seat.class, "number").one(1)).isEqualTo(early);
    }

    @Test
    void floatsAreComparedAsNumbers() {
        float otherNan = Float.intBitsToFloat(0xFFC0_0001);
        List<Entity> made = Stream.of(
                        Float.NEGATIVE_INFINITY, -2f, -1f, 0f, -0f, 0.1f, Float.POSITIVE_INFINITY, otherNan, Float.NaN)
                .map(value -> world.spawn(new Cell(value, 0)))
                .toList();
        Index<Cell, Float> byX = world.index(Cell.class, "x");
        assertThat(byX.sorted()).isEqualTo(made);
        assertThat(byX.all(-0f)).isEqualTo(byX.all(0)).isEqualTo(made.subList(3, 5));
        assertThat(byX.all(Float.NaN)).isEqualTo(made.subList(7, 9));
        assertThat(byX.between(-1, 0.1f)).isEqualTo(made.subList(2, 6));
        assertThat(byX.between(0, Float.POSITIVE_INFINITY)).isEqualTo(made.subList(3, 7));
        assertThat(byX.between(0, Float.NaN)).isEmpty();
        assertThat(byX.between(Float.NaN, 0)).isEmpty();
        assertThat(byX.between(1, -1)).isEmpty();

        Index<Cell, Cell> cells = world.index(Cell.class);
        assertThat(cells.sorted()).isEqualTo(made);
        assertThat(cells.all(new Cell(-0f, -0f))).isEqualTo(made.subList(3, 5));
        assertThat(cells.all(new Cell(Float.NaN, 0))).isEqualTo(made.subList(7, 9));
        assertThat(cells.between(new Cell(-1, 0), new Cell(-0f, 0))).isEqualTo(made.subList(2, 5));
    }

    @Test
    void findsByEveryKindOfKey() {
        Entity home = world.spawn();
        Entity one = world.spawn(new Keys(new Cell(1, 2), Team.BLUE, home, true, 'b', Long.MIN_VALUE, new Haul(home)));
        Entity two = world.spawn(new Keys(new Cell(1, 3), Team.RED, Entity.NONE, false, 'a', Long.MAX_VALUE, Rest.NAP));
        assertThat(world.index(Keys.class, "cell").all(new Cell(1, 3))).containsExactly(two);
        assertThat(world.index(Keys.class, "cell.x").all(1)).containsExactly(one, two);
        assertThat(world.index(Keys.class, "team").between(Team.RED, Team.BLUE)).containsExactly(two, one);
        assertThat(world.index(Keys.class, "home").all(home)).containsExactly(one);
        assertThat(world.index(Keys.class, "home").all(Entity.NONE)).containsExactly(two);
        assertThat(world.index(Keys.class, "awake").all(true)).containsExactly(one);
        assertThat(world.index(Keys.class, "grade").between('a', 'z')).containsExactly(two, one);
        assertThat(world.index(Keys.class, "serial").between(Long.MIN_VALUE, Long.MAX_VALUE))
                .containsExactly(one, two);
        assertThat(world.index(Keys.class, "job").all(new Haul(home))).containsExactly(one);
        assertThat(world.index(Keys.class, "job").all(Rest.NAP)).containsExactly(two);
    }

    @Test
    void findsByTheValuesOfTheJdk() {
        UUID id = new UUID(1, 2);
        BigDecimal padded = new BigDecimal("10." + "0".repeat(500));
        Entity one = world.spawn(new Deal(id, padded, Instant.EPOCH, Optional.of(-0f)), Stance.GUARD);
        Entity two = world.spawn(new Deal(new UUID(3, 4), new BigDecimal("9.5"), Instant.MAX, Optional.empty()));
        assertThat(world.index(Deal.class, "id").one(id)).isEqualTo(one);
        assertThat(world.index(Deal.class, "price").all(new BigDecimal("10.0"))).containsExactly(one);
        assertThat(world.index(Deal.class, "price").between(BigDecimal.ONE, BigDecimal.TEN))
                .containsExactly(two, one);
        assertThat(world.index(Deal.class, "due").between(Instant.MIN, Instant.EPOCH))
                .containsExactly(one);
        assertThat(world.index(Deal.class, "rebate").all(Optional.of(0f))).containsExactly(one);
        assertThat(world.index(Deal.class, "rebate").all(Optional.empty())).containsExactly(two);
        assertThat(world.index(Stance.class).all(Stance.GUARD)).containsExactly(one);
        Entity twin = world.cloneEntity(one);
        assertThatThrownBy(() -> world.index(Deal.class, "id").one(id)).hasMessageContaining(one + " and " + twin);
        world.despawn(one);
        assertThat(world.index(Deal.class, "id").one(id)).isEqualTo(twin);
        assertThatThrownBy(() -> world.index(Deal.class, "id").one(Instant.EPOCH))
                .hasMessageContaining("holds UUID");
        assertThatThrownBy(() -> world.index(Deal.class, "rebate").all((Object) 0f))
                .hasMessageContaining("Deal.rebate");
    }

    @Test
    void findsByTheFieldsOfARunTimeType() {
        RuntimeType herb = RuntimeType.builder("mod.Herb")
                .field("serial", 0)
                .choice("colour", "green", "blue")
                .annotateField("serial", Indexed.class, Map.of("unique", true))
                .annotateField("colour", Indexed.class, Map.of())
                .annotate(Indexed.class)
                .build();
        app.addComponentTypes(herb);
        Entity one = world.spawn(herb.value(Map.of("serial", 1, "colour", "blue")));
        Entity two = world.spawn(herb.value(Map.of("serial", 2)));
        assertThat(world.index(herb, "serial").one(2)).isEqualTo(two);
        assertThat(world.index(herb, "colour").all("BLUE".toLowerCase(Locale.ROOT)))
                .containsExactly(one);
        assertThat(world.index(herb, "").all(herb.value(Map.of("serial", 2)))).containsExactly(two);

        FieldHandle serial = herb.field("serial");
        world.query(QueryBuilder.all().write(herb)).forEach(row -> row.setInt(serial, 3 - row.getInt(serial)));
        assertThat(world.index(herb, "serial").sorted()).containsExactly(two, one);

        RuntimeSystem weed = RuntimeSystem.named("mod.weed").commands().index(herb, "serial");
        app.addSystems(
                Schedules.FIXED_UPDATE,
                Systems.of(weed.once(context ->
                        context.commands().despawn(context.index(herb, "serial").one(1)))));
        app.tick();
        assertThat(world.entities()).containsExactly(one);
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> world.index(Seat.class, "numbre"))
                .isInstanceOf(ConfigurationException.class)
                .hasMessage("Seat.numbre is not indexed. Add @Indexed to it, or use one of [Seat.number, Seat.row].");
        assertThatThrownBy(() -> world.index(Seat.class, "row").one(1)).hasMessageContaining("Seat.row is not unique");
        assertThatThrownBy(() -> world.index(Seat.class, "row").all("1"))
                .hasMessage("Cannot look up a String in Seat.row, which holds int. Pass a value of that type.");
        assertThatThrownBy(() -> world.index(Seat.class, "row").all(1.5)).isInstanceOf(InvalidDataException.class);
        for (String field : List.of("cell", "team", "home", "awake", "job")) {
            Index<Keys, Object> index = world.index(Keys.class, field);
            assertThatThrownBy(() -> index.all(Thread.State.NEW)).hasMessageContaining("Cannot look up a State");
            assertThatThrownBy(() -> index.all(1)).hasMessageContaining("Cannot look up a whole number");
        }
        Index<Seat, Integer> rows = world.index(Seat.class, "row");
        assertThatThrownBy(() -> CompletableFuture.runAsync(() -> rows.all(1)).join())
                .hasCauseInstanceOf(WorldAccessException.class);
    }

    @Test
    void aListStaysAsItWasWhileItsEntitiesAreDespawned() {
        Index<Seat, Integer> rows = world.index(Seat.class, "row");
        List<Entity> made = world.spawnBatch(500, number -> new Seat(number, 1));
        List<Entity> group = rows.all(1);
        List<Entity> range = rows.between(0, 2);
        int left = made.size();
        for (Entity entity : group) {
            world.despawn(entity);
            assertThat(rows.all(1).size()).isEqualTo(--left);
        }
        assertThat(group).isEqualTo(made).isEqualTo(range);
        assertThatThrownBy(group::clear).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void aSplitSystemReadsWhatTheSimulationSees() {
        app.addSystems(Schedules.FIXED_UPDATE, IndexTestSystems.count());
        List<Entity> made =
                world.spawnBatch(4000, number -> new Object[] {new Seat(number, number % 40), new Tally(0)});
        Entity cosmetic = world.spawn(new Seat(-1, 0), new TransientEntity());
        app.tick();
        assertThat(onlySystem().split()).isTrue();
        assertThat(made)
                .allMatch(entity -> world.get(entity, Tally.class).count()
                        == 100 + 100_000 * (world.get(entity, Seat.class).row() + 1));
        assertThat(world.index(Seat.class, "row").all(0)).hasSize(101).endsWith(cosmetic);
    }

    @Test
    void aSystemSeesItsOwnWrites() {
        app.addSystems(Schedules.FIXED_UPDATE, IndexTestSystems.moveUp());
        List<Entity> made = world.spawnBatch(2000, number -> new Seat(number + 1, 0));
        app.tick();
        assertThat(world.index(Seat.class, "number").all(0)).containsExactly(made.get(0));
        assertThat(onlySystem().threading()).contains("looks up in an index");
    }

    @Test
    void aWriterCannotLookUpInAParallelLoop() {
        app.addSystems(Schedules.FIXED_UPDATE, IndexTestSystems.race());
        world.spawn(new Seat(0, 0));
        assertThatThrownBy(app::tick).hasMessageContaining("Seat.row").hasMessageContaining("parallel loop");
    }

    @Test
    void theWorldsParallelLoopSeesTheIndexAsItBegan() {
        Index<Seat, Integer> rows = world.index(Seat.class, "row");
        world.spawnBatch(5000, number -> new Seat(number, 0));
        world.query(Seated.class)
                .parallelForEach(each -> each.seat().row(rows.all(0).size()));
        assertThat(rows.all(5000)).hasSize(5000);
    }

    @Test
    void conditionsAndExclusiveSystemsTakeIndexes() {
        app.addSystems(Schedules.FIXED_UPDATE, IndexTestSystems.spawnAndLook().runIf(IndexTestSystems.anyRed()));
        app.tick();
        assertThat(world.entityCount()).isZero();
        world.spawn(new Keys(new Cell(0, 0), Team.RED, Entity.NONE, false, 'a', 0, Rest.NAP));
        app.tick();
        assertThat(world.entityCount()).isEqualTo(2);
    }

    @Test
    void aKeptIndexShowsEachPhaseItsOwnEntities() {
        Index<Seat, Integer> rows = world.index(Seat.class, "row");
        List<Integer> seen = new ArrayList<>();
        app.addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.exclusive("tick", unused -> seen.add(rows.all(0).size())))
                .addSystems(
                        Schedules.UPDATE,
                        Systems.exclusive(
                                "frame", unused -> seen.add(rows.all(0).size())));
        world.spawn(new Seat(0, 0));
        world.spawn(new Seat(1, 0), new TransientEntity());
        app.tick();
        app.present(0);
        assertThat(seen).containsExactly(1, 2);
    }

    @Test
    void lookupsAllocateNothingEvenBeforeTheyAreCompiled() {
        world.spawnBatch(1000, number -> new Seat(number, number % 10));
        Index<Seat, Integer> numbers = world.index(Seat.class, "number");
        Index<Seat, Integer> rows = world.index(Seat.class, "row");
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        int found = 0;
        for (int number = 0; number < 1000; number++) {
            found += !numbers.one(number).isNone() && rows.all(number % 10).size() == 100 ? 1 : 0;
        }
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(found).isEqualTo(1000);
        assertThat(bytes).isLessThan(8000);
    }

    private ScheduleReport.Entry onlySystem() {
        return app.diagnostics().report(Schedules.FIXED_UPDATE).systems().get(0);
    }

    @Component
    record Seat(@Indexed(unique = true) int number, @Indexed int row) {}

    @Component
    record Tally(int count) {}

    @Component
    @Indexed
    record Cell(@Indexed float x, float y) {}

    @Component
    record Keys(
            @Indexed Cell cell,
            @Indexed Team team,
            @Indexed Entity home,
            @Indexed boolean awake,
            @Indexed char grade,
            @Indexed long serial,
            @Indexed Job job) {}

    @Component
    record Deal(
            @Indexed(unique = true) UUID id,
            @Indexed BigDecimal price,
            @Indexed Instant due,
            @Indexed Optional<Float> rebate) {}

    @Component
    @Indexed
    enum Stance {
        ROAM,
        GUARD
    }

    enum Team {
        RED,
        BLUE
    }

    sealed interface Job {}

    record Haul(Entity load) implements Job {}

    enum Rest implements Job {
        NAP
    }

    @QueryData
    interface Seated {
        IndexTest_SeatMut seat();
    }
}
