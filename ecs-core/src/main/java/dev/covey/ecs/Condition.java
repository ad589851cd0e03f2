package dev.covey.ecs;

import dev.covey.ecs.spi.SystemSpec;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * Decides whether systems run. {@link Conditions} has the common ones, and a {@link GameSystem} method that returns a
 * boolean is one too. A skipped system keeps its unread messages and unseen changes for its next run.
 */
public final class Condition {
    private final Function<Binder, BooleanSupplier> binding;

    Condition(Function<Binder, BooleanSupplier> binding) {
        this.binding = binding;
    }

    /** Wraps a generated condition. Games call the generated {@code XSystems} classes instead. */
    public static Condition of(SystemSpec spec) {
        return new Condition(binder -> binder.condition(spec)::test);
    }

    /** Holds when both do. The other is not tested when this one fails. */
    public Condition and(Condition other) {
        Objects.requireNonNull(other, "other");
        return new Condition(binder -> {
            BooleanSupplier first = bind(binder);
            BooleanSupplier second = other.bind(binder);
            return () -> first.getAsBoolean() && second.getAsBoolean();
        });
    }

    /** Holds when either does. The other is not tested when this one holds. */
    public Condition or(Condition other) {
        return negate().and(other.negate()).negate();
    }

    Condition negate() {
        return new Condition(binder -> {
            BooleanSupplier test = bind(binder);
            return () -> !test.getAsBoolean();
        });
    }

    BooleanSupplier bind(Binder binder) {
        return binding.apply(binder);
    }
}
