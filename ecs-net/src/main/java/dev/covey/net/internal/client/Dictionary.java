package dev.covey.net.internal.client;

import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.net.internal.base.Text;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.Control;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.PeerValues;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.wire.BitReader;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** The server's numbers for types, matched with this side's types by name. */
final class Dictionary {
    private static final int MAX_LAYOUTS = 1 << 16;

    private final Schema schema;
    private final Welcome welcome;
    private final Consumer<String> refuse;
    private final Map<String, StateType> states = new HashMap<>();
    private final Map<String, EventType> events = new HashMap<>();
    private final Map<String, Integer> eventIds = new HashMap<>();

    /** Matches the types. {@code refuse} ends the connection for good, when one side sends a type that the other lacks. */
    Dictionary(Schema schema, Welcome welcome, Consumer<String> refuse) {
        this.schema = schema;
        this.welcome = welcome;
        this.refuse = refuse;
        schema.states().forEach(state -> states.put(state.type().name(), state));
        schema.events().forEach(event -> events.put(event.type().name(), event));
        for (int id = 0; id < welcome.events().size(); id++) {
            eventIds.put(welcome.events().get(id), id);
        }
    }

    Layout readLayout(BitReader in) {
        boolean exact = in.readBit();
        BitSet ids = new BitSet();
        int count = 1 + in.readBelow(welcome.states().size(), "a count of components");
        for (int i = 0, next = 0; i < count; i++) {
            int id = next + in.readBelow(welcome.states().size() - next, "a component's number");
            StateType type = known(states, welcome.states().get(id));
            if (type.id() < ids.length()) {
                throw new FormatException("the server's types are out of order");
            }
            ids.set(type.id());
            next = id + 1;
        }
        BitReader.below(schema.layoutCount(), MAX_LAYOUTS, "the number of component sets");
        return schema.layout(ids, exact);
    }

    Object readMessage(byte[] bytes) {
        ByteReader in = new ByteReader(bytes);
        int id = BitReader.below(
                in.readUnsigned() - Control.FIRST_EVENT, welcome.events().size(), "a message's type");
        EventType type = known(events, welcome.events().get(id));
        if (type.route() != EventType.Route.TO_CLIENTS) {
            throw new FormatException("a server cannot send " + type.type());
        }
        return PeerValues.readTrusted(type.record(), in);
    }

    /** Returns the bytes of a message or input. If the server lacks its type, the connection ends and there are none. */
    byte[] encode(Object value) {
        DataType<?> type = World.typeOf(value.getClass());
        Integer id = eventIds.get(type.name());
        if (id == null) {
            refuse.accept("This client sent " + type + ", which the server lacks. Build both from the same source.");
            return new byte[0];
        }
        return Objects.requireNonNull(events.get(type.name())).encode(id, value);
    }

    private <T> T known(Map<String, T> types, String name) {
        T type = types.get(name);
        if (type == null) {
            String reason = "The server sent " + Text.printable(name)
                    + ", which this client lacks. Build both from the same source, and make the same calls to replicate() on both plugins.";
            refuse.accept(reason);
            throw new FormatException(reason);
        }
        return type;
    }
}
