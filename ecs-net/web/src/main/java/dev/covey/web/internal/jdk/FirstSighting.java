package dev.covey.web.internal.jdk;

import java.util.HashSet;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.function.Predicate;

/**
 * Filters that pass each value once. TeaVM's {@code distinct} forgets what it has seen whenever its source pauses, as
 * {@code concat} and {@code flatMap} do.
 */
public final class FirstSighting {
    private final Set<Object> seen = new HashSet<>();

    public <T> Predicate<T> ofObjects() {
        return seen::add;
    }

    public IntPredicate ofInts() {
        return seen::add;
    }

    public LongPredicate ofLongs() {
        return seen::add;
    }

    public DoublePredicate ofDoubles() {
        return seen::add;
    }
}
