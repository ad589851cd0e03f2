package dev.covey.net.internal.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ByteEditTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void anyChainOfEditsGivesTheLastValueFromTheFirst() {
        for (int run = 0; run < 2000; run++) {
            int alphabet = 1 << random.nextInt(9);
            byte[] first = bytes(random.nextInt(random.nextBoolean() ? 12 : 600), alphabet);
            byte[] value = first;
            ByteEdit all = ByteEdit.between(first, first);
            for (int step = 0; step < 6; step++) {
                byte[] next = value;
                for (int splices = random.nextInt(4); splices > 0; splices--) {
                    int at = random.nextInt(next.length + 1);
                    byte[] added = random.nextInt(8) == 0 ? value : bytes(random.nextInt(20), alphabet);
                    next = splice(next, at, random.nextInt(Math.min(40, next.length - at) + 1), added);
                }
                all = ByteEdit.between(value, next).after(all);
                value = next;
                cost(all, first, value);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"800,256", "800,2", "800,1", "100000,256", "100000,2", "3000000,256", "3000000,4"})
    void scatteredChangesCostAboutTheirOwnBytes(int size, int alphabet) {
        byte[] base = bytes(size, alphabet);
        byte[] target = splice(base, size / 8 * 7, 20, new byte[0]);
        target = splice(target, size / 2, 0, bytes(30, 256));
        target = splice(target, size / 4, 4, bytes(4, 256));
        target = splice(target, 0, 1, bytes(2, 256));
        assertThat(cost(ByteEdit.between(base, target), base, target)).isBetween(36, 36 + 44);
    }

    @Test
    void aMovedStretchIsNotSentAgain() {
        byte[] base = bytes(4000, 256);
        byte[] target =
                ByteBuffer.allocate(4000).put(base, 100, 3900).put(base, 0, 100).array();
        assertThat(cost(ByteEdit.between(base, target), base, target)).isLessThan(12);
    }

    @Test
    void anEditCannotReachOutsideItsBaseOrMultiplyIt() {
        assertRefused(copies(100), 1000, "the start of a copy");
        assertRefused(copies(-1), 1000, "the start of a copy");
        assertRefused(copies(0, -100), 1000, "copies more than its base holds: limit=100");
        assertRefused(copies(0), 99, "the size of an edited value is out of range: value=100 limit=99");
        BitWriter claim = new BitWriter(8);
        claim.writeGolomb(1 << 30, 2);
        assertRefused(claim, 1000, "a count of new bytes");
    }

    private static void assertRefused(BitWriter edit, int maxBytes, String reason) {
        assertThatThrownBy(() -> ByteEdit.apply(new byte[100], BitReader.of(edit.toByteArray()), maxBytes))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(reason);
    }

    // Each copy runs to the base's end.
    private static BitWriter copies(int... shifts) {
        BitWriter out = new BitWriter(8);
        for (int shift : shifts) {
            out.writeGolomb(0, 2);
            out.writeBit(true);
            out.writeSigned(shift);
            out.writeBit(true);
        }
        out.writeGolomb(0, 2);
        out.writeBit(false);
        return out;
    }

    private static int cost(ByteEdit edit, byte[] base, byte[] target) {
        BitWriter out = new BitWriter(8);
        edit.write(target, out);
        BitReader applied = BitReader.of(out.toByteArray());
        assertThat(ByteBuffer.wrap(ByteEdit.apply(base, applied, target.length)))
                .isEqualTo(ByteBuffer.wrap(target));
        BitReader skipped = BitReader.of(out.toByteArray());
        ByteEdit.skip(skipped);
        assertThat(skipped.position()).isEqualTo(applied.position()).isEqualTo(out.size());
        return out.sizeInBytes();
    }

    private byte[] bytes(int length, int alphabet) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) random.nextInt(alphabet);
        }
        return bytes;
    }

    private static byte[] splice(byte[] bytes, int at, int removed, byte[] added) {
        return ByteBuffer.allocate(bytes.length - removed + added.length)
                .put(bytes, 0, at)
                .put(added)
                .put(bytes, at + removed, bytes.length - at - removed)
                .array();
    }
}
