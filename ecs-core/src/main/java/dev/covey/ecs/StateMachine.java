package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.Cells;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeBinding;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One enum's present and requested state. Both are cells, so snapshots carry them. */
final class StateMachine {
    private final Class<?> type;
    private final Cell current;
    private final Cell next;
    private @Nullable Enum<?> initial;
    private @Nullable Enum<?> parentState;

    StateMachine(Class<?> type, Cells cells) {
        this.type = type;
        Trait[] traits = isTransient(type) ? new Trait[] {Trait.TRANSIENT} : new Trait[0];
        EnumType states = PlainTypes.describeEnum(type);
        current = cells.of(TypeBinding.of(new DataType<>("state " + states.name(), type, states, traits), null));
        next = cells.of(TypeBinding.of(new DataType<>("next state " + states.name(), type, states, traits), null));
    }

    static boolean isTransient(Class<?> type) {
        return type.isAnnotationPresent(Transient.class);
    }

    boolean isTransient() {
        return isTransient(type);
    }

    boolean isDeclared() {
        return initial != null;
    }

    void declare(Enum<?> initialState, @Nullable Enum<?> within) {
        if (isDeclared()) {
            throw new ConfigurationException(
                    "State " + type.getSimpleName() + " is initialised twice. Remove one call.");
        }
        initial = initialState;
        parentState = within;
        if (within == null) {
            next.set(initialState);
            next.rememberAsConfigured();
        }
    }

    Cell cell() {
        return current;
    }

    Cell next() {
        return next;
    }

    @Nullable
    Enum<?> parentState() {
        return parentState;
    }

    boolean isEntered() {
        return current.isPresent();
    }

    /** Returns the state that has been entered, or null. */
    @Nullable
    Enum<?> entered() {
        return current.isPresent() ? (Enum<?>) current.get() : null;
    }

    /** Returns the state as systems see it: during startup a top-level machine is already in its first state. */
    @Nullable
    Enum<?> current() {
        return isEntered() || parentState != null ? entered() : initial;
    }

    /** Returns the requested state, if any, and forgets it. */
    @Nullable
    Enum<?> takeRequest() {
        Enum<?> requested = next.isPresent() ? (Enum<?>) next.get() : null;
        if (requested != null) {
            next.clear();
        }
        return requested;
    }

    Enum<?> initial() {
        return Objects.requireNonNull(initial);
    }

    void moveTo(@Nullable Enum<?> state) {
        if (state == null) {
            current.clear();
        } else {
            current.set(state);
        }
    }
}
