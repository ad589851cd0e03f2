package dev.covey.net.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.Corpus;
import dev.covey.net.internal.patch.SignMagnitude;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * One part is a patch as it stands. Two are files to make a patch between. Four are an old file, and a patch's blocks before
 * compression, which gets them past bzip2's checksums.
 */
public class PatchFuzzTest {
    private static final PatchLimits LIMITS =
            PatchLimits.forApplying().withNewBytes(1 << 18).withInstructions(1 << 12);

    public static void fuzzerTestOneInput(byte[] input) {
        accepts(input);
    }

    @Test
    void theCorpusIsAppliedOrRefusedCleanly() throws IOException {
        Corpus.replay("Patch", PatchFuzzTest::accepts);
    }

    private static boolean accepts(byte[] input) {
        List<byte[]> parts = Corpus.parts(input);
        byte[] old = parts.get(0);
        if (parts.size() == 2) {
            assertThat(Patches.apply(old, Patches.make(old, parts.get(1)))).isEqualTo(parts.get(1));
            return true;
        }
        try {
            if (parts.size() == 4) {
                applyBlocks(old, parts.get(1), parts.get(2), parts.get(3));
            } else {
                Patches.apply(input, input, LIMITS);
            }
            return true;
        } catch (PatchException refusal) {
            assertThat(refusal.kind()).isIn(PatchException.Kind.CORRUPT, PatchException.Kind.OVER_LIMIT);
            return false;
        }
    }

    private static void applyBlocks(byte[] old, byte[] control, byte[] diff, byte[] extra) {
        byte[] patch = Forged.patch(
                diff.length + extra.length,
                Forged.compressed(control, 1),
                Forged.compressed(diff, 1),
                Forged.compressed(extra, 1));
        assertThat(Patches.apply(old, patch, LIMITS)).isEqualTo(naively(old, control, diff, extra));
    }

    private static byte[] naively(byte[] old, byte[] control, byte[] diff, byte[] extra) {
        ByteBuffer result = ByteBuffer.allocate(diff.length + extra.length);
        ByteBuffer diffs = ByteBuffer.wrap(diff);
        ByteBuffer extras = ByteBuffer.wrap(extra);
        long position = 0;
        for (int at = 0; result.hasRemaining(); at += 24) {
            for (long left = SignMagnitude.read(control, at); left > 0; left--, position++) {
                result.put((byte) (diffs.get() + (position >= 0 && position < old.length ? old[(int) position] : 0)));
            }
            for (long left = SignMagnitude.read(control, at + 8); left > 0; left--) {
                result.put(extras.get());
            }
            position += SignMagnitude.read(control, at + 16);
        }
        return result.array();
    }
}
