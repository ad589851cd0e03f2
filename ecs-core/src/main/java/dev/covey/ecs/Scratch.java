package dev.covey.ecs;

import java.util.function.Supplier;

/**
 * Working memory of which each thread has its own, so it never prevents a split. It is never saved, and which rows share
 * one varies from run to run: clear it before use, and let no result depend on what it held.
 *
 * @param <T> a class with a constructor with no parameters
 */
public final class Scratch<T> {
    private final ThreadLocal<T> values;

    @SuppressWarnings("ThreadLocalUsage") // Each system has values of its own.
    Scratch(Supplier<T> initial) {
        values = ThreadLocal.withInitial(initial);
    }

    /** Returns this thread's object. */
    public T get() {
        return values.get();
    }
}
