package dev.covey.probe.page;

import static dev.covey.probe.page.Survey.DOUBLES;
import static dev.covey.probe.page.Survey.LONGS;
import static dev.covey.probe.page.Survey.show;
import static dev.covey.probe.page.Survey.unary;
import static dev.covey.probe.page.Survey.whole;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.UUID;
import java.util.stream.LongStream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The parts of the JDK's library on which Covey's bytes, or a typical simulation, depend. */
final class LibrarySurvey {
    private LibrarySurvey() {}

    static void print() {
        text();
        bytes();
        order();
        values();
    }

    private static void text() {
        // Which digits are printed differs between JDKs too, so they only have to give the number back.
        unary("double text", a -> Double.parseDouble(Double.toString(a)));
        unary("float text", a -> Float.parseFloat(Float.toString((float) a)));
        unary("parse double", a -> Double.isFinite(a) ? Double.parseDouble(decimal(a, 17)) : 0);
        unary("parse short double", a -> Double.isFinite(a) ? Double.parseDouble(decimal(a, 4)) : 0);
        unary("parse float", a -> Double.isFinite(a) ? Float.parseFloat(decimal(a, 9)) : 0);
        show("between two floats", () -> Float.floatToIntBits(Float.parseFloat("1.00000005960464477539062500001")));
        show("no number", () -> Double.parseDouble("1x"));
        show("usual numbers", () -> List.of(0.1, 0.125, 0.01f, 1e-3, 1e-4, 1e7, -500.0, 1f / 3, 1.0 / 60, -0.0, Math.PI));
        show("format", () -> String.format(Locale.ROOT, "%d:%02d %,d %.2f %5s|%-5s|%x", 1, 2, 1234567, 2.5, "a", "b", 255));
        whole("long text", (a, b) -> (Long.toUnsignedString(a) + Long.toHexString(b) + a).hashCode());
        whole("parse long", (a, b) -> Long.parseLong(a + "" + (b & 7)));
        whole("parse int", (a, b) -> Integer.parseInt(Long.toString(a)));
        show("split", () -> List.of("a,,b,,".split(",")) + "" + List.of(",a,".split(",", -1)));
        show("text order", () -> List.of("a".compareTo("\ud83d"), "ab".compareTo("a"), "\u00c5nkh".hashCode()));
    }

    private static void bytes() {
        show("buffer", () -> {
            ByteBuffer buffer = ByteBuffer.allocate(1 + DOUBLES.length * 8).order(ByteOrder.LITTLE_ENDIAN);
            buffer.put((byte) 1).asDoubleBuffer().put(DOUBLES, 0, 40);
            buffer.position(401).asLongBuffer().put(LONGS);
            buffer.putFloat(-0f).putInt(-2).putLong(3).asFloatBuffer().put(new float[] {1.5f, -2});
            return Arrays.hashCode(buffer.array());
        });
        show("short buffer", () -> ByteBuffer.allocate(3).getInt());
        for (int length : new int[] {0, 55, 56, 111, 112, 300}) {
            byte[] message = new byte[length];
            new Random(length).nextBytes(message);
            show("SHA-256", () -> new BigInteger(MessageDigest.getInstance("SHA-256").digest(message)));
            show("SHA-512", () -> new BigInteger(MessageDigest.getInstance("SHA-512").digest(message)));
            show("HMAC", () -> {
                Mac mac = Mac.getInstance("HmacSHA256");
                mac.init(new SecretKeySpec(Arrays.copyOf(message, length + 1), "HmacSHA256"));
                return new BigInteger(mac.doFinal(message));
            });
        }
    }

    private static void order() {
        show("sort doubles", () -> {
            double[] sorted = DOUBLES.clone();
            Arrays.sort(sorted);
            return Arrays.hashCode(sorted);
        });
        show("equal arrays", () -> List.of(Arrays.equals(DOUBLES, DOUBLES.clone()), Arrays.equals(new float[] {0f}, new float[] {-0f})));
        show("mismatch", () -> Arrays.mismatch(new float[] {Float.NaN, 0f}, new float[] {Float.NaN, -0f}));
        List<Long> numbers = LongStream.of(LONGS).boxed().toList();
        Comparator<Long> withTies = Comparator.comparingLong(number -> number & 3);
        show("stable sort", () -> numbers.stream().sorted(withTies).toList().hashCode());
        whole("binary search", (a, b) -> Arrays.binarySearch(new long[] {-7, 0, 9}, a));
    }

    private static void values() {
        whole("UUID", (a, b) -> UUID.fromString(new UUID(a, b).toString()).hashCode() + new UUID(a, b).toString().hashCode());
        whole("UUID order", (a, b) -> new UUID(a, b).compareTo(new UUID(b, a)));
        whole("BigInteger", (a, b) -> Arrays.hashCode(BigInteger.valueOf(a).multiply(BigInteger.valueOf(b)).toByteArray()));
        whole("BigDecimal", (a, b) -> BigDecimal.valueOf(a, (int) b % 30).stripTrailingZeros().toString().hashCode());
        whole("BitSet", (a, b) -> Arrays.hashCode(BitSet.valueOf(new long[] {a, b}).toByteArray()));
        whole("BitSet words", (a, b) -> Arrays.hashCode(BitSet.valueOf(new long[] {a, b}).toLongArray()));
        whole("Duration", (a, b) -> Duration.parse(Duration.ofSeconds(a >> 20, b >> 20).toString()).hashCode());
        whole("Instant", (a, b) -> Instant.ofEpochSecond(a >> 28, b >> 34).toString().hashCode());
    }

    private static String decimal(double value, int digits) {
        return new BigDecimal(value).round(new MathContext(digits)).toString();
    }
}
