package dev.covey.net.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.internal.patch.PatchBudget;
import dev.covey.net.internal.patch.SuffixSort;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SuffixSortTest {
    @Property(tries = 600)
    void agreesWithANaiveSort(
            @ForAll long seed, @ForAll @IntRange(max = 600) int length, @ForAll @IntRange(max = 8) int bits) {
        check(Samples.noise(new Random(seed), length, 1 << bits));
    }

    @Test
    void sortsEveryShortTextOfTwoSymbols() {
        for (int text = 1; text < 1 << 13; text++) {
            check(Integer.toBinaryString(text).substring(1).getBytes(StandardCharsets.US_ASCII));
        }
    }

    @Test
    void sortsAFibonacciWordWhichRecursesDeepest() {
        String shorter = "a";
        String word = "ab";
        while (word.length() < 10_000) {
            String longer = word + shorter;
            shorter = word;
            word = longer;
        }
        assertThat(check(word.getBytes(StandardCharsets.US_ASCII))).isGreaterThan(word.length() * 3L / 2);
    }

    @Test
    void noiseNeedsOneLevelUnlessItHasALongRepeat() {
        byte[] text = Samples.noise(new Random(1), 20_000, 16);
        assertThat(check(text)).isEqualTo(text.length);
        System.arraycopy(text, 0, text, 18_000, 2000);
        assertThat(check(text)).isGreaterThan(text.length);
    }

    private static long check(byte[] text) {
        PatchBudget.Counter work = new PatchBudget(PatchLimits.forMaking()).sortWork;
        int[] expected = IntStream.range(0, text.length)
                .boxed()
                .sorted((a, b) -> Arrays.compareUnsigned(text, a, text.length, text, b, text.length))
                .mapToInt(Integer::intValue)
                .toArray();
        assertThat(SuffixSort.sort(text, work)).isEqualTo(expected);
        assertThat(work.used()).isBetween((long) text.length, 2L * text.length);
        return work.used();
    }
}
