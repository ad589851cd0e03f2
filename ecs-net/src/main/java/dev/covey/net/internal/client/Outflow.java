package dev.covey.net.internal.client;

import dev.covey.ecs.MessageReader;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.error.LimitException;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.connection.OutgoingLane;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.wire.BitWriter;
import dev.covey.net.transport.Link;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Sends the client's messages and inputs. Reliable messages that are sent while it is connecting wait for the server. */
final class Outflow {
    static final int MAX_WAITING_MESSAGES = 4096;
    static final int MAX_RELIABLE_BYTES = 4 << 20;

    // Half of what a server reads in a tick, so that two beats' worth may arrive together.
    private static final int MAX_DATAGRAMS_PER_BEAT = 16;
    private static final int MESSAGE_HEADER_BITS = 32;

    private final Map<EventType, MessageReader<?>> readers = new LinkedHashMap<>();
    private final ArrayDeque<Object> waiting = new ArrayDeque<>();
    private final ArrayDeque<byte[]> unreliable = new ArrayDeque<>();
    private final BitWriter inputBits = new BitWriter(Link.MAX_DATAGRAM_BYTES);

    Outflow(Schema schema, PluginAccess access) {
        for (EventType type : schema.events()) {
            if (type.route() == EventType.Route.TO_SERVER) {
                readers.put(type, access.messages(type.type().javaClass()));
            }
        }
    }

    /** Picks up the game's messages while there is no server. Only reliable ones are kept, and only if one may come. */
    void hold(boolean mayConnect) {
        readers.forEach((type, reader) -> reader.forEach(message -> {
            if (type.reliable() && mayConnect) {
                if (waiting.size() == MAX_WAITING_MESSAGES) {
                    throw new LimitException("Too many messages wait for a connection, so this " + type.type()
                            + " was not sent: limit=" + MAX_WAITING_MESSAGES + ".");
                }
                waiting.add(message);
            }
        }));
    }

    /** Picks up the game's messages for a server. {@code ids} turns a predicted spawn's id into the server's. */
    void collect(Connection connection, Dictionary dictionary, UnaryOperator<Object> ids) {
        while (!waiting.isEmpty()) {
            sendReliable(connection, dictionary, waiting.remove());
        }
        readers.forEach((type, reader) -> reader.forEach(message -> {
            if (type.reliable()) {
                sendReliable(connection, dictionary, ids.apply(message));
            } else if (unreliable.size() < MAX_WAITING_MESSAGES) {
                unreliable.add(dictionary.encode(ids.apply(message)));
            }
        }));
    }

    /** Sends this beat's datagrams. The first has the inputs, if the client gives any. */
    void send(Connection connection, @Nullable InputLog inputs, long beat) {
        boolean more = true;
        for (int sent = 0; more && sent < MAX_DATAGRAMS_PER_BEAT && connection.isWritable(); sent++) {
            inputBits.truncate(0);
            inputBits.writeBit(inputs != null && sent == 0);
            if (inputs != null && sent == 0) {
                inputBits.write(beat, Short.SIZE);
                inputs.write(inputBits);
            }
            boolean crowded = inputBits.size() >= Connection.MIN_FREE_BITS || (sent % 2 == 1 && !unreliable.isEmpty());
            BitWriter out = connection.begin(!crowded);
            int limitBits = Connection.MAX_BITS - inputBits.size() - MESSAGE_HEADER_BITS;
            while (!unreliable.isEmpty() && out.size() + unreliable.element().length * Byte.SIZE <= limitBits) {
                out.writeBit(true);
                out.writeBytes(unreliable.remove());
            }
            out.writeBit(false);
            out.append(inputBits);
            long sequence = connection.finish();
            if (inputs != null && sent == 0) {
                inputs.sent(sequence);
            }
            more = !unreliable.isEmpty() || connection.hasDueFragments();
        }
        unreliable.clear();
    }

    private static void sendReliable(Connection connection, Dictionary dictionary, Object message) {
        OutgoingLane lane = connection.outgoing(Connection.MESSAGES);
        if (lane.queuedBytes() > MAX_RELIABLE_BYTES) {
            throw new LimitException("Messages are sent faster than the server takes them, so this "
                    + message.getClass().getSimpleName() + " was not sent: limit=" + MAX_RELIABLE_BYTES
                    + " bytes waiting. Send fewer.");
        }
        lane.send(dictionary.encode(message));
    }
}
