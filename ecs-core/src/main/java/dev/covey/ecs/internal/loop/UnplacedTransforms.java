package dev.covey.ecs.internal.loop;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;

/** Refuses local transforms in an app without their plugin, where each global one would stay at the origin. */
final class UnplacedTransforms {
    private UnplacedTransforms() {}

    static void refuseAny(Storage storage) {
        for (Table table : storage.tables().active()) {
            for (ComponentInfo component : table.components()) {
                if (table.size() > 0 && component.isLocalTransform()) {
                    throw new ConfigurationException("Entity " + Keys.text(table.entities()[0]) + " has a "
                            + component.simpleName() + ", but nothing works out its global transform. Add"
                            + " new TransformPlugin() to the app, or TransformPlugin.headless() on a server.");
                }
            }
        }
    }
}
