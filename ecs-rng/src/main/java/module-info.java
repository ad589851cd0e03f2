/** Seedable WyRand and ChaCha8 generators, as components and resources. */
module dev.covey.rng {
    requires transitive dev.covey.ecs;

    exports dev.covey.rng;
}
