package dev.covey.ecs;

/**
 * A system's write access to a resource of any class. A plain class that the simulation writes needs a
 * {@linkplain UseCodec codec} or {@link Derived} before the game can be saved, recorded or rolled back.
 *
 * @param <T> the resource's class
 */
public interface ResMut<T> extends Res<T> {
    /** Returns the resource. For an object that can be altered in place, that counts as a change. */
    @Override
    T get();

    /** Replaces the resource. */
    void set(T value);
}
