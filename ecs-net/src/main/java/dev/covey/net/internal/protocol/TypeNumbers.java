package dev.covey.net.internal.protocol;

import dev.covey.net.internal.schema.StateType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A number for each replicated type, which is 0 for nearly all. It never changes. */
public final class TypeNumbers {
    public static final TypeNumbers ZEROS = new TypeNumbers(new long[0]);

    // A type's id and then its number.
    private final long[] pairs;

    private TypeNumbers(long[] pairs) {
        this.pairs = pairs;
    }

    public long of(StateType type) {
        int at = placeOf(type);
        return at < pairs.length ? pairs[at + 1] : 0;
    }

    public TypeNumbers with(StateType type, long number) {
        if (of(type) == number) {
            return this;
        }
        int at = placeOf(type);
        long[] changed = Arrays.copyOf(pairs, Math.max(pairs.length, at + 2));
        changed[at] = type.id();
        changed[at + 1] = number;
        return new TypeNumbers(changed);
    }

    private int placeOf(StateType type) {
        int at = 0;
        while (at < pairs.length && pairs[at] != type.id()) {
            at += 2;
        }
        return at;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TypeNumbers that && Arrays.equals(pairs, that.pairs);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(pairs);
    }
}
