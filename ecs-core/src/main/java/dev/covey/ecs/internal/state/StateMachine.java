package dev.covey.ecs.internal.state;

import dev.covey.ecs.NextState;
import dev.covey.ecs.SourceStates;
import dev.covey.ecs.State;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.Cells;
import dev.covey.ecs.internal.type.PlainTypes;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One enum's present and requested state. Both are cells, so snapshots carry them. */
public final class StateMachine {
    private final Class<?> type;
    private final Cell current;
    private final Cell next;
    private @Nullable Enum<?> initial;
    private @Nullable Enum<?> parentState;

    private @Nullable Function<SourceStates, ? extends Optional<? extends Enum<?>>> formula;

    /** The state whose entry the transient entities have last been through. A restore or a re-run leaves it alone. */
    @Nullable
    Enum<?> presented;

    // Only on a replica, which is never restored.
    private @Nullable Dictation dictation;

    public StateMachine(Class<?> type, Cells cells) {
        this.type = type;
        current = cells.of(TypeHandle.of(PlainTypes.describeStates("state ", type), null));
        next = cells.of(TypeHandle.of(PlainTypes.describeStates("next state ", type), null));
    }

    public boolean isTransient() {
        return PlainTypes.isTransient(type);
    }

    public boolean isDeclared() {
        return initial != null || formula != null;
    }

    public void declare(Enum<?> initialState, @Nullable Enum<?> within) {
        requireUndeclared();
        initial = initialState;
        parentState = within;
        if (within == null) {
            next.set(initialState);
            next.rememberAsConfigured();
        }
    }

    void declareComputed(Function<SourceStates, ? extends Optional<? extends Enum<?>>> function) {
        requireUndeclared();
        formula = function;
    }

    boolean isComputed() {
        return formula != null;
    }

    @Nullable
    Enum<?> compute(SourceStates sources) {
        Optional<? extends Enum<?>> state = Objects.requireNonNull(formula).apply(sources);
        return state.isPresent() ? state.get() : null;
    }

    Class<?> type() {
        return type;
    }

    /** Returns the machine as a game reads it. */
    public <S extends Enum<S>> State<S> asState() {
        return new Present<>(this);
    }

    /** Returns the machine as a game asks it to change. */
    public <S extends Enum<S>> NextState<S> asNextState(Runnable accessCheck) {
        return new Request<>(this, accessCheck);
    }

    public Cell cell() {
        return current;
    }

    public Cell next() {
        return next;
    }

    @Nullable
    public Enum<?> parentState() {
        return parentState;
    }

    public boolean isEntered() {
        return current.isPresent();
    }

    /** Returns the state that has been entered, or null. */
    @Nullable
    public Enum<?> entered() {
        return current.isPresent() ? (Enum<?>) current.get() : null;
    }

    /** Returns the state as systems see it: during startup a top-level machine is already in its first state. */
    @Nullable
    public Enum<?> current() {
        return isEntered() || parentState != null ? entered() : initial;
    }

    /** Returns the requested state, if any, and forgets it. */
    @Nullable
    public Enum<?> takeRequest() {
        Enum<?> requested = next.isPresent() ? (Enum<?>) next.get() : null;
        if (requested != null) {
            next.clear();
        }
        return requested;
    }

    /** Makes the machine follow a server's. */
    public void dictate(@Nullable Enum<?> state, boolean reenter) {
        dictation = new Dictation(state, reenter || (dictation != null && dictation.reenter()));
    }

    Runnable rememberDictation() {
        Dictation present = dictation;
        return () -> dictation = present;
    }

    boolean isDictated() {
        return dictation != null;
    }

    /** Returns what the server has dictated. A re-entry is returned only once. */
    Dictation takeDictation() {
        Dictation taken = Objects.requireNonNull(dictation);
        dictation = taken.reenter() ? new Dictation(taken.state(), false) : taken;
        return taken;
    }

    public Enum<?> initial() {
        return Objects.requireNonNull(initial);
    }

    public void moveTo(@Nullable Enum<?> state) {
        if (state == null) {
            current.clear();
        } else {
            current.set(state);
        }
    }

    private void requireUndeclared() {
        if (isDeclared()) {
            throw new ConfigurationException(
                    "State " + type.getSimpleName() + " is initialised twice. Remove one call.");
        }
    }

    private void requireSettable() {
        if (isComputed()) {
            throw new ConfigurationException("State " + type.getSimpleName()
                    + " is computed, so it cannot be set. Change a state that it is computed from.");
        }
    }

    record Dictation(@Nullable Enum<?> state, boolean reenter) {}

    private record Present<S extends Enum<S>>(StateMachine machine) implements State<S> {
        @Override
        public S get() {
            return find().orElseThrow(() -> new MissingDataException("There is no " + machine.type.getSimpleName()
                    + (machine.isComputed()
                            ? " while its function gives none"
                            : " while its parent is in another state")
                    + ". Use find(), or run the system under Conditions.inState."));
        }

        @Override
        @SuppressWarnings("unchecked") // The machine was looked up by this enum.
        public Optional<S> find() {
            return Optional.ofNullable((S) machine.current());
        }
    }

    private record Request<S extends Enum<S>>(StateMachine machine, Runnable accessCheck) implements NextState<S> {
        @Override
        public void set(S state) {
            accessCheck.run();
            machine.requireSettable();
            machine.next.set(state);
        }

        @Override
        public void setIfDifferent(S state) {
            accessCheck.run();
            machine.requireSettable();
            if (state != machine.current()) {
                machine.next.set(state);
            } else if (machine.isEntered()) {
                machine.next.clear();
            }
        }
    }
}
