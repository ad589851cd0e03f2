package dev.covey.net.internal.server;

import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayDeque;

/** One client's messages, while they wait for the entities that they name or for room. */
final class Outbox {
    static final int MAX_RELIABLE_BYTES = 16 << 20;
    static final int MAX_UNRELIABLE = 1024;
    static final int MAX_UNRELIABLE_FRAMES = 60;

    // What a queued message costs beside its bytes, and what it takes on the wire.
    private static final int OVERHEAD_BYTES = 64;
    private static final int HEADER_BITS = 32;
    private static final int DATAGRAM_HEADER_BYTES = 32;

    private final ArrayDeque<OutgoingMessage> reliable = new ArrayDeque<>();
    private final ArrayDeque<OutgoingMessage> unreliable = new ArrayDeque<>();
    private final ArrayDeque<OutgoingMessage> ready = new ArrayDeque<>();
    private long heldBytes;
    private long dropped;

    long dropped() {
        return dropped;
    }

    void add(OutgoingMessage message, Connection connection) {
        if (!message.reliable) {
            if (unreliable.size() + ready.size() < MAX_UNRELIABLE) {
                unreliable.add(message);
            } else {
                dropped++;
            }
        } else if (heldBytes + connection.outgoing(Connection.MESSAGES).queuedBytes() > MAX_RELIABLE_BYTES) {
            connection.close("Reliable messages are sent faster than this client takes them: limit="
                    + MAX_RELIABLE_BYTES + " bytes waiting. Send fewer, or raise the budget.");
        } else {
            reliable.add(message);
            heldBytes += message.bytes.length + OVERHEAD_BYTES;
        }
    }

    /** Lets those go whose entities have arrived, and drops the unreliable ones that have waited too long or can never fit. */
    void release(View view, Connection connection, int budgetBytes, long frame) {
        while (!reliable.isEmpty() && reliable.element().isReadyFor(view)) {
            byte[] bytes = reliable.remove().bytes;
            heldBytes -= bytes.length + OVERHEAD_BYTES;
            connection.outgoing(Connection.MESSAGES).send(bytes);
        }
        for (int left = unreliable.size(); left > 0; left--) {
            OutgoingMessage message = unreliable.remove();
            if (message.bytes.length + DATAGRAM_HEADER_BYTES > budgetBytes) {
                dropped++;
            } else {
                (message.isReadyFor(view) ? ready : unreliable).add(message);
            }
        }
        expire(unreliable, frame);
        expire(ready, frame);
    }

    boolean hasUnreliable() {
        return !ready.isEmpty();
    }

    /** Writes the unreliable messages that fit. After the first they leave half of the room to state that is waiting. */
    void writeUnreliable(BitWriter out, int limitBits, boolean stateWaits) {
        int laterLimit = stateWaits ? (out.size() + limitBits) / 2 : limitBits;
        for (int limit = limitBits;
                !ready.isEmpty() && out.size() + HEADER_BITS + ready.element().bytes.length * Byte.SIZE <= limit;
                limit = laterLimit) {
            out.writeBit(true);
            out.writeBytes(ready.remove().bytes);
        }
        out.writeBit(false);
    }

    private void expire(ArrayDeque<OutgoingMessage> messages, long frame) {
        while (!messages.isEmpty() && frame - messages.element().frame > MAX_UNRELIABLE_FRAMES) {
            messages.remove();
            dropped++;
        }
    }
}
