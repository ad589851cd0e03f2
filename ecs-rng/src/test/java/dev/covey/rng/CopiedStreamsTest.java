package dev.covey.rng;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.covey.ecs.App;
import dev.covey.ecs.Bundle;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.With;
import dev.covey.ecs.World;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.ecs.save.Scene;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CopiedStreamsTest {
    private static final int COPIES = 5;
    private static final Dice DICE =
            new Dice(RngComponent.seeded(3), ChaChaRngComponent.seeded(new byte[ChaCha8.SEED_BYTES]));

    static Stream<Named<BiConsumer<World, Entity>>> waysToCopy() {
        return Stream.of(
                Named.of("clone", (world, original) -> repeat(() -> world.cloneEntity(original))),
                Named.of("batch", (world, original) -> world.spawnBatch(COPIES, DICE)),
                Named.of("queued batch", (world, original) -> world.commands().spawnBatch(COPIES, number -> DICE)),
                Named.of("insertAll", (world, original) -> {
                    world.spawnBatch(COPIES, new Blank());
                    world.insertAll(world.query(Blanks.class), DICE);
                }),
                Named.of("scene", (world, original) -> {
                    Scene prefab = Scene.of(world, List.of(original));
                    repeat(() -> prefab.spawn(world));
                }),
                Named.of("required in a batch", (world, original) -> world.spawnBatch(COPIES, new Goblin())),
                Named.of(
                        "required by an insert",
                        (world, original) -> repeat(() -> world.commands().insert(world.spawn(), new Goblin()))));
    }

    @ParameterizedTest
    @MethodSource("waysToCopy")
    void eachCopyHasItsOwnStreamsAndTheOriginalKeepsItsOwn(BiConsumer<World, Entity> copy) {
        List<List<Long>> rollsByRun = new ArrayList<>();
        // A hook takes the engine off its paths for whole columns.
        for (boolean hooked : new boolean[] {false, true}) {
            App app = game();
            List<RngComponent> seenByHook = new ArrayList<>();
            if (hooked) {
                app.onAdd(RngComponent.class, (world, entity, rng) -> seenByHook.add(rng));
            }
            World world = app.world();
            Entity original = world.spawn(DICE);
            copy.accept(world, original);
            world.flush();

            List<Long> rolls = world.entities().stream()
                    .sorted()
                    .flatMap(entity -> Stream.of(
                            world.get(entity, RngComponent.class).nextLong(),
                            world.get(entity, ChaChaRngComponent.class).nextLong()))
                    .toList();
            assertThat(rolls).hasSize(2 * (COPIES + 1));
            // A function's first result is a spawn like any other, and keeps the stream that it was given.
            assertThat(rolls.subList(2, rolls.size())).doesNotHaveDuplicates();
            assertThat(rolls.subList(4, rolls.size())).doesNotContainAnyElementsOf(rolls.subList(0, 2));
            assertThat(world.componentsOf(original)).containsExactlyInAnyOrder(DICE.fast(), DICE.secure());
            assertThat(seenByHook.stream().skip(1)).doesNotHaveDuplicates().hasSize(hooked ? COPIES : 0);
            rollsByRun.add(rolls);
        }
        assertThat(rollsByRun.get(0)).isEqualTo(rollsByRun.get(1));
    }

    @ParameterizedTest
    @MethodSource("waysToCopy")
    void copiesAreTheSameAfterARollbackOrLoad(BiConsumer<World, Entity> copy) {
        assertThatCode(() -> DeterminismCheck.of(seed -> game().addSystems(
                                        Schedules.FIXED_UPDATE,
                                        Systems.exclusive("copy", world -> copy.accept(world, world.spawn(DICE)))))
                        .ticks(6)
                        .verify())
                .doesNotThrowAnyException();
    }

    // Saves and replays depend on these.
    @Test
    void theStreamsOfCopiesNeverChange() {
        World world = new App().world();
        Entity clone = world.cloneEntity(world.spawn(DICE));
        assertThat(world.get(clone, RngComponent.class).nextLong()).isEqualTo(0xc842a4632e02993L);
        assertThat(world.get(clone, ChaChaRngComponent.class))
                .isEqualTo(ChaChaRngComponent.seeded(HexFormat.of()
                        .parseHex("5bb210cb156948e27cfccc23d83c9c3bc5321fb35a0b36aed0428ad683cb8d0759e5e9c041513e0d")));
    }

    @Test
    void neighbouringSeedsAndNeighbouringCopiesAreUnrelated() {
        World world = new App().world();
        List<Entity> copies = world.spawnBatch(50_000, RngComponent.seeded(0));
        assertThat(correlation(seed -> RngComponent.seeded(seed).nextDouble())).isLessThan(0.02);
        assertThat(correlation(i -> world.get(copies.get(i), RngComponent.class).nextDouble()))
                .isLessThan(0.02);
        assertThat(correlation(seed -> RngComponent.copyOf(new WyRand(seed)).nextDouble()))
                .isGreaterThan(0.2);
    }

    private static double correlation(IntToDoubleFunction firstRoll) {
        double[] rolls = IntStream.range(0, 50_000).mapToDouble(firstRoll).toArray();
        return Math.abs(12
                * IntStream.range(1, rolls.length)
                        .mapToDouble(i -> (rolls[i] - 0.5) * (rolls[i - 1] - 0.5))
                        .average()
                        .orElseThrow());
    }

    private static App game() {
        return new App().registerRequired(Goblin.class, DICE.fast()).registerRequired(Goblin.class, DICE.secure());
    }

    private static void repeat(Runnable copy) {
        IntStream.range(0, COPIES).forEach(unused -> copy.run());
    }

    @Bundle
    record Dice(RngComponent fast, ChaChaRngComponent secure) {}

    @Component
    record Goblin() {}

    @Component
    record Blank() {}

    @QueryData
    @With(Blank.class)
    interface Blanks {
        Entity entity();
    }
}
