package dev.covey.definitions.internal.value;

import dev.covey.definitions.internal.syntax.TextNode;
import dev.covey.ecs.Entity;
import org.jspecify.annotations.Nullable;

/**
 * What one definition says about a value. Its heirs and patches lay theirs over it.
 *
 * @param scope what the names of entities mean where it was written
 */
public record ValueLayer(TextNode node, Scope scope) {
    ValueLayer part(TextNode part) {
        return new ValueLayer(part, scope);
    }

    /** Gives names their entities. */
    public interface Scope {
        /** Returns the handle for a name, or reports that there is none. */
        @Nullable
        Entity entity(TextNode.Scalar name);
    }
}
