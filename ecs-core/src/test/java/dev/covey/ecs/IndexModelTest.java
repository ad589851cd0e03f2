package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.save.Saves;
import dev.covey.ecs.save.Scene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Does everything to two worlds, and holds the indexes of one against a search of all its entities. The other never uses an index. */
class IndexModelTest {
    private static final int LEVELS = 7;

    @Property(tries = 40, seed = "1")
    void indexesAgreeWithASearchAndChangeNoState(@ForAll long seed) {
        Random audits = new Random(~seed);
        try (Game indexed = new Game(seed, true);
                Game plain = new Game(seed, false)) {
            for (int step = 0; step < 250; step++) {
                indexed.act();
                plain.act();
                if (audits.nextInt(4) == 0) {
                    audit(indexed.world);
                }
                // Not at every step, as a digest settles the columns, which could hide a missed write.
                if (audits.nextInt(20) == 0) {
                    assertThat(indexed.app.digest()).isEqualTo(plain.app.digest());
                }
            }
            assertThat(indexed.save()).isEqualTo(plain.save());
        }
    }

    @GameSystem
    static void train(Entity self, IndexModelTest_UnitMut unit, FixedTime time) {
        if ((self.key().index() + time.tick()) % 5 == 0) {
            unit.level((unit.level() + 1) % LEVELS);
        }
    }

    @GameSystem
    @Changed(Unit.class)
    static void curse(Entity self, Unit unit, Commands commands) {
        if (unit.level() == 3) {
            commands.insert(self, new Curse(self.key().index() % LEVELS));
        } else if (unit.level() == 5) {
            commands.remove(self, Curse.class);
        }
    }

    private static void audit(World world) {
        audit(world, Unit.class, "level", Unit::level, false);
        audit(world, Unit.class, "name", Unit::name, true);
        audit(world, Curse.class, "power", Curse::power, false);
        audit(world, Glow.class, "strength", Glow::strength, false);
    }

    private static <C, K extends Comparable<K>> void audit(
            World world, Class<C> type, String field, Function<C, K> key, boolean disabledToo) {
        Function<Entity, K> keyOf = entity -> key.apply(world.get(entity, type));
        List<Entity> sorted = world.entities().stream()
                .filter(entity -> world.has(entity, type) && (disabledToo || !world.has(entity, Disabled.class)))
                .sorted(Comparator.comparing(keyOf).thenComparing(Comparator.naturalOrder()))
                .toList();
        Index<C, K> index = world.index(type, field);
        assertThat(index.sorted()).as(field).isEqualTo(sorted);
        List<K> keys = sorted.stream().map(keyOf).toList();
        keys.stream()
                .distinct()
                .forEach(value -> assertThat(index.all(value))
                        .isEqualTo(sorted.subList(keys.indexOf(value), keys.lastIndexOf(value) + 1)));
        if (!keys.isEmpty()) {
            K min = keys.get(keys.size() / 3);
            K max = keys.get(keys.size() * 2 / 3);
            assertThat(index.between(min, max)).isEqualTo(sorted.subList(keys.indexOf(min), keys.lastIndexOf(max) + 1));
        }
    }

    private static final class Game implements AutoCloseable {
        final App app = new App();
        final World world = app.world();
        private final Random random;
        private final boolean audited;
        private Snapshot snapshot;
        private byte[] save;
        private boolean fails;

        Game(long seed, boolean audited) {
            random = new Random(seed);
            this.audited = audited;
            app.threads(audited ? 3 : 1)
                    .parallelThreshold(Duration.ZERO)
                    .addSystems(Schedules.FIXED_UPDATE, IndexModelTestSystems.train(), IndexModelTestSystems.curse())
                    .addSystems(Schedules.FIXED_LAST, Systems.exclusive("last", this::endTick))
                    .onAdd(Badge.class, (inHook, entity, badge) -> look())
                    .onRemove(Badge.class, (inHook, entity, badge) -> look())
                    .startup();
            snapshot = app.snapshot();
            save = save();
        }

        void act() {
            List<Entity> all = world.entities();
            Entity one = all.isEmpty() ? world.spawn(unit()) : all.get(random.nextInt(all.size()));
            Query<Row> rows = world.query(Row.class);
            boolean simulated = !world.has(one, TransientEntity.class);
            switch (random.nextInt(29)) {
                case 0 -> world.spawn(unit(), new Curse(level()));
                case 1 -> world.spawn(unit(), new TransientEntity());
                case 2 -> world.spawnBatch(random.nextInt(seldom() ? 600 : 20), unit());
                case 3 -> world.spawnBatch(random.nextInt(9), this::unitAfterALookup);
                case 4 -> world.insert(one, unit());
                case 5 -> world.insert(one, new Curse(level()));
                case 6 -> world.insert(one, new Glow(level()));
                case 7 -> world.insert(one, new Badge());
                case 8 -> world.insert(one, new Disabled());
                case 9 -> world.remove(one, anyType());
                case 10, 11 -> world.despawn(one);
                case 12 -> world.cloneEntity(one);
                case 13 -> world.insertAll(rows, seldom() ? new Disabled() : new Tag());
                case 14 -> world.removeAll(world.query(Sleeper.class), seldom() ? Disabled.class : Tag.class);
                case 15 -> world.removeAll(rows, Tag.class);
                case 16 -> world.sortRows(rows, row -> -row.unit().level());
                case 17 -> world.compact();
                case 18 -> queueCommands(all);
                case 19 -> {
                    if (rows.contains(one)) {
                        rows.get(one).unit().level(level());
                    }
                }
                case 20 ->
                    rows.forEach(row -> row.unit()
                            .name(row.unit().level() == 1 ? "one" : row.unit().name()));
                case 21 -> snapshot = app.snapshot();
                case 22 -> app.restore(snapshot);
                case 23 -> {
                    if (seldom()) {
                        Saves.load(app, new ByteArrayInputStream(save));
                    }
                    save = save();
                }
                case 24 -> failATick();
                case 25 -> {
                    if (simulated) {
                        Scene.of(world, List.of(one)).spawn(world);
                    }
                }
                case 26 -> {
                    if (simulated && world.has(one, Unit.class)) {
                        app.diagnostics()
                                .edit(new Edit(one, World.typeOf(Unit.class).name(), "level", "" + level()));
                    }
                }
                default -> app.tick();
            }
        }

        byte[] save() {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            Saves.write(app, out);
            return out.toByteArray();
        }

        @Override
        public void close() {
            app.close();
        }

        private void endTick(World unused) {
            look();
            if (fails) {
                throw new IllegalStateException("a tick fails");
            }
        }

        private void look() {
            if (audited) {
                audit(world, Unit.class, "level", Unit::level, false);
                audit(world, Curse.class, "power", Curse::power, false);
            }
        }

        private Unit unitAfterALookup(int number) {
            if (number % 4 == 3) {
                look();
            }
            return unit();
        }

        private void failATick() {
            Snapshot before = app.snapshot();
            fails = true;
            assertThatThrownBy(app::tick)
                    .isInstanceOf(SystemFailedException.class)
                    .hasMessageContaining("a tick fails");
            fails = false;
            app.restore(before);
        }

        // Runs of like commands take a way of their own.
        private void queueCommands(List<Entity> all) {
            int kind = random.nextInt(5);
            for (int i = 0; i < 8 && !all.isEmpty(); i++) {
                Entity entity = all.get(random.nextInt(all.size()));
                switch (kind) {
                    case 0 -> world.commands().spawn(unit());
                    case 1 -> world.commands().despawn(entity);
                    case 2 -> world.commands().insert(entity, new Tag());
                    case 3 -> world.commands().remove(entity, Tag.class);
                    default -> world.commands().insert(entity, unit());
                }
            }
            world.flush();
        }

        private Class<?> anyType() {
            return List.of(Unit.class, Curse.class, Glow.class, Badge.class, Disabled.class)
                    .get(random.nextInt(5));
        }

        private boolean seldom() {
            return random.nextInt(4) == 0;
        }

        private int level() {
            return random.nextInt(LEVELS);
        }

        private Unit unit() {
            return new Unit("unit " + random.nextInt(20), level());
        }
    }

    @Component
    record Unit(
            @Indexed(includeDisabled = true) String name,
            @Indexed int level) {}

    @Component(sparse = true)
    record Curse(@Indexed int power) {}

    @Component
    @Transient
    record Glow(@Indexed int strength) {}

    @Component
    record Tag() {}

    @Component
    record Badge() {}

    @QueryData
    interface Row {
        IndexModelTest_UnitMut unit();
    }

    @QueryData
    @With(Disabled.class)
    interface Sleeper {
        Entity entity();
    }
}
