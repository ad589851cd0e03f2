package dev.covey.ecs;

import java.util.List;

/**
 * What the latest restore or load did to the set of entities. It is a resource while {@link Schedules#RESTORED} runs
 * and afterwards. After a load, or a restore from another app, every old entity has vanished and every new one has
 * returned.
 */
@Derived
@Shareable
public interface RestoreReport {
    /** Returns the entities that were alive before and are not now. Their transient components were discarded. */
    List<Entity> vanished();

    /** Returns the entities that are alive now and were not before. They have no transient components yet. */
    List<Entity> returned();
}
