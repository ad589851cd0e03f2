package dev.covey.net.internal.server.encode;

import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.server.interest.ClientView;
import org.agrona.collections.LongArrayList;

/** A message to clients, encoded once for all of them. */
public final class OutgoingMessage {
    final Object value;
    final byte[] bytes;
    final boolean reliable;
    final long revision;
    private final LongArrayList entities = new LongArrayList();

    /** Encodes a message, or throws a {@code LimitException} if not even the reliable lane can carry it. */
    public OutgoingMessage(EventType type, Object message, long revision) {
        value = message;
        bytes = new EventType(type.id(), type.handle(), type.route(), true, type.clientField())
                .encode(type.id(), message);
        reliable = type.reliable();
        this.revision = revision;
        type.type().valueType().freeze(message, entity -> {
            entities.addLong(entity);
            return entity;
        });
    }

    /** Returns whether a client holds each entity that the message names and that it is to get. */
    boolean isReadyFor(ClientView view) {
        for (int i = 0; i < entities.size(); i++) {
            if (!view.isSettled(entities.getLong(i))) {
                return false;
            }
        }
        return true;
    }
}
