package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.platform.Lexicographic;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import java.util.function.LongUnaryOperator;

/**
 * A class of the JDK that Covey stores as one value with no parts. Each has a text form, which is a string in JSON:
 *
 * <pre>{@code
 * Object cooldown = StandardType.DURATION.parse("PT1.5S");
 * String text = StandardType.DURATION.format(cooldown);
 * }</pre>
 *
 * <p>The limits on big numbers hold for storing as for reading, so whatever is stored can be read.
 */
public final class StandardType extends ValueType {
    /** How many bits a {@code BigInteger}, or the digits of a {@code BigDecimal}, may have: about 39,000 digits. */
    public static final int MAX_BITS = 1 << 17;
    /** How far from 0 the scale of a {@code BigDecimal} may be. Adding two numbers costs as much as their scales differ. */
    public static final int MAX_SCALE = 100_000;

    /** {@code UUID}, as in {@code 123e4567-e89b-12d3-a456-426614174000}. */
    public static final StandardType UUID = new StandardType(Kind.UUID, new UUID(0, 0));
    /** {@code BigInteger}, in decimal. */
    public static final StandardType BIG_INTEGER = new StandardType(Kind.BIG_INTEGER, BigInteger.ZERO);
    /** {@code BigDecimal}, with its scale: as for {@code equals}, {@code 1.0} and {@code 1.00} differ. */
    public static final StandardType BIG_DECIMAL = new StandardType(Kind.BIG_DECIMAL, BigDecimal.ZERO);
    /** {@code Duration}, as in {@code PT1M30S}. */
    public static final StandardType DURATION = new StandardType(Kind.DURATION, Duration.ZERO);
    /** {@code Instant}, as in {@code 2030-01-31T12:00:00Z}. */
    public static final StandardType INSTANT = new StandardType(Kind.INSTANT, Instant.EPOCH);
    /** {@code BitSet}, as in {@code 0-3, 7}. One that has a bit past 65,535 is {@code 0x} and its bytes, lowest first. */
    public static final StandardType BIT_SET = new StandardType(Kind.BIT_SET, new BitSet());

    private static final List<StandardType> ALL = List.of(UUID, BIG_INTEGER, BIG_DECIMAL, DURATION, INSTANT, BIT_SET);
    private static final int NANOS_PER_SECOND = 1_000_000_000;
    // Reading digits takes time by the square of their number, so they are counted first. Each gives over 3 bits.
    private static final int MAX_NUMBER_CHARS = MAX_BITS / 3;

    private final Object zero;

    private StandardType(Kind kind, Object zero) {
        super(kind, zero.getClass().getSimpleName());
        this.zero = zero;
    }

    /** Returns them all. */
    public static List<StandardType> all() {
        return ALL;
    }

    /** Returns the class of the values. */
    public Class<?> javaClass() {
        return zero.getClass();
    }

    /** Returns a value as text. */
    public String format(Object value) {
        return value instanceof BitSet bits ? BitSetText.format(bits) : value.toString();
    }

    /**
     * Reads what {@link #format} wrote.
     *
     * @throws InvalidDataException if the text is no such value, or is over a limit
     */
    public Object parse(String text) {
        if (zero instanceof Number && text.length() > MAX_NUMBER_CHARS) {
            throw new InvalidDataException(
                    "A " + this + " is too long: characters=" + text.length() + " limit=" + MAX_NUMBER_CHARS + ".");
        }
        try {
            return freeze(
                    switch (kind()) {
                        case UUID -> parseUuid(text);
                        case BIG_INTEGER -> new BigInteger(text);
                        case BIG_DECIMAL -> new BigDecimal(text);
                        case DURATION -> Duration.parse(text);
                        case INSTANT -> Instant.parse(text);
                        default -> BitSetText.parse(text);
                    });
        } catch (IllegalArgumentException | DateTimeException malformed) {
            throw TextCursor.mismatch(example(), text);
        }
    }

    @Override
    public Object initialValue() {
        return freeze(zero);
    }

    @Override
    public boolean isMutable() {
        return kind() == Kind.BIT_SET;
    }

    @Override
    @SuppressWarnings("unchecked") // All but BitSet are comparable to their own class.
    public int compare(Object left, Object right) {
        if (left instanceof BitSet bits) {
            return Lexicographic.compare(bits.toLongArray(), ((BitSet) right).toLongArray());
        }
        int order = ((Comparable<Object>) left).compareTo(right);
        return order == 0 && left instanceof BigDecimal decimal
                ? Integer.compare(decimal.scale(), ((BigDecimal) right).scale())
                : order;
    }

    @Override
    public void write(Object value, ByteWriter out) {
        if (value instanceof UUID id) {
            out.writeLong(id.getMostSignificantBits());
            out.writeLong(id.getLeastSignificantBits());
        } else if (value instanceof BigInteger whole) {
            out.writeBytes(whole.toByteArray());
        } else if (value instanceof BigDecimal decimal) {
            out.writeBytes(decimal.unscaledValue().toByteArray());
            out.writeSigned(decimal.scale());
        } else if (value instanceof Duration duration) {
            out.writeSigned(duration.getSeconds());
            out.writeUnsigned(duration.getNano());
        } else if (value instanceof Instant instant) {
            out.writeSigned(instant.getEpochSecond());
            out.writeUnsigned(instant.getNano());
        } else {
            out.writeBytes(((BitSet) value).toByteArray());
        }
    }

    @Override
    Object read(ByteReader in, int depth) {
        return switch (kind()) {
            case UUID -> new UUID(in.readLong(), in.readLong());
            case BIG_INTEGER -> readWhole(in);
            case BIG_DECIMAL -> new BigDecimal(readWhole(in), (int) readWithin(in, -MAX_SCALE, MAX_SCALE, "scale"));
            case DURATION -> Duration.ofSeconds(in.readSigned(), readNanos(in));
            case INSTANT ->
                Instant.ofEpochSecond(
                        readWithin(in, Instant.MIN.getEpochSecond(), Instant.MAX.getEpochSecond(), "second"),
                        readNanos(in));
            default -> BitSet.valueOf(in.take(in.readBelow((1 << 28) + 1, "the bytes of a BitSet")));
        };
    }

    @Override
    Object rebuild(Object value, LongUnaryOperator entities, int depth) {
        if (value instanceof BitSet bits) {
            // Not clone(), which trims the original: a stored one is read by several threads at once.
            BitSet copy = new BitSet(bits.length());
            copy.or(bits);
            return copy;
        } else if (value instanceof BigInteger whole) {
            requireAtMost(whole.bitLength(), MAX_BITS, "bits");
        } else if (value instanceof BigDecimal decimal) {
            requireAtMost(decimal.unscaledValue().bitLength(), MAX_BITS, "bits");
            requireAtMost(Math.abs((long) decimal.scale()), MAX_SCALE, "scale");
        }
        return value;
    }

    private void requireAtMost(long value, int limit, String what) {
        if (value > limit) {
            throw new InvalidDataException("a " + this + " is too large: " + what + "=" + value + " limit=" + limit
                    + ". Round it, or give the field a codec with @UseCodec.");
        }
    }

    private BigInteger readWhole(ByteReader in) {
        byte[] bytes =
                new byte[in.readBelow(Math.min(in.remaining(), MAX_BITS / Byte.SIZE + 2), "the bytes of a number")];
        in.take(bytes.length).get(bytes);
        BigInteger whole = bytes.length == 0 ? BigInteger.ZERO : new BigInteger(bytes);
        if (whole.bitLength() > MAX_BITS) {
            throw new FormatException("a " + this + " is too large: bits=" + whole.bitLength() + " limit=" + MAX_BITS);
        }
        return whole;
    }

    private long readWithin(ByteReader in, long min, long max, String what) {
        long value = in.readSigned();
        if (value < min || value > max) {
            throw new FormatException(
                    "a " + this + " is out of range: " + what + "=" + value + " limit=" + (value < min ? min : max));
        }
        return value;
    }

    private static int readNanos(ByteReader in) {
        return in.readBelow(NANOS_PER_SECOND, "a count of nanoseconds");
    }

    // UUID.fromString also takes groups that are too long, and drops their first digits.
    private static UUID parseUuid(String text) {
        UUID id = java.util.UUID.fromString(text);
        if (!id.toString().equalsIgnoreCase(text)) {
            throw new IllegalArgumentException(text);
        }
        return id;
    }

    private String example() {
        return switch (kind()) {
            case UUID -> "a UUID such as 123e4567-e89b-12d3-a456-426614174000";
            case BIG_INTEGER -> "a whole number";
            case BIG_DECIMAL -> "a number";
            case DURATION -> "a duration such as PT1M30S";
            case INSTANT -> "an instant such as 2030-01-31T12:00:00Z";
            default -> "bits from 0 to " + BitSetText.MAX_INDEX + " such as 0-3, 7; or 0x and bytes in hexadecimal";
        };
    }
}
