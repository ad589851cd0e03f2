package dev.covey.net.internal.server.encode;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.ServerRestored;
import dev.covey.net.internal.protocol.Fence;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.MessageNumbers;
import dev.covey.net.internal.schema.StoredEvents;
import dev.covey.net.internal.schema.WireValues;
import dev.covey.net.internal.server.interest.ClientView;
import org.agrona.collections.LongArrayList;
import org.eclipse.collections.api.set.primitive.MutableLongSet;
import org.jspecify.annotations.Nullable;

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

    private OutgoingMessage(Object message, byte[] bytes) {
        value = message;
        this.bytes = bytes;
        reliable = true;
        revision = Long.MAX_VALUE; // It is of no revision, so it holds up no redirect.
    }

    /** Returns the notice that gives a client's message back to it. */
    static OutgoingMessage returning(EventType type, Object message) {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(MessageNumbers.RETURNED);
        out.writeUnsigned(MessageNumbers.FIRST_EVENT + type.id());
        type.record().write(message, out);
        return new OutgoingMessage(message, out.toByteArray());
    }

    /** Returns the answer to a client's {@link Fence}. */
    public static OutgoingMessage fence() {
        return new OutgoingMessage(Fence.INSTANCE, Fence.answer());
    }

    /** Makes a message of its stored bytes, or returns null if this build has no type like its. */
    static @Nullable OutgoingMessage decode(byte[] stored, StoredEvents events) {
        if (Fence.isAnswer(stored)) {
            return fence();
        }
        ByteReader in = new ByteReader(stored);
        long first = in.readUnsigned();
        boolean returned = first == MessageNumbers.RETURNED;
        EventType type = events.typeOf(returned ? in.readUnsigned() : first);
        if (type == null) {
            return null;
        }
        Object message = WireValues.readTrusted(type.record(), in);
        return returned ? returning(type, message) : new OutgoingMessage(type, message, 0);
    }

    boolean givesBack() {
        return bytes[0] == MessageNumbers.RETURNED && !Fence.isAnswer(bytes);
    }

    boolean namesEntities() {
        return !entities.isEmpty();
    }

    void addEntitiesTo(MutableLongSet keys) {
        entities.forEachOrderedLong(keys::add);
    }

    boolean announcesRestore() {
        return value instanceof ServerRestored;
    }

    /**
     * Returns whether a client holds each entity that the message names and that it is to get. The news of a restore waits until the
     * client holds no replaced entity, since the ids in what it sends from then on are trusted.
     */
    boolean isReadyFor(ClientView view) {
        if (announcesRestore()) {
            return view.hasFollowedRestores(revision);
        }
        for (int i = 0; i < entities.size(); i++) {
            if (!view.isSettled(entities.getLong(i))) {
                return false;
            }
        }
        return true;
    }
}
