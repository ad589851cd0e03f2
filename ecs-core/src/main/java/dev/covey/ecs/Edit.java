package dev.covey.ecs;

import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.ValueText;

/**
 * A change to one field, as input. The engine itself applies it at the start of its step, so a replay that holds edits
 * plays in any app of the same game. One that no longer fits, as when its entity has died, is dropped.
 *
 * @param entity the entity, a row of {@link WorldView#pairs}, or {@link Entity#NONE} for a resource
 * @param type the stable name of the component or resource
 * @param field the name of one of that type's {@linkplain DataType#columns columns}, such as {@code bounds.min.x}
 * @param value the new value, as {@link ValueText#parse} reads it
 * @see Diagnostics#edit
 */
@Message
public record Edit(Entity entity, String type, String field, String value) {
    /** The field of an edit that {@linkplain #link adds a pair}. */
    public static final String LINK = "+";

    /** The field of an edit that {@linkplain #unlink removes a pair}. */
    public static final String UNLINK = "-";

    /**
     * Returns an edit that adds a pair of a {@link LinkType}. It is refused if the two are linked already.
     *
     * @param value the whole value, or only the target, in which case the other fields have their defaults
     */
    public static Edit link(Entity source, String type, String value) {
        return new Edit(source, type, LINK, value);
    }

    /** Returns an edit that removes a row of {@link WorldView#pairs}. */
    public static Edit unlink(Entity pair, String type) {
        return new Edit(pair, type, UNLINK, "");
    }
}
