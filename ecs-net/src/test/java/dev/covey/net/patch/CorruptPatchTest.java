package dev.covey.net.patch;

import static dev.covey.net.patch.Forged.block;
import static dev.covey.net.patch.Forged.control;
import static dev.covey.net.patch.Forged.patch;
import static dev.covey.net.patch.Forged.withHeaderNumber;
import static dev.covey.net.patch.Forged.zeros;
import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.patch.PatchException.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorruptPatchTest {
    private static final byte[] OLD = {10, 20, 30};
    private static final long HUGE = Long.MAX_VALUE;
    private static final int MIB = 1 << 20;

    @TempDir
    Path folder;

    private final Map<Path, String> expected = new LinkedHashMap<>();

    @Test
    void hostilePatchesAreRefusedInA64MegabyteHeapThatNeverRunsOut() throws Exception {
        byte[] none = block();
        byte[] sound = patch(2, control(1, 1, 0), block(1), block(2));
        byte[] bomb = zeros(97);
        expect("accepted", sound);
        expect("CORRUPT HEADER PATCH_BYTES", Arrays.copyOf(sound, 31));
        expect("CORRUPT HEADER MAGIC", withHeaderNumber(sound, 0, 1));
        expect("CORRUPT EXPAND EXTRA_BLOCK", Arrays.copyOf(sound, sound.length - 1));
        for (long length : new long[] {-1, -HUGE, 1L << 32, HUGE}) {
            expect("CORRUPT HEADER CONTROL_BLOCK", withHeaderNumber(sound, 8, length));
            expect("CORRUPT HEADER DIFF_BLOCK", withHeaderNumber(sound, 16, length));
            expect((length < 0 ? "CORRUPT" : "OVER_LIMIT") + " HEADER NEW_BYTES", withHeaderNumber(sound, 24, length));
            expect("CORRUPT CONTROL DIFF_LENGTH", patch(2, control(length, 1, 0), block(1), block(2)));
            expect("CORRUPT CONTROL EXTRA_LENGTH", patch(2, control(1, length, 0), block(1), block(2)));
        }
        for (long seek : new long[] {HUGE, -HUGE, 1L << 32, -1L << 32}) {
            expect("CORRUPT CONTROL SEEK", patch(2, control(1, 0, seek, 1, 0, 0), block(1, 1), none));
        }
        expect("CORRUPT CONTROL SEEK", patch(1, control(0, 0, 1 << 30, 0, 0, 1 << 30, 1, 0, 0), block(1), none));
        expect("CORRUPT CONTROL CONTROL_BLOCK", withHeaderNumber(sound, 24, 90 * MIB));
        expect("CORRUPT CONTROL CONTROL_BLOCK", withHeaderNumber(sound, 24, 0));
        expect("CORRUPT EXPAND DIFF_BLOCK", patch(90 * MIB, control(90 * MIB, 0, 0), block(1), none));
        expect("OVER_LIMIT CONTROL INSTRUCTIONS", patch(1, bomb, none, none));
        expect("OVER_LIMIT HEADER NEW_BYTES", patch(97 * MIB, control(97 * MIB, 0, 0), bomb, none));
        expect("CORRUPT EXPAND DIFF_BLOCK", patch(1, control(1, 0, 0), bomb, none));
        expect("CORRUPT EXPAND EXTRA_BLOCK", patch(1, control(1, 0, 0), block(1), bomb));
        expect("CORRUPT EXPAND EXTRA_BLOCK", patch(70 * MIB + 1, control(70 * MIB, 1, 0), zeros(70), none));
        assertThat(inSmallHeap("-XX:+ExitOnOutOfMemoryError")).containsExactlyElementsOf(expected.values());
    }

    @Test
    void aSoundPatchWhoseResultDoesNotFitTheHeapIsARefusalToo() throws Exception {
        expect("OUT_OF_MEMORY EXPAND NEW_BYTES", patch(65 * MIB, control(0, 65 * MIB, 0), block(), zeros(65)));
        assertThat(inSmallHeap("-XX:-ExitOnOutOfMemoryError")).containsExactlyElementsOf(expected.values());
    }

    @Test
    void theFormatsOddCornersAreAccepted() {
        // An empty instruction, reads across both ends of the old file and far past it, and a wild last seek.
        byte[] patch = patch(7, control(0, 0, -1, 5, 1, 1_000_000, 1, 0, -HUGE), block(1, 1, 255, 1, 1, 7), block(9));
        assertThat(Patches.apply(OLD, patch)).containsExactly(1, 11, 19, 31, 1, 9, 7);
    }

    @Test
    void everyCutIsRefusedAndNoFlippedBitGivesAnotherResult() {
        Samples pair = Samples.related(3, 200);
        byte[] patch = Patches.make(pair.old(), pair.updated());
        int refused = 0;
        for (int i = 0; i < patch.length; i++) {
            byte[] cut = Arrays.copyOf(patch, i);
            assertThat(Samples.refusal(() -> Patches.apply(pair.old(), cut)).kind())
                    .isEqualTo(Kind.CORRUPT);
            byte[] flipped = patch.clone();
            flipped[i] ^= (byte) (1 << i % 8);
            try {
                assertThat(Patches.apply(pair.old(), flipped))
                        .as("bzip2 has a few bits that mean nothing")
                        .isEqualTo(pair.updated());
            } catch (PatchException refusal) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(patch.length * 8 / 10);
    }

    private void expect(String outcome, byte[] patch) throws IOException {
        expected.put(Files.write(folder.resolve("patch" + expected.size()), patch), outcome);
    }

    private List<String> inSmallHeap(String flag) throws Exception {
        return Programs.java(
                folder,
                Stream.concat(Stream.of("-Xmx64m", flag, Victim.class.getName()), expected.keySet().stream())
                        .toArray());
    }

    static final class Victim {
        public static void main(String[] files) throws IOException {
            for (String file : files) {
                try {
                    Patches.apply(OLD, Files.readAllBytes(Path.of(file)));
                    System.out.println("accepted");
                } catch (PatchException refusal) {
                    System.out.println(refusal.kind() + " " + refusal.stage() + " " + refusal.field());
                }
            }
        }
    }
}
