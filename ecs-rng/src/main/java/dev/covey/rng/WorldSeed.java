package dev.covey.rng;

import dev.covey.ecs.Resource;
import dev.covey.ecs.codec.SplitMix;

/**
 * The seed of the world's fast generator. It makes generators for things that appear in any order, such as map chunks:
 * the same keys always give the same stream, and neighbouring keys unrelated ones. It is only read, so split systems can use it.
 *
 * <pre>{@code
 * WorldSeed seed = app.world().resource(WorldSeed.class);
 * int trees = seed.derive(3, -2).intBetween(0, 99); // Always the same for the map's cell 3, -2.
 * }</pre>
 *
 * @param value the seed
 */
@Resource(mutable = false)
public record WorldSeed(long value) {
    /** Returns the generator for these keys, whose order and number matter. */
    public WyRand derive(long... keys) {
        long state = mix(value);
        for (long key : keys) {
            state = mix(state ^ mix(key)) + state;
        }
        return WyRand.withState(mix(state));
    }

    // The output function of SplitMix64.
    private static long mix(long input) {
        return SplitMix.mix(input + SplitMix.GAMMA);
    }
}
