package dev.covey.ecs;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * The pairs of one {@link LinkType}, from both ends. A system that takes it can still be split over threads. Lists are copies, in the
 * {@linkplain Entity#compareTo order} of the entities at the other end. A dead entity has no pairs, and a disabled one keeps them.
 *
 * <p>Of a symmetric type, either end counts as the source, and a value's {@code Entity} field is the other one.
 *
 * <pre>{@code
 * @GameSystem
 * static void cheer(Entity self, HealthMut health, Links<Likes> likes) {
 *     health.points(health.points() + likes.sources(self).size());
 * }
 * }</pre>
 *
 * @param <L> the link type
 */
public interface Links<L> {
    /** Returns whether there is a pair, in constant time. */
    boolean has(Entity source, Entity target);

    /** Returns a pair's value, in constant time. */
    Optional<L> find(Entity source, Entity target);

    /** Returns the values of a source's pairs. */
    List<L> from(Entity source);

    /** Returns the entities that a source is linked to. */
    List<Entity> targets(Entity source);

    /** Returns the entities that are linked to a target. */
    List<Entity> sources(Entity target);

    /** Returns the number of pairs. */
    int count();

    /** Passes the source and the value of each pair that there is now, once, in the order in which systems meet them. */
    void forEach(BiConsumer<Entity, ? super L> action);
}
