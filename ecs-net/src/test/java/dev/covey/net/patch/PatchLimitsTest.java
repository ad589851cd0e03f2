package dev.covey.net.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.internal.patch.Aligner;
import dev.covey.net.internal.patch.PatchBudget;
import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Kind;
import dev.covey.net.patch.PatchException.Stage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Random;
import java.util.function.Function;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PatchLimitsTest {
    private static final Samples PAIR = Samples.related(11, 20_000);
    private static final byte[] PATCH = Patches.make(PAIR.old(), PAIR.updated());

    @ParameterizedTest
    @CsvSource({
        "OLD_BYTES, INPUT",
        "NEW_BYTES, INPUT",
        "SORT_WORK, SORT",
        "MATCH_WORK, MATCH",
        "INSTRUCTIONS, MATCH",
        "DECOMPRESSED_BYTES, MATCH",
        "PATCH_BYTES, COMPRESS"
    })
    void makingPassesAtTheExactNeedAndFailsAtOneLess(Field field, Stage stage) throws IOException {
        checkEdge(field, stage, limits -> Patches.make(PAIR.old(), PAIR.updated(), limits), PATCH);
    }

    @ParameterizedTest
    @CsvSource({
        "OLD_BYTES, INPUT",
        "PATCH_BYTES, INPUT",
        "NEW_BYTES, HEADER",
        "INSTRUCTIONS, CONTROL",
        "DECOMPRESSED_BYTES, CONTROL"
    })
    void applyingPassesAtTheExactNeedAndFailsAtOneLess(Field field, Stage stage) throws IOException {
        checkEdge(field, stage, limits -> Patches.apply(PAIR.old(), PATCH, limits), PAIR.updated());
    }

    @ParameterizedTest
    @EnumSource(value = Field.class, to = "MATCH_WORK")
    void zeroOrLessIsAConfigurationError(Field field) {
        for (int limit : new int[] {0, -1, Integer.MIN_VALUE}) {
            assertThatThrownBy(() -> with(field, limit))
                    .isInstanceOf(ConfigurationException.class)
                    .hasMessageContaining("=" + limit);
        }
    }

    @Test
    void theDefaultsForApplyingAdmitAllThatIsMade() {
        assertThat(PatchLimits.forApplying().admits(PatchLimits.forMaking())).isTrue();
        assertThat(PatchLimits.forMaking().admits(PatchLimits.forApplying())).isFalse();
    }

    @Test
    void aRefusedReservationDeductsNothingAndDoesNotOverflow() {
        PatchBudget.Counter meter = new PatchBudget.Counter(Field.MATCH_WORK, "matchWork", 10);
        meter.reserve(4, Stage.MATCH);
        assertThat(Samples.refusal(() -> meter.reserve(Long.MAX_VALUE, Stage.MATCH))
                        .value())
                .isEqualTo(Long.MAX_VALUE);
        assertThat(Samples.refusal(() -> meter.reserve(7, Stage.MATCH)).value()).isEqualTo(11);
        meter.reserve(6, Stage.MATCH);
        assertThat(meter.left()).isZero();
    }

    @Test
    void aRefusalComesBeforeTheMemoryIsTaken() {
        byte[] large = Samples.noise(new Random(1), 8_000_000, 256);
        assertThat(allocatedUntilRefusal(() -> Patches.make(large, large, with(Field.SORT_WORK, large.length - 1))))
                .isLessThan(1_000_000);
        // One bzip2 block's tables, and no room for the rest of the input or the output.
        assertThat(allocatedUntilRefusal(() -> Patches.make(new byte[0], large, with(Field.PATCH_BYTES, 1000))))
                .isLessThan(12_000_000);
    }

    private static long allocatedUntilRefusal(Runnable call) {
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        assertThat(Samples.refusal(call).kind()).isEqualTo(Kind.OVER_LIMIT);
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private static void checkEdge(Field field, Stage stage, Function<PatchLimits, byte[]> call, byte[] result)
            throws IOException {
        int need = need(field);
        assertThat(call.apply(with(field, need))).isEqualTo(result);
        assertThat(Samples.refusal(() -> call.apply(with(field, need - 1))))
                .hasMessageContaining("=" + need + " or more, over the limit of " + (need - 1))
                .extracting("kind", "stage", "field", "value", "limit")
                .containsExactly(Kind.OVER_LIMIT, stage, field, (long) need, need - 1L);
    }

    private static int need(Field field) throws IOException {
        int controlBytes = new BZip2CompressorInputStream(new ByteArrayInputStream(PATCH, 32, PATCH.length - 32))
                .readAllBytes()
                .length;
        PatchBudget spent = new PatchBudget(PatchLimits.forMaking());
        Aligner.align(PAIR.old(), PAIR.updated(), spent);
        return switch (field) {
            case OLD_BYTES -> PAIR.old().length;
            case NEW_BYTES -> PAIR.updated().length;
            case PATCH_BYTES -> PATCH.length;
            case INSTRUCTIONS -> controlBytes / 24;
            case DECOMPRESSED_BYTES -> controlBytes + PAIR.updated().length;
            case SORT_WORK -> (int) spent.sortWork.used();
            default -> (int) spent.matchWork.used();
        };
    }

    private static PatchLimits with(Field field, int limit) {
        PatchLimits limits = PatchLimits.forMaking();
        return switch (field) {
            case OLD_BYTES -> limits.withOldBytes(limit);
            case NEW_BYTES -> limits.withNewBytes(limit);
            case PATCH_BYTES -> limits.withPatchBytes(limit);
            case INSTRUCTIONS -> limits.withInstructions(limit);
            case DECOMPRESSED_BYTES -> limits.withDecompressedBytes(limit);
            case SORT_WORK -> limits.withSortWork(limit);
            default -> limits.withMatchWork(limit);
        };
    }
}
