package dev.covey.bench;

import dev.covey.bench.contender.Contender;
import dev.covey.rng.Rng;
import dev.covey.rng.WyRand;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Seeded batches of different entity numbers, so that every contender gets the same work. */
final class Picks {
    private static final int BATCHES = 50;

    private final int[][] batches = new int[BATCHES][];
    private int next;

    Picks(int entities, int batchSize) {
        WyRand random = new WyRand(7);
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(0, entities).boxed().toList());
        for (int i = 0; i < BATCHES; i++) {
            batches[i] = draw(random, numbers, batchSize);
        }
    }

    /** Despawns and respawns half a million random entities. */
    static void churn(Contender contender, int entities, int batchSize) {
        WyRand random = new WyRand(11);
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(0, entities).boxed().toList());
        for (int done = 0; done < 500_000; done += batchSize) {
            contender.respawn(draw(random, numbers, batchSize));
        }
    }

    int[] next() {
        next = (next + 1) % BATCHES;
        return batches[next];
    }

    private static int[] draw(Rng random, List<Integer> numbers, int count) {
        random.partialShuffle(numbers, count);
        return numbers.subList(numbers.size() - count, numbers.size()).stream()
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
