package dev.covey.ecs;

import java.util.List;

/**
 * What the latest restore or load did to the set of entities. It is a resource while {@link Schedules#RESTORED} runs and
 * afterwards. After a load, or a restore from another app, every old entity has vanished and every new one has returned.
 *
 * @param vanished the entities that were alive before and are not now; their transient components were discarded
 * @param returned the entities that are alive now and were not before; they have no transient components yet
 */
@Derived
@Shareable
public record RestoreReport(List<Entity> vanished, List<Entity> returned) {}
