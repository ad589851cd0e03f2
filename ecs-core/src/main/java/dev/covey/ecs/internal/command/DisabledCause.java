package dev.covey.ecs.internal.command;

import dev.covey.ecs.InDisabledTree;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;

/** Tells an entity's own {@code Disabled} from a tree's, for the writes that add a component only where it is missing. */
final class DisabledCause {
    private DisabledCause() {}

    /** Returns whether the entity is disabled, and would wake with its tree. */
    static boolean isOnlyTree(Storage storage, long entity) {
        // To ask by class would give the world the hooks of trees that it may never have.
        ComponentInfo member = storage.components().named("dev.covey.ecs.InDisabledTree");
        return member != null
                && storage.has(entity, member)
                && !((InDisabledTree) storage.get(entity, member)).staysDisabled();
    }

    /** Returns what to insert so that an entity stays disabled when its tree wakes. */
    static Object[] ownWish() {
        return new Object[] {new InDisabledTree(true)};
    }
}
