package dev.covey.ecs.save;

import dev.covey.ecs.Entity;
import dev.covey.ecs.error.Text;

/**
 * One way in which two states differ. Values are rendered as text, and secret ones are not shown.
 *
 * @param entity the entity, or {@link Entity#NONE} if the difference is elsewhere
 * @param type the stable name of the component, resource or other part
 * @param field the path of the field, or empty if the whole differs
 * @param left what the first state has
 * @param right what the second has
 */
public record Difference(Entity entity, String type, String field, String left, String right) {
    @Override
    public String toString() {
        return Text.printable((entity.isNone() ? "" : "entity " + entity + " ") + type
                + (field.isEmpty() ? "" : "." + field) + ": " + left + " against " + right);
    }
}
