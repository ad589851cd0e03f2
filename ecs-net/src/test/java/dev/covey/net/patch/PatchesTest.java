package dev.covey.net.patch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PatchesTest {
    @Property(tries = 200)
    void applyingWhatWasMadeGivesTheNewFileAndChangesNoInput(
            @ForAll long seed, @ForAll @IntRange(max = 5000) int length) {
        Samples pair = Samples.related(seed, length);
        byte[] patch = Patches.make(pair.old(), pair.updated());
        byte[] copy = patch.clone();
        assertThat(Patches.apply(pair.old(), patch)).isEqualTo(pair.updated());
        assertThat(patch).isEqualTo(copy);
        assertThat(pair.old()).isEqualTo(Samples.related(seed, length).old());
        assertThat(pair.updated()).isEqualTo(Samples.related(seed, length).updated());
    }

    @Property(tries = 200)
    void soItDoesForUnrelatedAndEmptyFiles(@ForAll byte[] old, @ForAll byte[] updated) {
        assertThat(Patches.apply(old, Patches.make(old, updated))).isEqualTo(updated);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"columns", "delete", "identical", "insert", "move", "one-byte", "run", "sparse", "unrelated"})
    void appliesBsdiffsVectorAndMakesOneAtMostFivePercentLarger(String name) throws IOException {
        byte[] old = vector(name + ".old");
        byte[] updated = vector(name + ".new");
        byte[] theirs = vector(name + ".patch");
        assertThat(Patches.apply(old, theirs)).isEqualTo(updated);
        byte[] ours = Patches.make(old, updated);
        assertThat(Patches.apply(old, ours)).isEqualTo(updated);
        assertThat(ours.length).isLessThanOrEqualTo(theirs.length * 105 / 100);
    }

    @Test
    void callsOnManyThreadsGiveTheSamePatch() {
        Samples pair = Samples.related(5, 30_000);
        byte[] alone = Patches.make(pair.old(), pair.updated());
        List<CompletableFuture<byte[]>> calls = IntStream.range(0, 6)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> Patches.make(pair.old(), pair.updated()), task -> new Thread(task).start()))
                .toList();
        calls.forEach(call -> assertThat(call.join()).isEqualTo(alone));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 1000})
    void repetitiveFilesNeedLinearWork(int period) {
        int length = 1 << 20;
        byte[] unit = Samples.noise(new Random(period), period, 256);
        byte[] updated = new byte[length];
        for (int i = 0; i < length; i++) {
            updated[i] = unit[i % period];
        }
        // Long matches that mend a few mismatches only are what makes a search from every byte quadratic.
        byte[] old = Arrays.copyOf(updated, 2 * length);
        System.arraycopy(updated, 0, old, length, length);
        old[length / 2]++;
        old[length - 9]++;
        byte[] patch = Patches.make(old, updated, PatchLimits.forMaking().withMatchWork(8L * length));
        assertThat(patch.length).isLessThan(300);
        assertThat(Patches.apply(old, patch)).isEqualTo(updated);
    }

    private static byte[] vector(String name) throws IOException {
        try (InputStream in = PatchesTest.class.getResourceAsStream("/vectors/bsdiff/" + name)) {
            return in.readAllBytes();
        }
    }
}
