package dev.covey.web.internal.overlay;

import dev.covey.ecs.platform.Hex;
import java.nio.ByteBuffer;
import java.security.SecureRandom;

/** A {@code UUID} as its 128 bits. TeaVM's is a string that nothing checks. */
final class UUIDOverlay implements Comparable<UUIDOverlay> {
    private final long high;
    private final long low;

    public UUIDOverlay(long high, long low) {
        this.high = high;
        this.low = low;
    }

    /** Version 4 of the usual variant. */
    public static UUIDOverlay randomUUID() {
        SecureRandom random = new SecureRandom();
        return new UUIDOverlay((random.nextLong() & ~0xF000L) | 0x4000L, (random.nextLong() >>> 2) | Long.MIN_VALUE);
    }

    public static UUIDOverlay fromString(String text) {
        if (!text.matches("\\w{8}-\\w{4}-\\w{4}-\\w{4}-\\w{12}")) {
            throw new IllegalArgumentException("Invalid UUID string: " + text);
        }
        ByteBuffer bits = ByteBuffer.wrap(Hex.parse(text.replace("-", "")));
        return new UUIDOverlay(bits.getLong(), bits.getLong());
    }

    public long getMostSignificantBits() {
        return high;
    }

    public long getLeastSignificantBits() {
        return low;
    }

    @Override
    public int compareTo(UUIDOverlay other) {
        return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof UUIDOverlay id && high == id.high && low == id.low;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(high ^ low);
    }

    @Override
    public String toString() {
        return new StringBuilder(Hex.of(high) + Hex.of(low))
                .insert(20, '-')
                .insert(16, '-')
                .insert(12, '-')
                .insert(8, '-')
                .toString();
    }
}
