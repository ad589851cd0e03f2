package dev.covey.ecs;

import java.util.List;
import java.util.Optional;

/**
 * A {@link Relationship} from both ends. With {@link ChildOf}, the target is the parent and the sources are its children.
 * A dead entity has neither. The simulation does not see transient sources.
 *
 * @param <R> the relationship
 */
@SuppressWarnings("UnusedTypeParameter") // It tells the processor which relationship is meant.
public interface Relations<R> {
    /** Returns what an entity points at, if anything. */
    Optional<Entity> target(Entity source);

    /** Returns the entities that point at one, in order, as they are now. Only the elements that are read cost time. */
    List<Entity> sources(Entity target);

    /** Returns an entity's target, that one's target, and so on. Where links loop, each entity comes once. */
    List<Entity> ancestors(Entity source);

    /** Returns an entity's sources, their sources, and so on, breadth first. */
    List<Entity> descendants(Entity target);
}
