package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;
import dev.covey.ecs.World;
import dev.covey.net.Replicated;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;

/**
 * The rows about the JDK's types as fields, enum components and edits of one element. What a pantry holds follows from how often it was
 * restocked, so a plain model in the JDK's own collections can say what it must be, wherever it has been copied or sent.
 */
@SuppressWarnings("NonApiType") // The classes are what is tested.
final class Pantry implements Plugin {
    private static final int SHELF = 45;
    private static final List<String> MODEL = new ArrayList<>();
    private static Stores latest = Stores.empty();

    @Override
    public void build(App app) {
        app.addSystems(Schedules.FIXED_UPDATE, PantrySystems.furnish(), PantrySystems.restock());
    }

    /** Spawns one that names another entity. */
    static Entity build(World server, Entity owner) {
        return server.spawn(Stores.empty(), Taste.SWEET, Seal.WAX, new Deed(Optional.of(owner)));
    }

    /** Call it once the server has stood still for a while. */
    static void checkIsMirrored(World server, World client, Entity pantry) {
        assertThat(server.get(pantry, Stores.class).step()).isPositive();
        assertThat(client.componentsOf(pantry)).containsAll(server.componentsOf(pantry));
    }

    static void audit(World world) {
        world.entities().forEach(entity -> audit(world, entity));
    }

    static void audit(World world, Entity entity) {
        world.find(entity, Stores.class).ifPresent(stores -> {
            assertThat(stores).hasToString(model(stores.step()));
            assertThat(world.get(entity, Taste.class)).isEqualTo(Taste.at(stores.step()));
            // It is a copy, so a later audit must not find this.
            stores.opened().set(999);
            stores.recent().clear();
        });
    }

    @GameSystem
    @With(Colony.Life.class)
    @Without(Stores.class)
    static void furnish(Entity self, Commands commands) {
        commands.insert(self, Stores.empty(), Taste.SWEET);
    }

    @GameSystem
    static void restock(Pantry_StoresMut stores, Pantry_TasteMut taste) {
        int step = stores.step() + 1;
        stores.step(step);
        taste.set(Taste.at(step));
        stores.addToJars(new Label<>(step, Duration.ofMillis(step)));
        if (step > SHELF) {
            stores.removeFromJarsAt(step % SHELF);
        }
        stores.removeFromRecent(step * 7 % 10);
        stores.addToRecent(step * 7 % 10);
        stores.putInPrices(Taste.at(step), BigDecimal.valueOf(step, 2));
        stores.putInBatches(new UUID(0, step % 5), Instant.ofEpochSecond(step));
        if (!stores.removeFromTasted(Taste.at(step))) {
            stores.addToTasted(Taste.at(step));
        }
        stores.opened().flip(step * 11 % 100);
        stores.debt(debtAt(step));
    }

    private static synchronized String model(int step) {
        while (MODEL.size() <= step) {
            MODEL.add(latest.toString());
            latest = restocked(latest);
        }
        return MODEL.get(step);
    }

    private static Stores restocked(Stores old) {
        int step = old.step() + 1;
        old.jars().add(new Label<>(step, Duration.ofMillis(step)));
        if (step > SHELF) {
            old.jars().remove(step % SHELF);
        }
        old.recent().remove(step * 7 % 10);
        old.recent().add(step * 7 % 10);
        old.prices().put(Taste.at(step), BigDecimal.valueOf(step, 2));
        old.batches().put(new UUID(0, step % 5), Instant.ofEpochSecond(step));
        if (!old.tasted().remove(Taste.at(step))) {
            old.tasted().add(Taste.at(step));
        }
        old.opened().flip(step * 11 % 100);
        return new Stores(
                step, old.jars(), old.recent(), old.prices(), old.batches(), old.tasted(), old.opened(), debtAt(step));
    }

    private static Optional<BigInteger> debtAt(int step) {
        return step % 4 == 0 ? Optional.empty() : Optional.of(BigInteger.TEN.pow(step % 30));
    }

    @Component
    @Replicated
    enum Taste {
        SWEET,
        SOUR {
            @Override
            public String toString() {
                return "sour";
            }
        },
        SALTY;

        static Taste at(int step) {
            return values()[step % values().length];
        }
    }

    /** It is replicated by a call, and not by an annotation. */
    @Component
    enum Seal {
        CORK,
        WAX
    }

    record Label<A, B>(A number, B keeps) {}

    @Component
    @Replicated
    record Deed(Optional<Entity> owner) {}

    @Component
    @Replicated
    record Stores(
            int step,
            List<Label<Integer, Duration>> jars,
            LinkedHashSet<Integer> recent,
            EnumMap<Taste, BigDecimal> prices,
            SortedMap<UUID, Instant> batches,
            EnumSet<Taste> tasted,
            BitSet opened,
            Optional<BigInteger> debt) {
        static Stores empty() {
            return new Stores(
                    0,
                    new ArrayList<>(),
                    new LinkedHashSet<>(),
                    new EnumMap<>(Taste.class),
                    new TreeMap<>(),
                    EnumSet.noneOf(Taste.class),
                    new BitSet(),
                    Optional.empty());
        }
    }
}
