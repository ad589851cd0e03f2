package dev.covey.rng;

import dev.covey.ecs.Resource;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Handwritten;
import dev.covey.ecs.spi.TypeHandle;
import org.jspecify.annotations.Nullable;

/**
 * The world's {@link WyRand}, mostly for seeding entities. As a system parameter it counts as a write, so such a system
 * runs on one thread. {@code world.resource} returns a copy: insert it again to keep what was drawn.
 *
 * <pre>{@code
 * @GameSystem
 * static void hatch(Commands commands, GlobalRng rng) {
 *     commands.spawn(new Position(rng.intBetween(0, 99), 0), RngComponent.from(rng));
 * }
 * }</pre>
 */
@Resource
@Handwritten
public final class GlobalRng extends WyRandView<GlobalRng> {
    static final TypeHandle<GlobalRng> HANDLE =
            handle("dev.covey.rng.GlobalRng", GlobalRng.class, Trait.RESOURCE, GlobalRng::new);

    private GlobalRng(@Nullable States<GlobalRng> column, long state) {
        super(column, state);
    }

    /** Returns a generator whose seed is drawn from another, such as {@code worldSeed.derive(level)}. */
    public static GlobalRng from(Rng source) {
        return seeded(source.nextLong());
    }

    /** Returns what {@link RngPlugin#seeded(long)} inserts: the stream of {@code new WyRand(seed)}. For numbered levels, use {@link #from}. */
    public static GlobalRng seeded(long seed) {
        return new GlobalRng(null, WyRand.stateOf(seed));
    }
}
