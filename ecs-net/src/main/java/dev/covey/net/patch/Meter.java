package dev.covey.net.patch;

import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Kind;
import dev.covey.net.patch.PatchException.Stage;

/** What is left of one limit. */
final class Meter {
    private final Field field;
    private final String name;
    private final long limit;
    private long left;

    Meter(Field field, String name, long limit) {
        this.field = field;
        this.name = name;
        this.limit = limit;
        left = limit;
    }

    /** Takes an amount, which is not negative, or throws and takes nothing. */
    void reserve(long amount, Stage stage) {
        if (amount > left) {
            throw refusal(amount, stage);
        }
        left -= amount;
    }

    long left() {
        return left;
    }

    long used() {
        return limit - left;
    }

    private PatchException refusal(long amount, Stage stage) {
        long need = used() + Math.min(amount, Long.MAX_VALUE - used());
        return new PatchException(
                Kind.OVER_LIMIT,
                stage,
                field,
                need,
                limit,
                "The patch needs " + name + "=" + need + " or more, over the limit of " + limit
                        + ". Raise that limit if you trust the input.");
    }
}
