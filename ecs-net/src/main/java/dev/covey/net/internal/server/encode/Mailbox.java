package dev.covey.net.internal.server.encode;

import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.WorldStamp;

/** Takes the messages for one player. */
public interface Mailbox {
    void add(OutgoingMessage message);

    /** Returns the {@link WorldStamp} that the client has once it has read all that is here. */
    long stamp();

    /** Returns whether the client has acknowledged every reliable message from before a revision. */
    boolean hasDeliveredBefore(long revision);

    /** Returns whether the client has yet to acknowledge a message that was {@linkplain #giveBack given back}. */
    boolean isGivingBack();

    /** Tells the client that one of its reliable messages was not delivered. */
    default void giveBack(EventType type, Object message) {
        add(OutgoingMessage.returning(type, message));
    }
}
