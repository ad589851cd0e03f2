package dev.covey.ecs.internal.schedule;

import java.util.List;

/** A run condition, bound to a world. It is tested on the app's thread. */
public record BoundCondition(Check check, SystemRequirements needs) {
    /**
     * One that reports an occurrence, such as a message, does not use it up while it is tested, as another condition may yet keep the
     * system from running.
     */
    @FunctionalInterface
    public interface Check {
        /** Tests, and appends what uses up each occurrence that the result rests on. */
        boolean test(List<Runnable> uses);
    }
}
