package dev.covey.ecs.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PortableHalvesTest {
    private static final float[] FLOATS = {0f, -0f, Float.NaN, Float.intBitsToFloat(0x7FC00001)};

    @Test
    void aJvmRunsItsOwnHalves() {
        assertThat(Intrinsics.newCrc32c()).isInstanceOf(CRC32C.class);
        assertThat(Log.named("any")).isInstanceOf(System.Logger.class);
    }

    @Property(seed = "1")
    void numbersAreReadAlike(@ForAll @Size(16) byte[] bytes, @ForAll @IntRange(max = 8) int at) {
        assertThat(PortableIntrinsics.getIntLe(bytes, at)).isEqualTo(JvmIntrinsics.getIntLe(bytes, at));
        assertThat(PortableIntrinsics.getLongLe(bytes, at)).isEqualTo(JvmIntrinsics.getLongLe(bytes, at));
    }

    @Property(seed = "2")
    void numbersAreWrittenAlike(@ForAll long wide, @ForAll int narrow, @ForAll @IntRange(max = 8) int at) {
        byte[] portable = new byte[24];
        PortableIntrinsics.putLongLe(portable, at, wide);
        PortableIntrinsics.putIntLe(portable, at + 9, narrow);
        byte[] jvm = new byte[24];
        JvmIntrinsics.putLongLe(jvm, at, wide);
        JvmIntrinsics.putIntLe(jvm, at + 9, narrow);
        assertThat(portable).isEqualTo(jvm);
    }

    @Property(seed = "3", tries = 5000)
    void productsAgree(@ForAll long left, @ForAll long right) {
        assertThat(PortableIntrinsics.multiplyHigh(left, right)).isEqualTo(Math.multiplyHigh(left, right));
    }

    @Property(seed = "4", tries = 200)
    void checksumsAgree(@ForAll @Size(max = 4) List<byte[]> pieces, @ForAll int single) {
        Checksum portable = new PortableCrc32c();
        Checksum jvm = new CRC32C();
        for (Checksum each : List.of(portable, jvm)) {
            each.update(single);
            each.reset();
            pieces.forEach(piece -> each.update(piece, piece.length / 3, piece.length / 2));
            each.update(single);
        }
        assertThat(portable.getValue()).isEqualTo(jvm.getValue());
    }

    // Few values, so that ranges are often equal, or a prefix of one another.
    @Property(seed = "5")
    void rangesDifferAtTheSamePlace(
            @ForAll @Size(min = 2, max = 5) List<@IntRange(max = 3) Integer> first,
            @ForAll @Size(min = 2, max = 5) List<@IntRange(max = 3) Integer> second) {
        int[] a = first.stream().mapToInt(each -> each).toArray();
        int[] b = second.stream().mapToInt(each -> each).toArray();
        int expected = Arrays.mismatch(a, 1, a.length, b, 2, b.length);
        assertThat(PortableIntrinsics.mismatch(a, 1, a.length, b, 2, b.length)).isEqualTo(expected);
        assertThat(PortableIntrinsics.mismatch(longs(a), 1, a.length, longs(b), 2, b.length))
                .isEqualTo(expected);
        assertThat(PortableIntrinsics.mismatch(bytes(a), 1, a.length, bytes(b), 2, b.length))
                .isEqualTo(expected);
        assertThat(PortableIntrinsics.mismatch(floats(a), 1, a.length, floats(b), 2, b.length))
                .isEqualTo(Arrays.mismatch(floats(a), 1, a.length, floats(b), 2, b.length));
    }

    private static long[] longs(int[] values) {
        return Arrays.stream(values).asLongStream().toArray();
    }

    private static byte[] bytes(int[] values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return bytes;
    }

    private static float[] floats(int[] values) {
        float[] floats = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            floats[i] = FLOATS[values[i]];
        }
        return floats;
    }
}
