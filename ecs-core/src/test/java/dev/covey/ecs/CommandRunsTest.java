package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.SystemFailedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Like commands are applied together. A twin that makes the same changes one by one must not be able to tell. */
class CommandRunsTest {
    @Component
    record Wide(boolean a, byte b, short c, char d, int e, long f, float g, double h, String i) {
        static Wide of(int n) {
            return new Wide(n % 2 == 0, (byte) n, (short) n, (char) n, n, n, n, n, "#" + n);
        }
    }

    @Component
    record Effect(int left) {}

    @Component
    record Tag() {}

    @Component(sparse = true)
    record Mark(int number) {}

    @Component
    record Hooked(int number) {}

    @Component
    record Aims(Entity at) {}

    private static final List<Class<?>> TYPES =
            List.of(Wide.class, Effect.class, Tag.class, Mark.class, Hooked.class, ChildOf.class);

    @Property(tries = 60, seed = "16")
    void runsOfCommandsGiveWhatSingleChangesGive(@ForAll long seed) {
        Random random = new Random(seed);
        Game queued = new Game();
        Game direct = new Game();
        for (int tick = 0; tick < 25; tick++) {
            List<Entity> known = new ArrayList<>(queued.app.world().entities());
            for (int run = random.nextInt(4); run >= 0; run--) {
                int kind = known.isEmpty() ? 0 : random.nextInt(5);
                int type = random.nextInt(5);
                for (int i = random.nextInt(40); i >= 0; i--) {
                    type = random.nextInt(15) == 0 ? random.nextInt(5) : type;
                    Entity entity = known.isEmpty() ? Entity.NONE : known.get(random.nextInt(known.size()));
                    add(kind, entity, type, random.nextInt(1000), queued, direct);
                }
            }
            queued.app.tick();
            direct.app.tick();
            assertThat(queued.app.world().entities())
                    .isEqualTo(direct.app.world().entities());
            assertThat(queued.seen).isEqualTo(direct.seen);
            assertThat(queued.app.digest()).isEqualTo(direct.app.digest());
        }
    }

    @Test
    void aRefusedValueInARunLeavesEveryEntityWithItsOwnValues() {
        Game game = new Game();
        World world = game.app.world();
        List<Entity> entities = world.spawnBatch(10, Wide::of);
        Entity ghost = world.spawn(new TransientEntity());
        for (int i = 0; i < 10; i++) {
            Entity self = entities.get(i);
            Aims aims = new Aims(i == 6 ? ghost : self);
            game.commands.add(commands -> commands.insert(self, aims));
        }
        assertThatThrownBy(game.app::tick)
                .isInstanceOf(SystemFailedException.class)
                .hasMessageContaining("is transient");
        for (int i = 0; i < 10; i++) {
            assertThat(world.get(entities.get(i), Wide.class)).isEqualTo(Wide.of(i));
            assertThat(world.has(entities.get(i), Aims.class)).isEqualTo(i < 6);
        }
    }

    @Test
    void aRefusedValueInARunOfSpawnsLeavesThoseBeforeIt() {
        Game game = new Game();
        Entity ghost = game.app.world().spawn(new TransientEntity());
        for (int i = 0; i < 10; i++) {
            Object[] values = {new Effect(i), new Aims(i == 6 ? ghost : Entity.NONE)};
            game.commands.add(commands -> commands.spawn(values));
        }
        assertThatThrownBy(game.app::tick).hasMessageContaining("is transient");
        World world = game.app.world();
        assertThat(world.entities())
                .filteredOn(entity -> world.has(entity, Effect.class))
                .extracting(entity -> world.get(entity, Effect.class).left())
                .containsExactly(0, 1, 2, 3, 4, 5);
    }

    private static void add(int kind, Entity entity, int type, int number, Game queued, Game direct) {
        Object value = List.of(Wide.of(number), new Effect(number), new Tag(), new Mark(number), new Hooked(number))
                .get(type);
        Object[] spawned = type == 0 ? new Object[] {value} : new Object[] {Wide.of(number), value};
        switch (kind) {
            case 0 -> {
                queued.commands.add(commands -> commands.spawn(spawned));
                direct.changes.add(world -> world.spawn(spawned));
            }
            case 1 -> {
                queued.commands.add(commands -> commands.insert(entity, value));
                direct.changes.add(world -> {
                    if (world.isAlive(entity)) {
                        world.insert(entity, value);
                    }
                });
            }
            case 2 -> {
                queued.commands.add(commands -> commands.remove(entity, TYPES.get(type)));
                direct.changes.add(world -> world.remove(entity, TYPES.get(type)));
            }
            case 3 -> {
                queued.commands.add(commands -> commands.despawn(entity));
                direct.changes.add(world -> world.despawn(entity));
            }
            default -> {
                queued.commands.add(commands -> commands.spawn(value, new ChildOf(entity)));
                direct.changes.add(world -> {
                    if (world.isAlive(entity)) {
                        world.spawn(value, new ChildOf(entity));
                    }
                });
            }
        }
    }

    static final class Game {
        final App app = new App();
        final List<Consumer<Commands>> commands = new ArrayList<>();
        final List<Consumer<World>> changes = new ArrayList<>();
        final List<String> seen = new ArrayList<>();

        Game() {
            app.addSystems(
                    Schedules.FIXED_UPDATE,
                    Systems.chain(
                            CommandRunsTest_GameSystems.queue(this),
                            CommandRunsTest_GameSystems.change(this),
                            CommandRunsTest_GameSystems.changed(this),
                            CommandRunsTest_GameSystems.added(this)));
            app.onRemove(Hooked.class, (world, entity, value) -> seen.add("lost " + world.componentsOf(entity)));
        }

        @GameSystem
        void queue(Commands queue) {
            commands.forEach(command -> command.accept(queue));
            commands.clear();
        }

        @GameSystem
        void change(World world) {
            changes.forEach(change -> change.accept(world));
            changes.clear();
        }

        @GameSystem
        @Changed(Wide.class)
        void changed(Entity self, Wide wide) {
            seen.add("changed " + self + wide);
        }

        @GameSystem
        @Added(Effect.class)
        void added(Entity self, Effect effect) {
            seen.add("added " + self + effect);
        }
    }
}
