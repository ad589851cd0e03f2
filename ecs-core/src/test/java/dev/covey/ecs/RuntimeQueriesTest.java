package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.runtime.FieldColumn;
import dev.covey.ecs.runtime.FieldHandle;
import dev.covey.ecs.runtime.QueryBuilder;
import dev.covey.ecs.runtime.RuntimeQuery;
import dev.covey.ecs.runtime.RuntimeRow;
import dev.covey.ecs.runtime.RuntimeSystem;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.ecs.spi.QuerySpec.Check;
import dev.covey.ecs.spi.SystemSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RuntimeQueriesTest {
    private static final RuntimeType POISON =
            RuntimeType.builder("mod.Poison").field("damage", 1).build();
    private static final RuntimeType CHARM =
            RuntimeType.builder("mod.Charm").field("ward", 0).sparse().build();
    private static final FieldHandle DAMAGE = POISON.field("damage");
    private static final FieldHandle WARD = CHARM.field("ward");
    private static final FieldHandle POINTS = FieldHandle.of(Life.class, "points");

    private final App app = new App().addComponentTypes(POISON, CHARM);
    private final World world = app.world();

    @Component
    record Life(int points) {}

    @Component
    record Level(int value) {
        Level {
            value = Math.min(value, 10);
        }
    }

    @Component(mutable = false)
    record Born(int tick) {}

    @Resource
    record Toll(int total) {}

    @Message
    record Died(Entity who) {}

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void aQueryMixesBothSortsOfType() {
        Entity plain = world.spawn(new Life(10), POISON.defaults());
        Entity charmed = world.spawn(
                new Life(10),
                POISON.defaults().with("damage", 5),
                CHARM.defaults().with("ward", 2));
        Entity named = world.spawn(new Life(10), POISON.defaults(), new Name("immune"));
        Entity disabled = world.spawn(new Life(10), POISON.defaults(), new Disabled());
        QueryBuilder rows = QueryBuilder.all()
                .write(Life.class)
                .read(POISON)
                .optional(CHARM)
                .without(Name.class);
        RuntimeQuery query = world.query(rows);

        query.forEach(row ->
                row.setInt(POINTS, row.getInt(POINTS) - row.getInt(DAMAGE) + (row.has(CHARM) ? row.getInt(WARD) : 0)));

        assertThat(Stream.of(plain, charmed, named, disabled)
                        .map(each -> world.get(each, Life.class).points()))
                .containsExactly(9, 7, 10, 10);
        assertThat(query.stream().map(RuntimeRow::entity)).containsExactly(plain, charmed);
        assertThat(query.sum(row -> row.get(Life.class).points())).isEqualTo(16);
        assertThat(world.query(rows)).isSameAs(query);
        assertThatThrownBy(() -> query.get(plain).getInt(WARD)).isInstanceOf(MissingDataException.class);
        assertThat(world.query(QueryBuilder.all().anyOf(Check.WITH.of(CHARM), Check.WITH.of(Name.class)))
                        .entities())
                .containsExactlyInAnyOrder(charmed, named);
    }

    @Test
    void everyKindOfFieldIsReadAndWrittenByRowAndByRun() {
        for (boolean sparse : List.of(false, true)) {
            var builder = RuntimeType.builder("mod.All" + sparse)
                    .field("z", false)
                    .field("i", 1)
                    .field("l", 2L)
                    .field("f", 3f)
                    .field("d", 4d)
                    .field("b", (byte) 5)
                    .field("s", "a")
                    .field("e", Entity.NONE)
                    .choice("c", "X", "Y");
            RuntimeType all = (sparse ? builder.sparse() : builder).build();
            app.addComponentTypes(all);
            List<Entity> entities = world.spawnBatch(3, all.defaults());
            RuntimeQuery query = world.query(QueryBuilder.all().write(all));
            query.parallelForEachRun(run -> {
                FieldColumn z = run.column(all.field("z"));
                FieldColumn i = run.column(all.field("i"));
                FieldColumn l = run.column(all.field("l"));
                FieldColumn f = run.column(all.field("f"));
                FieldColumn d = run.column(all.field("d"));
                for (int row = run.start(); row < run.end(); row++) {
                    z.setBoolean(row, !z.getBoolean(row));
                    i.setInt(row, i.getInt(row) + 10);
                    l.setLong(row, l.getLong(row) + 10);
                    f.setFloat(row, f.getFloat(row) + 10);
                    d.setDouble(row, d.getDouble(row) + 10);
                    run.column(all.field("b")).set(row, 6);
                    run.column(all.field("s"))
                            .set(row, run.column(all.field("s")).get(row) + "b");
                    run.column(all.field("e")).set(row, run.row(row).entity());
                    run.column(all.field("c")).set(row, "Y");
                }
            });
            for (Entity entity : entities) {
                Map<String, Object> expected = Map.of(
                        "z", true, "i", 11, "l", 12L, "f", 13f, "d", 14d, "b", (byte) 6, "s", "ab", "e", entity, "c",
                        "Y");
                assertThat(world.get(entity, all)).isEqualTo(all.value(expected));
                expected.forEach((field, value) ->
                        assertThat(query.get(entity).get(all.field(field))).isEqualTo(value));
            }
        }
    }

    @Test
    void aQueryDoesOnlyWhatItAskedForAndOnlyInItsTime() {
        Entity frog = world.spawn(new Life(1), POISON.defaults(), new Level(1));
        RuntimeQuery query = world.query(QueryBuilder.all().read(Life.class).write(POISON));
        RuntimeRow row = query.single();
        assertThatThrownBy(() -> row.setInt(POINTS, 2)).hasMessageContaining("does not write");
        assertThatThrownBy(() -> row.get(Level.class)).hasMessageContaining("does not ask for");
        assertThatThrownBy(() -> row.getFloat(DAMAGE))
                .hasMessageContaining("mod.Poison.damage is of type int, not float");
        assertThatThrownBy(() -> query.forEachRun(run -> run.column(POINTS).setInt(0, 2)))
                .hasMessageContaining("does not write");
        assertThatThrownBy(() -> query.forEachRun(run -> run.column(DAMAGE).setInt(run.end(), 2)))
                .isInstanceOf(IndexOutOfBoundsException.class);
        List<FieldColumn> kept = new ArrayList<>();
        query.forEachRun(run -> kept.add(run.column(DAMAGE)));
        assertThatThrownBy(() -> kept.get(0).setInt(0, 2)).isInstanceOf(IndexOutOfBoundsException.class);

        long before = app.digest();
        row.setInt(DAMAGE, 8);
        assertThat(app.digest()).isNotEqualTo(before);
        world.despawn(frog);
        assertThatThrownBy(() -> row.getInt(DAMAGE)).isInstanceOf(WorldAccessException.class);
    }

    @Test
    void aRowOfALoopMakesTheSameChecksDuringAndAfterIt() {
        RuntimeType link = RuntimeType.builder("mod.Link")
                .field("to", Entity.NONE)
                .choice("sort", "A", "B")
                .build();
        app.addComponentTypes(link);
        Entity frog = world.spawn(new Life(1), POISON.defaults(), new Level(1), link.defaults());
        FieldHandle level = FieldHandle.of(Level.class, "value");
        FieldHandle born = FieldHandle.of(Born.class, "tick");
        List<RuntimeRow> kept = new ArrayList<>();
        QueryBuilder all = QueryBuilder.all().read(Life.class).write(POISON).write(Level.class);
        world.query(all.read(link).optional(Born.class)).forEach(row -> {
            assertThatThrownBy(() -> row.setInt(POINTS, 2)).hasMessageContaining("does not write");
            assertThatThrownBy(() -> row.getInt(WARD)).hasMessageContaining("does not ask for");
            assertThatThrownBy(() -> row.getInt(born)).hasMessageContaining("which is optional");
            assertThatThrownBy(() -> row.getFloat(DAMAGE)).hasMessageContaining("not float");
            assertThatThrownBy(() -> row.getLong(link.field("to"))).hasMessageContaining("not long");
            assertThatThrownBy(() -> row.getInt(link.field("sort"))).hasMessageContaining("not int");
            assertThatThrownBy(() -> world.despawn(frog)).isInstanceOf(WorldAccessException.class);
            row.setInt(level, 99);
            row.setInt(DAMAGE, row.getInt(level) + row.getInt(POINTS));
            kept.add(row);
        });
        assertThat(kept.get(0).getInt(DAMAGE)).isEqualTo(11);
        world.despawn(frog);
        assertThatThrownBy(() -> kept.get(0).getInt(DAMAGE)).isInstanceOf(WorldAccessException.class);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anIndexThatIsFirstUsedInALoopSeesThatLoopsWrites(boolean byRun) {
        RuntimeType ticket = RuntimeType.builder("mod.Ticket")
                .field("serial", 0)
                .annotateField("serial", Indexed.class, Map.of())
                .build();
        FieldHandle serial = ticket.field("serial");
        app.addComponentTypes(ticket);
        Entity entity = world.spawn(ticket.defaults());
        RuntimeQuery tickets = world.query(QueryBuilder.all().write(ticket));
        if (byRun) {
            tickets.forEachRun(run -> {
                FieldColumn serials = run.column(serial);
                serials.setInt(
                        run.start(), 4 + world.index(ticket, "serial").all(0).size());
            });
        } else {
            tickets.forEach(row ->
                    row.setInt(serial, 4 + world.index(ticket, "serial").all(0).size()));
        }
        assertThat(world.index(ticket, "serial").all(5)).containsExactly(entity);
    }

    @Test
    void whatTheProcessorRefusesTheBuilderRefuses() {
        QueryBuilder all = QueryBuilder.all();
        assertThatThrownBy(() -> all.write(Born.class)).hasMessageContaining("immutable");
        assertThatThrownBy(() -> all.optionalWrite(ChildOf.class)).hasMessageContaining("immutable");
        assertThatThrownBy(() -> all.write(RuntimeType.builder("a").immutable().build()))
                .hasMessageContaining("immutable");
        assertThatThrownBy(() -> all.read(POISON).write(POISON)).hasMessageContaining("twice");
        assertThatThrownBy(() -> all.without(POISON).changed(POISON)).hasMessageContaining("both needs and excludes");
        assertThatThrownBy(() -> all.with(Toll.class)).hasMessageContaining("not a component");
        assertThatThrownBy(() -> world.query(all.changed(POISON))).hasMessageContaining("change filter");
        assertThatThrownBy(() -> RuntimeSystem.named("a").reads(Toll.class).writes(Toll.class))
                .hasMessageContaining("twice");
    }

    @Test
    void aCompiledConstructorSeesEveryWrite() {
        Entity hero = world.spawn(new Level(1));
        FieldHandle value = FieldHandle.of(Level.class, "value");
        RuntimeQuery query = world.query(QueryBuilder.all().write(Level.class));
        query.forEachRun(run -> run.column(value).setInt(run.start(), 99));
        assertThat(query.get(hero).getInt(value)).isEqualTo(10);
    }

    @Test
    void changeFiltersSeeJustTheRowsThatWereWritten() {
        List<String> seen = new ArrayList<>();
        add(RuntimeSystem.named("worsen").forEachRun(QueryBuilder.all().write(POISON), (run, context) -> {
            FieldColumn damage = run.column(DAMAGE);
            for (int row = run.start(); row < run.end(); row++) {
                if (damage.getInt(row) > 1) {
                    damage.setInt(row, damage.getInt(row) - 1);
                }
            }
        }));
        add(RuntimeSystem.named("changed")
                .onCallersThread()
                .forEach(
                        QueryBuilder.all().read(Life.class).changed(POISON),
                        (row, context) -> seen.add("c" + row.getInt(POINTS))));
        add(RuntimeSystem.named("others")
                .removals(POISON)
                .query("fresh", QueryBuilder.all().added(POISON))
                .once(context -> {
                    seen.add("a" + context.query("fresh").count());
                    context.removed(POISON).forEach(entity -> seen.add("r"));
                }));
        Entity first = world.spawn(new Life(1), POISON.defaults());
        world.spawn(new Life(2), POISON.defaults().with("damage", 3));
        app.tick();
        assertThat(seen).containsExactlyInAnyOrder("c1", "c2", "a2");
        seen.clear();
        world.remove(first, POISON);
        world.spawn(new Life(3), POISON.defaults());
        app.tick();
        assertThat(seen).containsExactlyInAnyOrder("c2", "c3", "a1", "r");
        seen.clear();
        app.tick();
        assertThat(seen).containsExactly("a0");
    }

    @Test
    void systemsGiveOneResultOnAnyNumberOfThreads() {
        Set<Long> digests = ConcurrentHashMap.newKeySet();
        for (int threads : List.of(1, 2, 5)) {
            try (App game = plague().threads(threads).parallelThreshold(Duration.ZERO)) {
                for (int tick = 0; tick < 6; tick++) {
                    game.tick();
                }
                // Of each 20 entities, those with 1 to 12 points have died.
                assertThat(game.world().resource(Toll.class).total()).isEqualTo(300);
                assertThat(game.world().query(QueryBuilder.all().with(CHARM)).count())
                        .isEqualTo(300);
                digests.add(game.digest());
            }
        }
        assertThat(digests).hasSize(1);
    }

    @Test
    void theSchedulerKnowsWhatEachSystemTouches() {
        QueryBuilder all = QueryBuilder.all();
        add(RuntimeSystem.named("writes").forEachRun(all.write(POISON), (run, context) -> {}));
        add(RuntimeSystem.named("apart").commands().forEach(all.write(Life.class), (row, context) -> {}));
        add(RuntimeSystem.named("reads").commands().forEachRun(all.read(POISON), (run, context) -> {}));
        add(RuntimeSystem.named("peeks")
                .query("others", all.read(CHARM))
                .forEach(all.write(CHARM), (row, context) -> {}));
        ScheduleReport report = app.threads(2).diagnostics().report(Schedules.FIXED_UPDATE);
        assertThat(report.systems())
                .extracting(system -> system.name() + " wave=" + system.wave() + " split=" + system.split())
                .containsExactlyInAnyOrder(
                        "writes wave=0 split=true",
                        "apart wave=0 split=true",
                        "reads wave=1 split=false",
                        "peeks wave=0 split=false");
        assertThat(report.ambiguities())
                .containsExactly(new ScheduleReport.Ambiguity("writes", "reads", List.of("mod.Poison")));
    }

    @Test
    void aFailureNamesTheSystemTheEntityAndTheMissingDeclaration() {
        Entity frog = world.spawn(POISON.defaults());
        add(RuntimeSystem.named("mod.rash")
                .forEach(QueryBuilder.all().read(POISON), (row, context) -> context.resource(Toll.class)));
        assertThatThrownBy(app::tick)
                .isInstanceOf(SystemFailedException.class)
                .hasMessageContainingAll("mod.rash", "entity " + frog, "Add reads(Toll.class)");
    }

    private void add(SystemSpec system) {
        app.addSystems(Schedules.FIXED_UPDATE, Systems.of(system));
    }

    private static App plague() {
        SystemSpec hurt = RuntimeSystem.named("hurt")
                .forEachRun(QueryBuilder.all().write(Life.class).read(POISON), (run, context) -> {
                    FieldColumn points = run.column(POINTS);
                    FieldColumn damage = run.column(DAMAGE);
                    for (int row = run.start(); row < run.end(); row++) {
                        points.setInt(row, points.getInt(row) - damage.getInt(row));
                    }
                });
        SystemSpec die = RuntimeSystem.named("die")
                .commands()
                .sends(Died.class)
                .forEach(QueryBuilder.all().read(Life.class), (row, context) -> {
                    if (row.getInt(POINTS) <= 0) {
                        context.commands().despawn(row.entity());
                        context.commands().spawn(CHARM.defaults().with("ward", (int)
                                row.entity().toBits()));
                        context.writer(Died.class).send(new Died(row.entity()));
                    }
                });
        SystemSpec count = RuntimeSystem.named("count")
                .receives(Died.class)
                .writes(Toll.class)
                .once(context -> context.reader(Died.class)
                        .forEach(died -> context.setResource(
                                Toll.class,
                                new Toll(context.resource(Toll.class).total() + 1))));
        App game = new App()
                .addComponentTypes(POISON, CHARM)
                .insertResource(new Toll(0))
                .addSystems(Schedules.FIXED_UPDATE, Systems.of(hurt), Systems.of(die), Systems.of(count));
        for (int i = 0; i < 500; i++) {
            game.world().spawn(new Life(1 + i % 20), POISON.defaults().with("damage", 2));
        }
        return game;
    }
}
