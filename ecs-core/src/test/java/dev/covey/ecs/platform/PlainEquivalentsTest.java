package dev.covey.ecs.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.internal.base.Durations;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class PlainEquivalentsTest {
    @Property(seed = "1", tries = 300)
    void hexIsTheJdks(@ForAll byte[] bytes, @ForAll long number, @ForAll char unit) {
        assertThat(Hex.of(bytes)).isEqualTo(HexFormat.of().formatHex(bytes));
        assertThat(Hex.of(number)).isEqualTo(HexFormat.of().toHexDigits(number));
        assertThat(Hex.of(unit)).isEqualTo(HexFormat.of().toHexDigits(unit));
        assertThat(Hex.parse(Hex.of(bytes))).isEqualTo(bytes);
        assertThat(Hex.parse(Hex.of(bytes).toUpperCase(Locale.ROOT))).isEqualTo(bytes);
    }

    @Test
    void onlyAsciiDigitsAreHex() {
        for (int character = -1; character <= 0x10100; character++) {
            assertThat(Hex.isDigit(character)).isEqualTo(HexFormat.isHexDigit(character));
        }
        assertThatIllegalArgumentException().isThrownBy(() -> Hex.parse("abc")).withMessageContaining("length=3");
        assertThatIllegalArgumentException().isThrownBy(() -> Hex.parse("0g")).withMessageContaining("index=1");
    }

    @Property(seed = "2")
    void sequencesAreOrderedAsByTheJdk(
            @ForAll @Chars({'a', 'é'}) @StringLength(max = 4) String a,
            @ForAll @Chars({'a', 'é'}) @StringLength(max = 4) String b) {
        byte[] aBytes = a.getBytes(StandardCharsets.ISO_8859_1);
        byte[] bBytes = b.getBytes(StandardCharsets.ISO_8859_1);
        assertThat(Lexicographic.compare(aBytes, bBytes)).isEqualTo(Arrays.compare(aBytes, bBytes));
        long[] aLongs = a.chars().mapToLong(unit -> (byte) unit).toArray();
        long[] bLongs = b.chars().mapToLong(unit -> (byte) unit).toArray();
        assertThat(Lexicographic.compare(aLongs, bLongs)).isEqualTo(Arrays.compare(aLongs, bLongs));
        String[] aParts = a.split("");
        String[] bParts = b.split("");
        assertThat(Lexicographic.compare(aParts, bParts, String::compareTo)).isEqualTo(Arrays.compare(aParts, bParts));
        assertThat(Lexicographic.mismatch(aParts, bParts)).isEqualTo(Arrays.mismatch(aParts, bParts));
        assertThat(Lexicographic.mismatch(a, b)).isEqualTo(Arrays.mismatch(a.toCharArray(), b.toCharArray()));
    }

    @Property(seed = "3", tries = 100)
    void streamsAreReadAsByTheJdk(
            @ForAll @IntRange(max = 200_000) int size,
            @ForAll @IntRange(max = 200_000) int count,
            @ForAll @IntRange(max = 50) int skipped)
            throws IOException {
        byte[] bytes = new byte[skipped + size];
        new Random(size).nextBytes(bytes);
        InputStream ours = new Reluctant(bytes);
        InputStream jdks = new ByteArrayInputStream(bytes);
        ByteStreams.skip(ours, skipped);
        jdks.skipNBytes(skipped);
        assertThat(ByteStreams.readUpTo(ours, count)).isEqualTo(jdks.readNBytes(count));
        assertThat(ByteStreams.readAll(ours)).isEqualTo(jdks.readAllBytes());
        assertThatThrownBy(() -> ByteStreams.skip(ours, 1)).isInstanceOf(EOFException.class);
    }

    @Property(seed = "4")
    void durationsSaturateAsInTheJdk(@ForAll long seconds, @ForAll @IntRange(max = 999_999_999) int nanos) {
        Duration duration = Duration.ofSeconds(seconds, nanos);
        assertThat(Durations.saturatedNanos(duration)).isEqualTo(TimeUnit.NANOSECONDS.convert(duration));
    }

    /** Does as little in each call as a stream may. */
    private static final class Reluctant extends ByteArrayInputStream {
        Reluctant(byte[] bytes) {
            super(bytes);
        }

        @Override
        public synchronized int read(byte[] into, int from, int length) {
            return super.read(into, from, Math.min(length, 999));
        }

        @Override
        public synchronized long skip(long count) {
            return super.skip(count / 2);
        }
    }
}
