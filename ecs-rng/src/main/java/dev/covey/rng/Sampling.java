package dev.covey.rng;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Picks from lists and shuffles them. */
final class Sampling {
    // Rejection takes one over this many tries on average, which is already seconds.
    private static final double MIN_MEAN_PROBABILITY = 1e-9;

    private Sampling() {}

    /** Returns an index from 0 to {@code highest}. */
    static int index(Rng rng, int highest) {
        return (int) Uniform.below(rng, highest + 1L);
    }

    static <T> List<T> reservoir(Rng rng, List<T> items, int count) {
        List<T> chosen = new ArrayList<>(items.subList(0, Math.min(items.size(), requireCount(count))));
        for (int i = count; i < items.size(); i++) {
            int place = index(rng, i);
            if (place < count) {
                chosen.set(place, items.get(i));
            }
        }
        return chosen;
    }

    static int byRejection(Rng rng, double[] probabilities) {
        double sum = 0;
        for (double probability : probabilities) {
            Uniform.requireProbability(probability);
            sum += probability;
        }
        if (sum < MIN_MEAN_PROBABILITY * probabilities.length) {
            throw new IllegalArgumentException(
                    "The probabilities are all zero or nearly so: mean=" + sum / probabilities.length + " minimum="
                            + MIN_MEAN_PROBABILITY + ". For small weights use weightedChoice.");
        }
        while (true) {
            int candidate = index(rng, probabilities.length - 1);
            if (rng.chance(probabilities[candidate])) {
                return candidate;
            }
        }
    }

    static int byShare(Rng rng, double[] weights) {
        double largest = 0;
        for (double weight : weights) {
            if (!(weight >= 0 && Double.isFinite(weight))) {
                throw new IllegalArgumentException("weight=" + weight + " is not a finite number from 0 up");
            }
            largest = Math.max(largest, weight);
        }
        if (largest == 0) {
            throw new IllegalArgumentException("The weights are all zero, so nothing can be chosen.");
        }
        if (weights.length == 1) {
            return 0;
        }
        // Relative to the largest, so that the sum cannot overflow.
        double sum = 0;
        for (double weight : weights) {
            sum += weight / largest;
        }
        double rest = rng.nextDouble() * sum;
        int chosen = 0;
        for (int i = 0; i < weights.length && rest >= 0; i++) {
            chosen = weights[i] > 0 ? i : chosen;
            rest -= weights[i] / largest;
        }
        return chosen;
    }

    /** Returns the lowest position that a partial shuffle draws for. */
    static int firstShuffled(List<?> items, int count) {
        return Math.max(items.size() - requireCount(count), 1);
    }

    /** Shuffles upwards, reading one draw as a number whose digits have the bases i + 1, i + 2 and so on. */
    static void frugalShuffle(Rng rng, List<?> items, int count) {
        long digits = 0;
        int digitsLeft = 0;
        for (int i = firstShuffled(items, count); i < items.size(); i++) {
            if (digitsLeft == 0) {
                long bound = 1;
                while (Uniform.unsignedMultiplyHigh(bound, i + 1L + digitsLeft) == 0) {
                    bound *= i + 1L + digitsLeft++;
                }
                digits = Uniform.below(rng, bound);
            }
            Collections.swap(items, i, (int) Long.remainderUnsigned(digits, i + 1L));
            digits = Long.divideUnsigned(digits, i + 1L);
            digitsLeft--;
        }
    }

    private static int requireCount(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("count=" + count + " is negative");
        }
        return count;
    }
}
