package dev.covey.ecs.internal.system;

import dev.covey.ecs.Condition;
import dev.covey.ecs.Local;
import dev.covey.ecs.internal.message.MessageQueue;
import dev.covey.ecs.internal.parameter.CellParameters;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.schedule.BoundCondition;
import dev.covey.ecs.internal.state.StateMachine;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.QuerySpec;
import dev.covey.ecs.spi.SystemSpec;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;

/** What a {@link Condition} is: a recipe for a test. Each place where it is used binds it anew, and so has state of its own. */
public final class RunCondition implements Condition {
    private final Function<SystemBinding, BoundCondition.Check> recipe;
    private final boolean keepsState;

    private RunCondition(Function<SystemBinding, BoundCondition.Check> recipe) {
        this(false, recipe);
    }

    private RunCondition(boolean keepsState, Function<SystemBinding, BoundCondition.Check> recipe) {
        this.keepsState = keepsState;
        this.recipe = recipe;
    }

    public static RunCondition ofMethod(SystemSpec spec) {
        return new RunCondition(SystemTree.keepsState(spec), binding -> binding.condition(spec));
    }

    public static RunCondition inState(Enum<?> state) {
        Class<?> states = state.getDeclaringClass();
        return new RunCondition(binding -> {
            StateMachine machine = binding.readState(states);
            return uses -> machine.current() == state;
        });
    }

    public static RunCondition resourceExists(Class<?> resource) {
        TypeHandles.ofResource(resource);
        return new RunCondition(binding -> {
            Cell cell = binding.readResource(resource);
            return uses -> cell.isPresent();
        });
    }

    public static <R> RunCondition resourceMatches(Class<R> resource, Predicate<? super R> test) {
        TypeHandles.ofResource(resource);
        Objects.requireNonNull(test, "test");
        return new RunCondition(binding -> {
            Cell cell = binding.readResource(resource);
            binding.noteCode(test);
            return uses -> cell.isPresent() && test.test(resource.cast(cell.get()));
        });
    }

    public static RunCondition resourceChanged(Class<?> resource) {
        TypeHandles.ofResource(resource);
        return new RunCondition(true, binding -> {
            Cell cell = binding.readResource(resource);
            ChangeClock.Cursor cursor = binding.watch(cell);
            return occurrence(() -> cell.isAheadOf(cursor), cursor::pass);
        });
    }

    public static RunCondition onMessage(Class<?> message) {
        TypeHandles.require(message, Trait.MESSAGE);
        return new RunCondition(true, binding -> {
            MessageQueue.Reader reader = binding.reader(message, "onMessage");
            return occurrence(reader::hasNext, () -> {
                reader.skipAll();
                reader.forgetMissed();
            });
        });
    }

    public static RunCondition anyWithComponent(Class<?> component) {
        TypeHandles.require(component, Trait.COMPONENT);
        return new RunCondition(binding -> {
            QueryState query =
                    binding.query(QuerySpec.ANY.filter(QuerySpec.Check.WITH.of(component)), "anyWithComponent");
            return uses -> query.count() > 0;
        });
    }

    public static RunCondition runOnce() {
        return new RunCondition(true, binding -> {
            Local<Boolean> done = new CellParameters.OwnValue<>(
                    binding.local("runOnce", Boolean.class, ScalarType.BOOLEAN), () -> false);
            return occurrence(() -> !done.get(), () -> {
                if (!done.get()) {
                    done.set(true);
                }
            });
        });
    }

    @Override
    public RunCondition and(Condition other) {
        RunCondition next = (RunCondition) Objects.requireNonNull(other, "other");
        return new RunCondition(keepsState || next.keepsState, binding -> {
            BoundCondition.Check first = bind(binding);
            BoundCondition.Check second = next.bind(binding);
            return uses -> {
                int start = uses.size();
                if (!first.test(uses)) {
                    return false;
                }
                int middle = uses.size();
                boolean holds = second.test(uses);
                if (!holds && middle > start) {
                    uses.subList(start, middle).clear();
                }
                return holds;
            };
        });
    }

    @Override
    public RunCondition or(Condition other) {
        return negate().and(((RunCondition) other).negate()).negate();
    }

    public RunCondition negate() {
        return new RunCondition(keepsState, binding -> {
            BoundCondition.Check test = bind(binding);
            return uses -> !test.test(uses);
        });
    }

    /** Returns whether testing it can change a local, or a place among messages or changes. */
    boolean keepsState() {
        return keepsState;
    }

    BoundCondition.Check bind(SystemBinding binding) {
        return recipe.apply(binding);
    }

    private static BoundCondition.Check occurrence(BooleanSupplier hasOccurred, Runnable useUp) {
        return uses -> {
            if (hasOccurred.getAsBoolean()) {
                return uses.add(useUp);
            }
            useUp.run(); // Loses nothing, and keeps the place up to date.
            return false;
        };
    }
}
