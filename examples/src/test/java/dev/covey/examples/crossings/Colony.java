package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.Added;
import dev.covey.ecs.App;
import dev.covey.ecs.Changed;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Default;
import dev.covey.ecs.DespawnOnExit;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Indexed;
import dev.covey.ecs.Input;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Latched;
import dev.covey.ecs.Local;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Name;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Relationship;
import dev.covey.ecs.RemovedComponents;
import dev.covey.ecs.Requires;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Timer;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.UseCodec;
import dev.covey.ecs.With;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.ecs.save.Scene;
import dev.covey.ecs.slot.ReusePolicy;
import dev.covey.rng.ChaChaRngComponent;
import dev.covey.rng.GlobalChaChaRng;
import dev.covey.rng.RngComponent;
import dev.covey.rng.RngPlugin;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A game with every kind of state. It keeps its own books through hooks and change filters, so that a missed change shows. */
final class Colony {
    private static final int CROWDED = 60;

    private Colony() {}

    static App create(long seed) {
        return new App()
                .addPlugins(RngPlugin.seeded(seed), new Swamp())
                .addPlugins(new Fleet(seed))
                .addPlugins(new Pantry())
                .reusePolicy(seed % 2 == 0 ? ReusePolicy.LIFO : ReusePolicy.FIFO)
                .addPlugins(new Society())
                .insertResource(new Tally(0, 0, 0))
                .insertResource(new Books())
                .insertResource(new TileGrid(70, 70))
                .initState(Season.SUMMER)
                .addPlugins(new Guild(seed))
                .registerRequired(Chest.class, new Name("chest"))
                .onAdd(Life.class, (world, entity, life) -> count(world, entity, 1))
                .onRemove(Life.class, (world, entity, life) -> count(world, entity, -1))
                .onRemove(
                        Burning.class,
                        (world, entity, burning) ->
                                world.commands().spawn(new Chest(), new Fuse(Timer.once(Duration.ofMillis(50)))))
                .addSystems(Schedules.onEnter(Season.WINTER), ColonySystems.snow())
                .addSystems(Schedules.PAUSED, ColonySystems.obey())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        ColonySystems.obey(),
                        ColonySystems.suffer(),
                        ColonySystems.burn(),
                        ColonySystems.expire(),
                        ColonySystems.hoard(),
                        ColonySystems.steer(),
                        ColonySystems.announce()
                                .runIf(Conditions.onMessage(Strike.class))
                                .runIf(Conditions.inState(Season.SUMMER)),
                        ColonySystems.announce()
                                .named("first winter")
                                .runIf(Conditions.inState(Season.WINTER))
                                .runIf(Conditions.runOnce()),
                        ColonySystems.announce().named("trampled").runIf(Conditions.resourceChanged(TileGrid.class)))
                .addSystems(Schedules.FIXED_LAST, ColonySystems.greet(), ColonySystems.note(), ColonySystems.forget());
    }

    /** Holds the books against the world, at the end of a tick. */
    static void audit(World world) {
        Swamp.audit(world);
        Fleet.audit(world);
        Guild.audit(world);
        Pantry.audit(world);
        Society.audit(world);
        Books books = world.resource(Books.class);
        List<Entity> alive = world.entities().stream()
                .filter(entity -> world.has(entity, Life.class))
                .toList();
        assertThat(world.resource(Tally.class).population())
                .as("counted by hooks")
                .isEqualTo(alive.size());
        assertThat(alive).containsAll(books.entries.keySet());
        for (Entity entity : alive) {
            if (!world.has(entity, Disabled.class)) {
                assertThat(books.entries.get(entity))
                        .as("the books of %s", entity)
                        .isEqualTo(new Entry(1, world.get(entity, Life.class).points()));
            }
            Pack pack = world.get(entity, Pack.class);
            assertThat(pack.bag().coins).as("changed in place").isEqualTo(pack.coins());
        }
        assertThat(alive.stream()
                        .map(entity -> world.get(entity, RngComponent.class).nextLong()))
                .doesNotHaveDuplicates();
        assertThat(alive.stream()
                        .map(entity ->
                                world.get(entity, ChaChaRngComponent.class).nextLong()))
                .doesNotHaveDuplicates();
    }

    @GameSystem
    static void obey(World world, MessageReader<Order> orders, MessageReader<Strike> strikes, GlobalChaChaRng dice) {
        strikes.forEach(strike -> world.despawn(strike.victim()));
        for (Order order : orders) {
            List<Entity> all = world.entities().stream()
                    .filter(entity -> world.has(entity, Life.class))
                    .toList();
            if (all.size() < 2) {
                world.spawnBatch(
                        3,
                        new Life(20),
                        new Pack(new Bag(), 0),
                        RngComponent.from(dice),
                        ChaChaRngComponent.from(dice));
                continue;
            }
            Entity one = all.get(dice.intBetween(0, all.size() - 1));
            Entity other = all.get(dice.intBetween(0, all.size() - 1));
            act(world, all.size() > CROWDED ? Act.DESPAWN : order.act(), one, other, dice);
            world.flush();
        }
    }

    private static void act(World world, Act act, Entity one, Entity other, GlobalChaChaRng dice) {
        switch (act) {
            case BATCH ->
                world.spawnBatch(
                        2,
                        new Life(9),
                        new Pack(new Bag(), 0),
                        RngComponent.from(dice),
                        ChaChaRngComponent.from(dice),
                        new Disabled());
            case CLONE -> world.cloneEntity(one);
            case PREFAB -> Scene.of(world, List.of(one)).spawn(world);
            case DESPAWN -> world.commands().despawn(one);
            case DISABLE -> world.insert(one, new Disabled());
            case ENABLE -> world.removeAll(world.query(Asleep.class), Disabled.class);
            case HEAL -> world.insert(one, new Life(dice.intBetween(1, 40)));
            case IGNITE -> world.insert(one, new Burning(3));
            case ADOPT -> {
                if (!one.equals(other)
                        && !world.relations(ChildOf.class).ancestors(other).contains(one)) {
                    world.insert(one, new ChildOf(other));
                    world.reorder(one, ChildOf.class, 0);
                }
            }
            case FOLLOW -> {
                world.commands().despawn(dice.chance(0.3) ? other : Entity.NONE);
                world.commands().spawn(new Chest(), new Follows(other), new Fuse(Timer.once(Duration.ofMillis(90))));
            }
            case DIG ->
                world.resource(TileGrid.class).set(dice.intBetween(0, 69), dice.intBetween(0, 69), dice.nextInt());
            case TURN -> world.nextState(Season.class).set(dice.nextBoolean() ? Season.WINTER : Season.SUMMER);
        }
    }

    @GameSystem
    static void suffer(Entity self, Colony_LifeMut life, RngComponent rng, Commands commands) {
        if (rng.chance(0.2)) {
            life.points(life.points() - 1);
        }
        if (life.points() <= 0) {
            commands.despawn(self);
        }
    }

    @GameSystem
    static void burn(Entity self, Colony_BurningMut burning, Commands commands) {
        burning.ticks(burning.ticks() - 1);
        if (burning.ticks() == 0) {
            commands.remove(self, Burning.class);
        }
    }

    @GameSystem
    static void expire(Entity self, Colony_FuseMut fuse, FixedTime time, Commands commands) {
        fuse.timer(fuse.timer().tick(time));
        if (fuse.timer().justFinished()) {
            commands.despawn(self);
        }
    }

    @GameSystem
    static void hoard(Colony_PackMut pack, ChaChaRngComponent rng) {
        if (rng.chance(0.3)) {
            pack.bag().coins++;
            pack.coins(pack.coins() + 1);
        }
    }

    @GameSystem
    static void steer(Inputs<Pad> pads, Local<Integer> jumps, Colony_TallyMut tally) {
        jumps.set(jumps.get() + (pads.of(1).jump() ? 1 : 0));
        tally.history(tally.history() * 31 + pads.of(1).direction() + jumps.get());
    }

    @GameSystem
    static void announce(Colony_TallyMut tally, MessageWriter<News> news) {
        tally.news(tally.news() + 1);
        news.send(new News(tally.news()));
    }

    @GameSystem
    static void snow(Commands commands) {
        commands.spawn(new Chest(), DespawnOnExit.of(Season.WINTER)).withChild(new Name("snowball"));
    }

    @GameSystem
    @Added(Life.class)
    static void greet(Entity self, ResMut<Books> books) {
        books.get().entries.merge(self, new Entry(1, 0), (old, next) -> new Entry(old.greetings() + 1, old.points()));
    }

    @GameSystem
    @Changed(Life.class)
    static void note(Entity self, Life life, ResMut<Books> books) {
        books.get().entries.computeIfPresent(self, (key, old) -> new Entry(old.greetings(), life.points()));
    }

    @GameSystem
    static void forget(RemovedComponents<Life> dead, ResMut<Books> books) {
        dead.forEach(books.get().entries::remove);
    }

    // A hook finds what its component requires, and what it adds up depends on the order of hooks and of children.
    private static void count(World world, Entity entity, int change) {
        Tally tally = world.resource(Tally.class);
        long seen = entity.toBits() + world.get(entity, Mood.class).level();
        for (Entity child : world.children(entity)) {
            seen = seen * 7 + (world.has(child, TransientEntity.class) ? 0 : child.toBits());
        }
        world.insertResource(new Tally(tally.population() + change, tally.history() * 31 + seen, tally.news()));
    }

    enum Season {
        SUMMER,
        WINTER
    }

    enum Act {
        BATCH,
        CLONE,
        PREFAB,
        DESPAWN,
        DISABLE,
        ENABLE,
        HEAL,
        IGNITE,
        ADOPT,
        FOLLOW,
        DIG,
        TURN
    }

    @Message
    record Order(Act act) {}

    @Message
    record Strike(Entity victim) {}

    @Message
    record News(int number) {}

    @Input
    record Pad(int direction, @Latched boolean jump) {}

    @Component
    @Requires(Mood.class)
    record Life(@Indexed int points) {}

    @Component
    record Mood(int level) {
        @Default
        static final Mood CALM = new Mood(5);
    }

    @Component(sparse = true)
    record Burning(@Indexed int ticks) {}

    @Component
    record Pack(Bag bag, int coins) {}

    @Component
    record Chest() {}

    @Component
    record Fuse(Timer timer) {}

    @Component
    @Relationship
    record Follows(@Indexed Entity leader) {}

    @Resource
    record Tally(int population, long history, int news) {}

    @QueryData
    @With(Disabled.class)
    interface Asleep {
        Entity entity();
    }

    record Entry(int greetings, int points) {}

    @UseCodec(BagCodec.class)
    static final class Bag {
        int coins;
    }

    static final class BagCodec implements Codec<Bag> {
        @Override
        public void write(Bag bag, ByteWriter out) {
            out.writeInt(bag.coins);
        }

        @Override
        public Bag read(ByteReader in) {
            Bag bag = new Bag();
            bag.coins = in.readInt();
            return bag;
        }
    }

    @Resource
    @UseCodec(BooksCodec.class)
    static final class Books {
        final Map<Entity, Entry> entries = new TreeMap<>();
    }

    static final class BooksCodec implements Codec<Books> {
        @Override
        public void write(Books books, ByteWriter out) {
            out.writeUnsigned(books.entries.size());
            books.entries.forEach((entity, entry) -> {
                out.writeLong(entity.toBits());
                out.writeInt(entry.greetings());
                out.writeInt(entry.points());
            });
        }

        @Override
        public Books read(ByteReader in) {
            Books books = new Books();
            for (int left = in.readCount("entries"); left > 0; left--) {
                books.entries.put(Entity.fromBits(in.readLong()), new Entry(in.readInt(), in.readInt()));
            }
            return books;
        }
    }
}
