package dev.covey.ecs;

/**
 * A value that one system keeps from run to run. In the simulation it is state, so it is saved and rolled back. It starts
 * as zero, empty or the record's {@link Default}; a plain class starts from its constructor with no parameters.
 *
 * <pre>{@code
 * @GameSystem
 * static void sendWave(Local<Integer> wave, Commands commands) {
 *     wave.set(wave.get() + 1);
 *     commands.spawn(new Name("wave " + wave.get()));
 * }
 * }</pre>
 *
 * @param <T> any type that a component's field can have, or a plain class
 */
public interface Local<T> {
    /** Returns the value. */
    T get();

    /** Replaces the value. */
    void set(T value);
}
