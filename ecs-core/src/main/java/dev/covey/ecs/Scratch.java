package dev.covey.ecs;

/**
 * Working memory of which each thread has its own, so it never prevents a split. It is never saved, and which rows share
 * one varies from run to run: clear it before use, and let no result depend on what it held.
 *
 * @param <T> a class with a constructor with no parameters
 */
public interface Scratch<T> {
    /** Returns this thread's object. */
    T get();
}
