package dev.covey.net.internal.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.Corpus;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An input's parts are the values that an object has in turn. The last is also read as an edit of the first. */
public class EditFuzzTest {
    public static void fuzzerTestOneInput(byte[] input) {
        isAnEdit(input);
    }

    @Test
    void anEditGivesItsTargetAndNoneGrowsAValueBeyondWhatItHolds() throws IOException {
        Corpus.replay("Edit", EditFuzzTest::isAnEdit);
    }

    private static boolean isAnEdit(byte[] input) {
        List<byte[]> values = Corpus.parts(input);
        byte[] first = values.get(0);
        byte[] last = values.get(values.size() - 1);
        ByteEdit all = ByteEdit.between(first, first);
        for (int i = 1; i < values.size(); i++) {
            all = ByteEdit.between(values.get(i - 1), values.get(i)).after(all);
        }
        BitWriter out = new BitWriter(0);
        all.write(last, out);
        assertThat(ByteEdit.apply(first, BitReader.of(out.toByteArray()), last.length))
                .isEqualTo(last);

        BitReader applied = BitReader.of(last);
        try {
            assertThat(ByteEdit.apply(first, applied, Records.MAX_BYTES))
                    .hasSizeLessThanOrEqualTo(first.length + last.length);
        } catch (FormatException refused) {
            return false;
        }
        BitReader skipped = BitReader.of(last);
        ByteEdit.skip(skipped);
        assertThat(skipped.position()).isEqualTo(applied.position());
        return true;
    }
}
