package dev.covey.net.internal.server;

import dev.covey.net.internal.schema.EventType;
import org.agrona.collections.LongArrayList;

/** A message to clients, encoded once for all of them. */
final class OutgoingMessage {
    final byte[] bytes;
    final boolean reliable;
    final long frame;
    private final LongArrayList entities = new LongArrayList();

    OutgoingMessage(EventType type, Object message, long frame) {
        bytes = type.encode(type.id(), message);
        reliable = type.reliable();
        this.frame = frame;
        type.type().valueType().freeze(message, entity -> {
            entities.addLong(entity);
            return entity;
        });
    }

    /** Returns whether a client holds each entity that the message names and that it is to get. */
    boolean isReadyFor(View view) {
        for (int i = 0; i < entities.size(); i++) {
            if (!view.isSettled(entities.getLong(i))) {
                return false;
            }
        }
        return true;
    }
}
