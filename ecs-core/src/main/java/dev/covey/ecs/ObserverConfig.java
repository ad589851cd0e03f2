package dev.covey.ecs;

import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An {@link Observer} with a name, under which it can be {@linkplain World#removeObserver removed} and its conditions are saved. It is a value:
 * each method returns a new one.
 *
 * <pre>{@code
 * app.addObserver(ObserverConfig.of("first blood", Hit.class, (world, on) -> {
 *             world.spawn(new Name("medal"));
 *             world.removeObserver("first blood");
 *         })
 *         .runIf(Conditions.inState(Mode.PLAYING)));
 * }</pre>
 *
 * @param <E> the event
 */
public final class ObserverConfig<E> {
    private final String name;
    private final Class<E> event;
    private final Observer<E> observer;
    private final @Nullable TypeHandle<?> component;
    private final @Nullable Condition condition;

    private ObserverConfig(
            String name,
            Class<E> event,
            Observer<E> observer,
            @Nullable TypeHandle<?> component,
            @Nullable Condition condition) {
        this.name = Objects.requireNonNull(name, "name");
        this.event = Objects.requireNonNull(event, "event");
        this.observer = Objects.requireNonNull(observer, "observer");
        this.component = component;
        this.condition = condition;
    }

    /** Names an observer of every event of a class. Saves hold the name, so keep it from version to version. */
    public static <E> ObserverConfig<E> of(String name, Class<E> event, Observer<E> observer) {
        return new ObserverConfig<>(name, event, observer, null, null);
    }

    /** Limits it to the events that reach an entity with this component. */
    public ObserverConfig<E> forTargetsWith(Class<?> required) {
        return forTargetsWith(TypeHandles.ofComponentClass(required));
    }

    /** Does what {@link #forTargetsWith(Class)} does. */
    public ObserverConfig<E> forTargetsWith(TypeHandle<?> required) {
        return new ObserverConfig<>(name, event, observer, Objects.requireNonNull(required, "component"), condition);
    }

    /** Skips it unless a condition holds, as well as any earlier ones. That is tested each time the observer is about to run. */
    public ObserverConfig<E> runIf(Condition another) {
        Objects.requireNonNull(another, "condition");
        return new ObserverConfig<>(
                name, event, observer, component, condition == null ? another : condition.and(another));
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the class of the events. */
    public Class<E> event() {
        return event;
    }

    /** Returns what runs. */
    public Observer<E> observer() {
        return observer;
    }

    /** Returns the component that a target must have, if any. */
    public Optional<TypeHandle<?>> component() {
        return Optional.ofNullable(component);
    }

    /** Returns all its conditions as one, if it has any. */
    public Optional<Condition> condition() {
        return Optional.ofNullable(condition);
    }
}
