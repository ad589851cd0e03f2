package dev.covey.ecs;

import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.ValueText;

/**
 * A change to one field, as input. The engine itself applies it at the start of its step, so a replay that holds edits
 * plays in any app of the same game. One that no longer fits, as when its entity has died, is dropped.
 *
 * @param entity the entity, or {@link Entity#NONE} for a resource
 * @param type the stable name of the component or resource
 * @param field the name of one of that type's {@linkplain DataType#columns columns}, such as {@code bounds.min.x}
 * @param value the new value, as {@link ValueText#parse} reads it
 * @see Diagnostics#edit
 */
@Message
public record Edit(Entity entity, String type, String field, String value) {}
