package dev.covey.bench.game;

import com.artemis.WorldConfigurationBuilder;
import dev.covey.ecs.App;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** Ten species, each with five systems and ten component types of its own, in one world. */
public final class Game {
    public static final int SPECIES = 10;

    private final Runnable tick;
    private final List<LongSupplier> checksums;

    private Game(Runnable tick, List<LongSupplier> checksums) {
        this.tick = tick;
        this.checksums = checksums;
    }

    public static Game named(String name, int entities) {
        return switch (name) {
            case "covey" -> covey(entities / SPECIES);
            case "artemis" -> artemis(entities / SPECIES);
            default -> throw new IllegalArgumentException("contender=" + name);
        };
    }

    public void tick() {
        tick.run();
    }

    /** Returns a number that every system has had a part in. */
    public long checksum() {
        return checksums.stream().mapToLong(LongSupplier::getAsLong).sum();
    }

    private static Game covey(int creatures) {
        App app = new App().threads(1);
        return new Game(
                app::tick,
                copies("CoveySpecies", InCovey.class).stream()
                        .map(species -> species.settle(app, creatures))
                        .toList());
    }

    private static Game artemis(int creatures) {
        WorldConfigurationBuilder systems = new WorldConfigurationBuilder();
        List<InArtemis> all = copies("ArtemisSpecies", InArtemis.class);
        all.forEach(species -> species.addSystems(systems));
        com.artemis.World world = new com.artemis.World(systems.build());
        return new Game(
                world::process,
                all.stream().map(species -> species.settle(world, creatures)).toList());
    }

    private static <T> List<T> copies(String simpleName, Class<T> type) {
        return IntStream.range(0, SPECIES)
                .mapToObj(number -> type.cast(new SpeciesLoader(number).instantiate(simpleName)))
                .toList();
    }

    public interface InCovey {
        /** Adds the systems and the creatures, and returns their checksum. */
        LongSupplier settle(App app, int creatures);
    }

    public interface InArtemis {
        void addSystems(WorldConfigurationBuilder systems);

        /** Adds the creatures, and returns their checksum. */
        LongSupplier settle(com.artemis.World world, int creatures);
    }
}
