package dev.covey.ecs;

/**
 * A system's read access to a resource of any class.
 *
 * @param <T> the resource's class
 */
public interface Res<T> {
    /** Returns the resource. To change it, take a {@link ResMut}. */
    T get();
}
