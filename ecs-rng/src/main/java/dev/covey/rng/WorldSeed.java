package dev.covey.rng;

import dev.covey.ecs.Resource;

/**
 * The seed of the world's fast generator. It makes generators for things that appear in any order, such as map chunks:
 * the same keys always give the same stream, and neighbouring keys unrelated ones. It is only read, so split systems can use it.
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
        long bits = input + 0x9e3779b97f4a7c15L;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }
}
