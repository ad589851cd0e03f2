package dev.covey.net.internal.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.internal.schema.RecordShape;
import dev.covey.net.internal.schema.TypeShape;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The packer makes the bits that a coding writes, and those read back. */
class ChangePackerTest {
    private static final int[] WIDTHS = {1, 2, 8, 17, 32, 64};
    private static final int LANES = 32;

    @Test
    void agreesWithTheCodingForAnyCodes() {
        SplittableRandom random = new SplittableRandom(1);
        ChangePacker packer = new ChangePacker();
        for (int round = 0; round < 500; round++) {
            List<TypeShape.Word> words = IntStream.range(0, random.nextInt(1, 4))
                    .mapToObj(word -> new TypeShape.Word(WIDTHS[random.nextInt(WIDTHS.length)], false))
                    .toList();
            check(new RecordShape(List.of(new TypeShape(0, false, false, false, words, words)), false), packer, random);
        }
    }

    private static void check(RecordShape shape, ChangePacker packer, SplittableRandom random) {
        Coding coding = new Coding(shape);
        for (int word = 0; word < shape.size; word++) {
            int orders = Math.min(12, shape.widths[word]);
            coding.choose(
                    word, random.nextBoolean(), random.nextBoolean(), random.nextInt(orders), random.nextInt(orders));
        }
        long[] older = near(random.longs(LANES * (long) shape.size).toArray(), shape, random);
        long[] base = near(older, shape, random);
        long[] current = near(base, shape, random);
        int ratio = Records.ratio(3, 2);
        long[] packedBits = {0};
        long[] writtenBits = {0};
        packer.pack(coding, current, base, older, -1, ratio, packedBits);
        for (int lane = 0, at = 0; lane < LANES; lane++, at += shape.size) {
            BitWriter out = new BitWriter(0);
            coding.write(out);
            int start = out.size();
            long[] residuals = new long[shape.size];
            coding.writeChange(residuals, coding.measure(current, base, older, at, ratio, residuals), out, writtenBits);
            assertThat(packer.length(lane)).isEqualTo(out.size() - start);
            BitReader in = BitReader.of(out.toByteArray());
            Coding read = new Coding(shape);
            read.read(in);
            if (packer.length(lane) < Long.SIZE) {
                assertThat(packer.bits(lane)).isEqualTo(in.read(packer.length(lane)));
                in.rewind(start);
            }
            long[] words = Arrays.copyOfRange(base, at, at + shape.size);
            read.readChange(words, 0, older, at, ratio, in);
            assertThat(words).isEqualTo(Arrays.copyOfRange(current, at, at + shape.size));
        }
        assertThat(packedBits).isEqualTo(writtenBits);
    }

    private static long[] near(long[] words, RecordShape shape, SplittableRandom random) {
        return IntStream.range(0, words.length)
                .mapToLong(i -> (words[i] + (random.nextBoolean() ? 0 : random.nextLong() >> random.nextInt(Long.SIZE)))
                        & (-1L >>> -shape.widths[i % shape.size]))
                .toArray();
    }
}
