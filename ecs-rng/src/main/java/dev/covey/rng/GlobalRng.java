package dev.covey.rng;

import dev.covey.ecs.Resource;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Handwritten;
import dev.covey.ecs.spi.TypeBinding;
import org.jspecify.annotations.Nullable;

/**
 * The world's {@link WyRand}, mostly for seeding entities. As a system parameter it counts as a write, so such a system
 * runs on one thread. {@code world.resource} returns a copy: insert it again to keep what was drawn.
 */
@Resource
@Handwritten
public final class GlobalRng extends WyRandView<GlobalRng> {
    static final TypeBinding<GlobalRng> BINDING = binding(GlobalRng.class, Trait.RESOURCE, GlobalRng::new);

    private GlobalRng(@Nullable States<GlobalRng> column, long state) {
        super(column, state);
    }

    /** Returns a generator with the stream of {@code new WyRand(seed)}. */
    public static GlobalRng seeded(long seed) {
        return new GlobalRng(null, WyRand.stateOf(seed));
    }
}
