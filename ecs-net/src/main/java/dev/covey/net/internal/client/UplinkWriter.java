package dev.covey.net.internal.client;

import dev.covey.ecs.MessageReader;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.World;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.platform.Log;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.net.internal.client.decode.ServerTypes;
import dev.covey.net.internal.client.predict.InputLog;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.WireValues;
import dev.covey.net.internal.schema.WorldStamp;
import dev.covey.net.internal.wire.BitWriter;
import dev.covey.net.transport.Link;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Sends the client's messages and inputs. Reliable messages that are sent while it is connecting wait for the server. */
final class UplinkWriter {
    static final int MAX_WAITING_MESSAGES = 4096;

    private static final Log LOG = Log.named("dev.covey.net");

    // Half of what a server reads in a tick, so that two beats' worth may arrive together.
    private static final int MAX_DATAGRAMS_PER_BEAT = 16;
    private static final int MESSAGE_HEADER_BITS = 32;

    private final List<Source> sources = new ArrayList<>();
    private final ArrayDeque<Object> waiting = new ArrayDeque<>();
    private final ArrayDeque<byte[]> unreliable = new ArrayDeque<>();
    private final BitWriter inputBits = new BitWriter(Link.MAX_DATAGRAM_BYTES);
    private final MessageSession session;
    private long dropped;

    UplinkWriter(Schema schema, PluginAccess access, MessageSession session) {
        this.session = session;
        for (EventType type : schema.events()) {
            if (type.route() == EventType.Route.TO_SERVER) {
                sources.add(new Source(type, access.messages(type.handle())));
            }
        }
    }

    /** Picks up the game's messages while there is no server. Only reliable ones are kept, and only if one may come. */
    void hold(boolean mayConnect) {
        session.carryInto(waiting);
        while (!mayConnect && !waiting.isEmpty()) {
            session.lose(waiting.remove());
        }
        forEachUnread((type, message) -> {
            if (type.reliable() && mayConnect) {
                if (waiting.size() >= MAX_WAITING_MESSAGES) {
                    throw new LimitException("Too many messages wait for a connection, so this " + type.type()
                            + " was not sent: limit=" + MAX_WAITING_MESSAGES + ".");
                }
                waiting.add(message);
            } else if (type.reliable()) {
                session.lose(message);
            }
        });
    }

    /** Picks up the game's messages for a server. {@code ids} turns a predicted spawn's id into the server's. */
    void collect(ServerTypes serverTypes, UnaryOperator<Object> ids) {
        session.carryInto(waiting);
        while (!waiting.isEmpty()) {
            sendReliable(serverTypes, waiting.remove());
        }
        for (int i = 0; i < sources.size(); i++) { // By index, so that a beat with nothing to send makes no garbage.
            Source source = sources.get(i);
            if (!source.reader().isEmpty()) {
                source.reader().forEach(message -> queue(serverTypes, source.type(), ids.apply(message)));
            }
        }
    }

    /** Does what {@link #collect} does with messages from before the server's world was replaced. Those that name an entity are lost. */
    void collectOutdated(ServerTypes serverTypes) {
        session.carryInto(waiting);
        waiting.removeIf(this::dropIfItNamesEntity);
        while (!waiting.isEmpty()) {
            sendReliable(serverTypes, waiting.remove());
        }
        forEachUnread((type, message) -> {
            if (!dropIfItNamesEntity(message)) {
                queue(serverTypes, type, message);
            }
        });
    }

    /** Returns whether a message is for the server and names an entity, and then reports it as lost or counts it as dropped. */
    boolean dropIfItNamesEntity(Object message) {
        for (Source source : sources) {
            EventType type = source.type();
            if (type.type().javaClass() == message.getClass() && WorldStamp.namesEntity(message)) {
                if (type.reliable()) {
                    session.lose(message);
                } else {
                    dropped++;
                }
                return true;
            }
        }
        return false;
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

    /** Returns whether the server would take a message or input, and counts it as dropped if not. */
    boolean accepts(Object value) {
        ValueType type = World.typeOf(value.getClass()).valueType();
        try {
            WireValues.requireHarmless(type, value, type);
            return true;
        } catch (FormatException e) {
            // Each doubling is logged, as the fault may recur in every tick.
            if (Long.bitCount(++dropped) == 1) {
                LOG.warning("A value was not sent to the server: " + e.getMessage() + ".");
            }
            return false;
        }
    }

    long dropped() {
        return dropped;
    }

    private void forEachUnread(BiConsumer<EventType, Object> action) {
        for (Source source : sources) {
            source.reader().forEach(message -> action.accept(source.type(), message));
        }
    }

    private void queue(ServerTypes serverTypes, EventType type, Object message) {
        if (type.reliable()) {
            sendReliable(serverTypes, message);
        } else if (unreliable.size() < MAX_WAITING_MESSAGES && accepts(message)) {
            unreliable.add(serverTypes.encode(message, session.stamp()));
        }
    }

    private void sendReliable(ServerTypes serverTypes, Object message) {
        if (accepts(message)) {
            session.send(message, serverTypes);
        } else {
            session.lose(message);
        }
    }

    private record Source(EventType type, MessageReader<?> reader) {}
}
