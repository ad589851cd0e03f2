package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.ecs.slot.SlotKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A replica that guesses, rewinds and runs again, beside a twin that runs each tick once. */
class ReplicaRewindTest {
    private static final int WINDOW = 8;
    private static final Entity HOST = Entity.of(new SlotKey(0, 0));

    enum Mood {
        CALM,
        ANGRY
    }

    enum Page {
        MAP,
        BAG
    }

    enum Weather {
        DRY,
        WET
    }

    @Component
    record Mine() {}

    @Component
    record Level(int value) {}

    @Component
    record Wear(int ticks) {}

    @Component
    record Fuse(long serial, int left) {}

    @Component(sparse = true)
    record Lit(int times) {}

    @Component
    record Request(int amount) {}

    @Component
    @Transient
    static final class Sprite {}

    @Message
    record Order(int seed) {}

    @Message
    record Echo(int value) {}

    @Resource
    record Gain(int factor) {}

    /** Every system stirs what it sees into this, so that seeing something twice, or not at all, shows for good. */
    @Resource
    record Tally(long sum, int fuses, long note) {}

    @Derived
    static final class Doubled {
        long sum;
    }

    static final class Plain {}

    static IntStream seeds() {
        return IntStream.rangeClosed(1, 12);
    }

    private static void stir(World world, long value) {
        Tally tally = world.resource(Tally.class);
        long stirred = (value + 1)
                * world.resource(FixedTime.class).tick()
                * world.resource(Gain.class).factor();
        world.insertResource(new Tally(tally.sum() + stirred, tally.fuses(), tally.note()));
    }

    private static List<Entity> fusesOf(World world) {
        return world.entities().stream()
                .filter(entity -> world.has(entity, Fuse.class))
                .sorted(Comparator.comparingLong(
                        entity -> world.get(entity, Fuse.class).serial()))
                .toList();
    }

    @GameSystem
    static void hear(MessageReader<Echo> echoes, RemovedComponents<Lit> unlit, Local<Integer> runs, Commands commands) {
        runs.set(runs.get() + 1);
        long[] heard = {runs.get()};
        echoes.forEach(echo -> heard[0] += echo.value());
        unlit.forEach(entity -> heard[0] += 1000);
        commands.queue(world -> stir(world, heard[0] + world.resource(Doubled.class).sum % 7));
    }

    @GameSystem
    @Added(Level.class)
    static void equip(Entity self, Commands commands) {
        commands.insert(self, new Wear(0));
    }

    @GameSystem
    @Changed(Lit.class)
    static void notice(Lit lit, Commands commands) {
        commands.queue(world -> stir(world, lit.times()));
    }

    @GameSystem
    static void wear(ReplicaRewindTest_WearMut wear) {
        wear.ticks(wear.ticks() + 1);
    }

    @GameSystem
    static void burn(Entity self, ReplicaRewindTest_FuseMut fuse, Commands commands) {
        fuse.left(fuse.left() - 1);
        if (fuse.left() <= 0) {
            commands.despawn(self);
        }
    }

    @GameSystem
    static void serve(Entity self, Request request, Commands commands) {
        commands.queue(world -> stir(world, request.amount()));
        commands.despawn(self);
    }

    @GameSystem
    @SuppressWarnings("covey:determinism") // Its seed comes with the message.
    static void obey(MessageReader<Order> orders, MessageWriter<Echo> echoes, Commands commands) {
        for (Order order : orders) {
            echoes.send(new Echo(order.seed()));
            commands.queue(world -> act(world, new SplittableRandom(order.seed())));
        }
    }

    @SuppressWarnings("covey:determinism") // Its seed comes with the message.
    private static void act(World world, SplittableRandom random) {
        List<Entity> fuses = fusesOf(world);
        Entity some = fuses.isEmpty() ? HOST : fuses.get(random.nextInt(fuses.size()));
        switch (random.nextInt(9)) {
            case 0, 1 -> world.spawn(new Fuse(random.nextLong(), 1 + random.nextInt(30)));
            case 2, 3 -> world.spawn(new Fuse(random.nextLong(), 1 + random.nextInt(30)), new ChildOf(some));
            case 4 -> world.insert(some, new Lit(random.nextInt(100)));
            case 5 -> world.remove(some, Lit.class);
            case 6 -> world.nextState(Mood.class).set(Mood.values()[random.nextInt(2)]);
            case 7 -> world.resource(TileGrid.class).set(random.nextInt(4), 0, random.nextInt(100));
            default -> world.find(some, ChildOf.class).ifPresent(link -> world.reorder(some, ChildOf.class, 0));
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void afterAnyWrongGuessesItIsWhereItsTwinIs(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Game subject = new Game();
        Game twin = new Game();
        Map<Long, List<Object>> truth = new HashMap<>();
        for (int round = 0; round < 60; round++) {
            long agreed = twin.app.tickCount();
            for (int left = 1 + random.nextInt(WINDOW); left > 0; left--) {
                Consumer<Game> outside = outsideChange(random, twin.app.tickCount());
                outside.accept(subject);
                outside.accept(twin);
                List<Object> orders = orders(random);
                truth.put(twin.app.tickCount() + 1, orders);
                twin.tick(orders);
                subject.tick(random.nextInt(3) == 0 ? orders(random) : orders);
                subject.app.present(0);
            }
            for (int again = 1 + random.nextInt(2); again > 0; again--) {
                subject.rewind(agreed);
                while (subject.app.tickCount() < twin.app.tickCount()) {
                    subject.tick(again > 1 ? orders(random) : truth.get(subject.app.tickCount() + 1));
                }
            }
            assertThat(subject.state()).as("round %d", round).isEqualTo(twin.state());
            subject.app.present(0);
            assertThat(fusesOf(subject.world)).allMatch(fuse -> subject.world.has(fuse, Sprite.class));
            assertThat(subject.sprites).isEqualTo(fusesOf(subject.world).size());
            subject.replica.forgetTicksUpTo(subject.app.tickCount());
            twin.replica.forgetTicksUpTo(twin.app.tickCount());
        }
        assertThat(subject.world.entities().stream().filter(Replica::isLocal))
                .as("slots are reused")
                .allMatch(entity -> entity.key().index() - (1 << 30) < 100);
    }

    @Test
    void aSpawnThatComesAgainKeepsItsIdItsSpriteAndWhatWasHungOnIt() {
        Game game = new Game();
        Consumer<World> spawn = world -> world.spawn(new Fuse(1, 50));
        game.script.put(2L, spawn);
        IntStream.range(0, 3).forEach(tick -> game.tick(List.of()));
        game.app.present(0);
        Entity fuse = fusesOf(game.world).get(0);
        Sprite sprite = game.world.get(fuse, Sprite.class);
        Entity label = game.world.spawn(new Name("label"), new ChildOf(fuse));
        game.tick(List.of());

        game.rewind(0);
        IntStream.range(0, 4).forEach(tick -> game.tick(List.of()));
        game.app.present(0);
        assertThat(game.world.get(fuse, Sprite.class)).isSameAs(sprite);
        assertThat(game.world.children(fuse)).containsExactly(label);
        assertThat(game.dressed).isOne();

        game.script.put(3L, game.script.remove(2L));
        game.rewind(0);
        IntStream.range(0, 4).forEach(tick -> game.tick(List.of()));
        game.app.present(0);
        assertThat(game.world.get(fusesOf(game.world).get(0), Sprite.class)).isSameAs(sprite);
        assertThat(game.dressed).isOne();

        game.script.clear();
        game.rewind(0);
        IntStream.range(0, 4).forEach(tick -> game.tick(List.of()));
        assertThat(game.sprites).isZero();
        assertThat(game.world.entities()).containsExactly(HOST);
    }

    @Test
    void whatWasSpawnedBetweenTicksStaysAndIsNotAdvancedTwice() {
        Game game = new Game();
        IntStream.range(0, 3).forEach(tick -> game.tick(List.of()));
        Entity fuse = game.world.spawn(new Fuse(1, 50));
        game.tick(List.of());
        game.rewind(0);
        IntStream.range(0, 4).forEach(tick -> game.tick(List.of()));
        assertThat(game.world.get(fuse, Fuse.class).left()).isEqualTo(49);
        assertThat(game.world.resource(Tally.class).fuses()).isOne();
    }

    @GameSystem
    static void hoard(ResMut<Plain> plain) {}

    @GameSystem
    static void peek(Res<Plain> plain) {}

    @Test
    void aPlainResourceIsRefusedByNameOnlyIfTheSimulationCanChangeIt() {
        Game game = new Game();
        game.app.insertResource(new Plain()).addSystems(Schedules.FIXED_UPDATE, ReplicaRewindTestSystems.peek());
        game.tick(List.of());
        game.world.insertResource(new Plain());
        game.replica.requireRewindable();

        Game hoarder = new Game();
        hoarder.app.insertResource(new Plain()).addSystems(Schedules.FIXED_UPDATE, ReplicaRewindTestSystems.hoard());
        assertThatThrownBy(hoarder.replica::requireRewindable)
                .isInstanceOf(HiddenStateException.class)
                .hasMessageContainingAll("hoard", "Plain", "cannot rewind");
    }

    private static List<Object> orders(SplittableRandom random) {
        return IntStream.range(0, random.nextInt(4))
                .<Object>mapToObj(each -> new Order(random.nextInt(1 << 20)))
                .toList();
    }

    private static Consumer<Game> outsideChange(SplittableRandom random, long tick) {
        int number = random.nextInt(100);
        return switch (random.nextInt(12)) {
            case 0 -> game -> game.world.insertResource(new Gain(1 + number));
            case 1 -> game -> game.world.spawn(new Request(number));
            case 2 -> game -> game.world.nextState(Page.class).set(Page.values()[number % 2]);
            case 3 -> game -> game.replica.dictateState(Weather.class, Weather.values()[number % 2], number > 70);
            case 4 -> game -> game.replica.spawn(Entity.of(new SlotKey((int) tick + 1, 0)), new Level(number));
            case 5 -> game -> game.world.insert(HOST, new Wear((int) -tick * 1000 - 1));
            case 6 ->
                game -> {
                    Tally tally = game.world.resource(Tally.class);
                    game.world.insertResource(new Tally(tally.sum(), tally.fuses(), tick));
                };
            default -> game -> {};
        };
    }

    static final class Game {
        final App app = new App().threads(1);
        final World world = app.world();
        final Replica replica = app.pluginAccess().becomeReplica(Set.of(World.handleOf(Level.class)), Mine.class);
        final Map<Long, Consumer<World>> script = new HashMap<>();
        int sprites;
        int dressed;

        Game() {
            SystemConfig derive = Systems.exclusive(
                    "derive",
                    all -> all.resource(Doubled.class).sum =
                            2 * all.resource(Tally.class).sum());
            app.insertResource(new Tally(0, 0, 0))
                    .insertResource(new Gain(1))
                    .insertResource(new Doubled())
                    .insertResource(new TileGrid(4, 1))
                    .initState(Mood.CALM)
                    .initState(Weather.DRY)
                    .initState(Page.MAP)
                    .addSystems(Schedules.onEnter(Page.BAG), Systems.exclusive("open", all -> stir(all, 11)))
                    .onAdd(Fuse.class, (all, entity, fuse) -> count(1))
                    .onRemove(Fuse.class, (all, entity, fuse) -> count(-1))
                    .onDiscard(Sprite.class, sprite -> sprites--)
                    .addSystems(Schedules.onEnter(Mood.ANGRY), Systems.exclusive("rage", all -> stir(all, 5)))
                    .addSystems(Schedules.onEnter(Weather.WET), Systems.exclusive("rain", all -> stir(all, 7)))
                    .addSystems(
                            Schedules.FIXED_UPDATE,
                            Systems.chain(
                                    ReplicaRewindTestSystems.hear(),
                                    ReplicaRewindTestSystems.notice(),
                                    Systems.exclusive("regain", all -> stir(all, 3))
                                            .runIf(Conditions.resourceChanged(Gain.class)),
                                    ReplicaRewindTestSystems.equip(),
                                    ReplicaRewindTestSystems.wear(),
                                    ReplicaRewindTestSystems.burn(),
                                    ReplicaRewindTestSystems.serve(),
                                    ReplicaRewindTestSystems.obey(),
                                    Systems.exclusive("script", this::followScript)))
                    .addSystems(Schedules.FIXED_LAST, derive)
                    .addSystems(Schedules.RESTORED, derive)
                    .addSystems(Schedules.UPDATE, ReplicaRewindTest_GameSystems.dress(this));
            replica.spawn(HOST, new Level(0));
        }

        @GameSystem
        @Added(Fuse.class)
        void dress(Entity self, Commands commands) {
            sprites++;
            dressed++;
            commands.insert(self, new Sprite());
        }

        void tick(List<Object> messages) {
            replica.tickRewindably(new TickInput(messages, List.of(), false));
        }

        void rewind(long tick) {
            replica.rewind(tick, () -> {}, () -> {});
        }

        /** Returns all of it, with a fuse's serial for its id. */
        Map<String, Object> state() {
            Map<String, Object> state = new TreeMap<>();
            for (Entity entity : world.entities()) {
                List<Object> values = new ArrayList<>(world.componentsOf(entity));
                values.removeIf(value -> value instanceof Sprite || value instanceof ChildOf);
                world.children(entity).forEach(child -> values.add(nameOf(child)));
                state.put(nameOf(entity), values);
            }
            state.put("tally", world.resource(Tally.class));
            state.put(
                    "states",
                    List.of(
                            world.state(Mood.class).get(),
                            world.state(Weather.class).get()));
            state.put(
                    "tiles",
                    IntStream.range(0, 4)
                            .mapToObj(x -> world.resource(TileGrid.class).get(x, 0))
                            .toList());
            return state;
        }

        private String nameOf(Entity entity) {
            return world.find(entity, Fuse.class)
                    .map(fuse -> "fuse " + fuse.serial())
                    .orElse(entity.toString());
        }

        private void followScript(World all) {
            script.getOrDefault(all.resource(FixedTime.class).tick(), none -> {})
                    .accept(all);
        }

        private void count(int change) {
            Tally tally = world.resource(Tally.class);
            world.insertResource(new Tally(tally.sum(), tally.fuses() + change, tally.note()));
        }
    }
}
