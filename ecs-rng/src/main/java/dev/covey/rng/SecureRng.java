package dev.covey.rng;

import java.util.List;

/** A generator whose future values cannot be told from its past ones, provided that its seed is secret. */
public interface SecureRng extends Rng {
    /** Does what {@link Rng#partialShuffle} promises, and takes several positions from one draw because draws are dear. */
    @Override
    default void partialShuffle(List<?> items, int count) {
        Sampling.frugalShuffle(this, items, count);
    }
}
