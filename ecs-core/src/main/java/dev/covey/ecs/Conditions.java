package dev.covey.ecs;

import dev.covey.ecs.internal.message.MessageQueue;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.storage.Bindings;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.QuerySpec;
import java.util.Objects;
import java.util.function.Predicate;

/** Common run conditions. Each refuses a class of the wrong kind at once, before any system is added with it. */
public final class Conditions {
    private Conditions() {}

    /** Holds when a condition does not. */
    public static Condition not(Condition condition) {
        return condition.negate();
    }

    /** Holds while a state machine is in this state. */
    public static Condition inState(Enum<?> state) {
        Class<?> states = state.getDeclaringClass();
        return new Condition(binder -> {
            StateMachine machine = binder.readState(states);
            return () -> machine.current() == state;
        });
    }

    /** Holds while the world has this resource. */
    public static Condition resourceExists(Class<?> resource) {
        PlainTypes.requireResource(resource);
        return new Condition(binder -> binder.readResource(resource)::isPresent);
    }

    /** Holds while the world has this resource and it passes a test. */
    public static <R> Condition resourceMatches(Class<R> resource, Predicate<? super R> test) {
        PlainTypes.requireResource(resource);
        Objects.requireNonNull(test, "test");
        return new Condition(binder -> {
            Cell cell = binder.readResource(resource);
            return () -> cell.isPresent() && test.test(resource.cast(cell.get()));
        });
    }

    /** Holds if the resource was inserted or written since this condition was last tested. */
    public static Condition resourceChanged(Class<?> resource) {
        PlainTypes.requireResource(resource);
        return new Condition(binder -> {
            Cell cell = binder.readResource(resource);
            ChangeClock.Cursor cursor = binder.watch(cell);
            return () -> {
                boolean changed = cell.isPresent() && cell.data().changed().values()[0] > cursor.position();
                cursor.pass();
                return changed;
            };
        });
    }

    /** Holds if such a message was sent since this condition was last tested. */
    public static Condition onMessage(Class<?> message) {
        Bindings.require(message, Trait.MESSAGE);
        return new Condition(binder -> {
            MessageQueue.Reader reader = binder.reader(message, "onMessage");
            return () -> {
                boolean any = reader.hasNext();
                reader.skipAll();
                reader.forgetMissed();
                return any;
            };
        });
    }

    /** Holds while any entity has this component. */
    public static Condition anyWithComponent(Class<?> component) {
        Bindings.require(component, Trait.COMPONENT);
        return new Condition(binder -> {
            QueryState query =
                    binder.query(QuerySpec.ANY.filter(QuerySpec.Check.WITH.of(component)), "anyWithComponent");
            return () -> query.count() > 0;
        });
    }

    /** Holds in the ticks whose number is a multiple of {@code period}. */
    public static Condition everyTicks(int period) {
        if (period < 1) {
            throw new IllegalArgumentException("period=" + period + " is not positive");
        }
        return resourceMatches(FixedTime.class, time -> time.tick() % period == 0);
    }

    /** Holds the first time that it is tested. */
    public static Condition runOnce() {
        return new Condition(binder -> {
            Local<Boolean> done = new Local<>(binder.local("runOnce", Boolean.class, ScalarType.BOOLEAN), () -> false);
            return () -> {
                boolean first = !done.get();
                if (first) {
                    done.set(true);
                }
                return first;
            };
        });
    }

    /** Holds unless the tick is being run again after a restore. Only for systems that change nothing in the world. */
    public static Condition firstRun() {
        return resourceMatches(TickRun.class, run -> !run.rerun());
    }
}
