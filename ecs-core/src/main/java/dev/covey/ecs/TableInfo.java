package dev.covey.ecs;

import dev.covey.ecs.reflect.DataType;
import java.util.List;

/**
 * One table: the entities that have one set of components.
 *
 * @param components the components, by stable name; sparse and transient ones are in no table
 * @param entities its entities in row order
 * @param bytes the memory that its arrays have reserved, counting 4 bytes for a reference
 */
public record TableInfo(List<DataType<?>> components, List<Entity> entities, long bytes) {}
