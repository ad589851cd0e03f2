package dev.covey.ecs;

import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.internal.system.RunCondition;
import dev.covey.ecs.spi.SystemSpec;
import java.util.function.Predicate;

/**
 * Common run conditions. Each refuses a class of the wrong kind at once, before any system is added with it.
 *
 * <pre>{@code
 * Condition everySecond = Conditions.everyTicks(60);
 * Condition nobodyLeft = Conditions.not(Conditions.anyWithComponent(Health.class));
 * app.addSystems(Schedules.FIXED_UPDATE, RulesSystems.sendWave().runIf(everySecond.and(nobodyLeft)));
 * }</pre>
 */
public final class Conditions {
    private Conditions() {}

    /** Wraps a generated condition. Games call the generated {@code XSystems} classes instead. */
    public static Condition of(SystemSpec spec) {
        return RunCondition.ofMethod(spec);
    }

    /** Holds when a condition does not. */
    public static Condition not(Condition condition) {
        return ((RunCondition) condition).negate();
    }

    /** Holds while a state machine is in this state. */
    public static Condition inState(Enum<?> state) {
        return RunCondition.inState(state);
    }

    /** Holds while the world has this resource. */
    public static Condition resourceExists(Class<?> resource) {
        return RunCondition.resourceExists(resource);
    }

    /** Holds while the world has this resource and it passes a test. */
    public static <R> Condition resourceMatches(Class<R> resource, Predicate<? super R> test) {
        return RunCondition.resourceMatches(resource, test);
    }

    /** Holds if the resource was inserted or written since this condition last let its systems run. */
    public static Condition resourceChanged(Class<?> resource) {
        return RunCondition.resourceChanged(resource);
    }

    /** Holds if such a message was sent since this condition last let its systems run. */
    public static Condition onMessage(Class<?> message) {
        return RunCondition.onMessage(message);
    }

    /** Holds while any entity has this component. */
    public static Condition anyWithComponent(Class<?> component) {
        return RunCondition.anyWithComponent(component);
    }

    /** Holds in the ticks whose number is a multiple of {@code period}. */
    public static Condition everyTicks(int period) {
        Ranges.positive("period", period);
        return resourceMatches(FixedTime.class, time -> time.tick() % period == 0);
    }

    /** Holds until it has let its systems run once. */
    public static Condition runOnce() {
        return RunCondition.runOnce();
    }

    /** Holds unless the tick is being run again after a restore. Only for systems that change nothing in the world. */
    public static Condition firstRun() {
        return resourceMatches(TickRun.class, run -> !run.rerun());
    }
}
