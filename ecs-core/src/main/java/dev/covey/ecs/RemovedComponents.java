package dev.covey.ecs;

import dev.covey.ecs.internal.message.MessageQueue;

/**
 * The entities that lost a component, by removal or despawn, and that this system has not read yet.
 *
 * @param <C> the component
 */
@SuppressWarnings("UnusedTypeParameter") // It tells the processor which component is meant.
public final class RemovedComponents<C> extends MessageReader<Entity> {
    RemovedComponents(MessageQueue.Reader reader) {
        super(reader);
    }
}
