package dev.covey.probe.page;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.net.Replicated;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngPlugin;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.eclipse.collections.api.factory.primitive.IntLists;
import org.eclipse.collections.api.list.primitive.ImmutableIntList;

/** A game with the types of fields that the probe lacks. */
final class Village {
    enum Skill {
        MINING,
        COOKING
    }

    @Input
    record Pad(int push) {}

    @Component
    @Replicated
    record Cart(float x) {}

    @Component
    record Settler(UUID id, Optional<Entity> friend, EnumSet<Skill> skills, Duration sleep, Instant born, BitSet seen) {}

    @Component
    record Purse(BigInteger coins, BigDecimal rate, TreeMap<String, Double> debts, ImmutableIntList dice, Set<Float> odds) {}

    @QueryData
    interface Carts {
        Cart cart();
    }

    private Village() {}

    static App carts() {
        return new App().addSystems(Schedules.FIXED_UPDATE, VillageSystems.push());
    }

    static App create() {
        return carts().addPlugins(RngPlugin.seeded(4))
                .insertResource(new TileGrid(70, 9))
                .addSystems(Schedules.FIXED_UPDATE, VillageSystems.settle());
    }

    @GameSystem
    static void push(Village_CartMut cart, Inputs<Pad> pads) {
        for (int player = 0; player < 2; player++) {
            cart.x((cart.x() + pads.of(player).push() * 0.3f) % 7.1f);
        }
    }

    @GameSystem
    static void settle(GlobalRng rng, FixedTime time, ResMut<TileGrid> grid, Commands commands) {
        long roll = rng.nextLong();
        grid.get().set(rng.intBetween(0, 69), rng.intBetween(0, 8), (int) time.tick());
        commands.spawn(
                new Cart(rng.nextFloat()),
                new Settler(
                        new UUID(roll, ~roll),
                        Optional.empty(),
                        EnumSet.of(roll < 0 ? Skill.MINING : Skill.COOKING),
                        Duration.ofNanos(roll),
                        Instant.ofEpochSecond(roll >> 30, 5),
                        BitSet.valueOf(new long[] {roll})),
                new Purse(
                        BigInteger.valueOf(roll).pow(3),
                        BigDecimal.valueOf(roll, 4),
                        new TreeMap<>(Map.of("b", -0.0, "a", 0.25)),
                        IntLists.immutable.of((int) roll, 2),
                        Set.of(Float.NaN, -0f, 0f, 1.5f)));
    }
}
