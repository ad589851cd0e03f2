package dev.covey.net.internal.client.decode;

import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.platform.Log;
import dev.covey.ecs.reflect.DataType;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Fence;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.protocol.TypeList;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.MessageNumbers;
import dev.covey.net.internal.schema.RecordShape;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.schema.TypeShape;
import dev.covey.net.internal.schema.WireValues;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The server's numbers for types, matched with this side's types by name.
 *
 * <p>A type that this build has never heard of is skipped, since none of its code can be waiting for it. That does not hold if it has
 * the class and does not replicate it, or has a like type that the server lacks, which may be the same one renamed. Then the
 * connection ends when the type is first sent.
 */
public final class ServerTypes {
    private static final Log LOG = Log.named("dev.covey.net");
    private static final int MAX_LAYOUTS = 1 << 16;
    private static final int MAX_LAYOUT_WORDS = 1 << 22;
    private static final int MAX_SKIPPED_WORDS = DataType.MAX_FIELDS;

    private final Schema schema;
    private final TypeList theirs;
    private final Consumer<String> refuse;
    private final Map<String, StateType> states = new HashMap<>();
    private final Map<String, EventType> events = new HashMap<>();
    private final Map<String, Integer> eventIds = new HashMap<>();
    private final Map<Integer, TypeShape> shapes = new HashMap<>();
    private final Map<LayoutKey, ServerLayout> layouts = new HashMap<>();
    private final Set<String> skipped = new HashSet<>();
    private int layoutWords;

    /** Matches the types. {@code refuse} ends the connection for good, when one side sends a type that the other needs to have. */
    ServerTypes(Schema schema, TypeList theirs, Consumer<String> refuse) {
        this.schema = schema;
        this.theirs = theirs;
        this.refuse = refuse;
        schema.states().forEach(state -> states.put(state.type().name(), state));
        schema.events().forEach(event -> events.put(event.type().name(), event));
        theirs.shapes().forEach(shape -> shapes.put(shape.id(), shape));
        for (int id = 0; id < theirs.events().size(); id++) {
            eventIds.put(theirs.events().get(id), id);
        }
    }

    ServerLayout readLayout(BitReader in) {
        boolean exact = in.readBit();
        List<Integer> ids = new ArrayList<>();
        int count = 1 + in.readBelow(theirs.states().size(), "a count of components");
        for (int i = 0, next = 0; i < count; i++) {
            ids.add(next + in.readBelow(theirs.states().size() - next, "a component's number"));
            next = ids.get(i) + 1;
        }
        return layouts.computeIfAbsent(new LayoutKey(ids, exact), this::match);
    }

    /** Returns whether a key is that of a resource which this client lacks. The mirror holds it, for the digest. */
    boolean isSkippedResource(long key) {
        if (!Records.isResource(key)) {
            return false;
        }
        int id = Records.indexOf(key) - Records.FIRST_RESOURCE_INDEX;
        return id < theirs.states().size()
                && !states.containsKey(theirs.states().get(id));
    }

    /** Returns a message, a {@link Returned} or a {@link Fence}, or null if its type is skipped. */
    @Nullable
    Object readReliable(byte[] bytes) {
        if (Fence.isAnswer(bytes)) {
            return Fence.INSTANCE;
        }
        ByteReader in = new ByteReader(bytes);
        if (in.readUnsigned() != MessageNumbers.RETURNED) {
            return readMessage(bytes);
        }
        EventType type = events.get(readEventName(in));
        // It may be of an earlier run of the game, which was another build.
        return type == null || type.route() != EventType.Route.TO_SERVER
                ? null
                : new Returned(WireValues.readTrusted(type.record(), in));
    }

    /** Returns a message, or null if its type is skipped. */
    @Nullable
    Object readMessage(byte[] bytes) {
        ByteReader in = new ByteReader(bytes);
        String name = readEventName(in);
        EventType type = events.get(name);
        if (type == null) {
            skip(
                    name,
                    schema.events().stream()
                            .filter(own -> own.route() == EventType.Route.TO_CLIENTS)
                            .map(EventType::type),
                    theirs.events());
            return null;
        } else if (type.route() != EventType.Route.TO_CLIENTS) {
            throw new FormatException("a server cannot send " + type.type());
        }
        return WireValues.readTrusted(type.record(), in);
    }

    /** Returns the bytes of a message or input. If the server lacks its type, the connection ends and there are none. */
    public byte[] encode(Object value, long stamp) {
        DataType<?> type = World.typeOf(value.getClass());
        Integer id = eventIds.get(type.name());
        if (id == null) {
            refuse.accept("This client sent " + type + ", which the server lacks. Build both from the same source.");
            return new byte[0];
        }
        return Objects.requireNonNull(events.get(type.name())).encode(id, value, stamp);
    }

    private String readEventName(ByteReader in) {
        long id = in.readUnsigned() - MessageNumbers.FIRST_EVENT;
        return theirs.events().get(BitReader.below(id, theirs.events().size(), "a message's type"));
    }

    private ServerLayout match(LayoutKey key) {
        List<TypeShape> sent = new ArrayList<>();
        @Nullable StateType[] types = new StateType[key.ids().size()];
        BitSet keptIds = new BitSet();
        IntStream.Builder places = IntStream.builder();
        int keptWords = 0;
        int skippedWords = 0;
        for (int id : key.ids()) {
            StateType type = states.get(theirs.states().get(id));
            TypeShape shape = type == null ? skippedShape(id) : TypeShape.of(type);
            if (type == null) {
                skippedWords = BitReader.below(
                        (long) skippedWords + shape.exact().size(),
                        MAX_SKIPPED_WORDS + 1,
                        "the number of an entity's unknown fields");
            } else if (type.id() < keptIds.length()) {
                throw new FormatException("the server's types are out of order");
            } else {
                keptIds.set(type.id());
            }
            for (int word = 0; word < shape.exact().size(); word++) {
                places.add(type == null ? ServerLayout.SKIPPED : keptWords++);
            }
            types[sent.size()] = type;
            sent.add(shape);
        }
        boolean resource = sent.stream().anyMatch(TypeShape::resource);
        if (resource && (key.exact() || sent.size() > 1)) {
            throw new FormatException("a record mixes components and resources");
        }
        BitReader.below(Math.max(layouts.size(), schema.layoutCount()), MAX_LAYOUTS, "the number of component sets");
        layoutWords = BitReader.below(
                (long) layoutWords + sent.size() + keptWords + skippedWords,
                MAX_LAYOUT_WORDS + 1,
                "the number of types and fields in all component sets");
        Layout kept = schema.layout(keptIds, key.exact());
        return new ServerLayout(
                kept.types.length == sent.size() ? kept : new RecordShape(sent, key.exact()),
                kept,
                places.build().toArray(),
                types,
                resource ? key.ids().get(0) : -1);
    }

    private TypeShape skippedShape(int id) {
        String name = theirs.states().get(id);
        TypeShape shape = shapes.get(id);
        if (shape == null) {
            throw new FormatException("the server sent " + quote(name) + " without describing it");
        }
        skip(
                name,
                schema.states().stream()
                        // A generator is listed whether or not the game has asked for it.
                        .filter(own -> own.isResource() == shape.resource()
                                && own.rule().audience() != StateType.Audience.PREDICTOR)
                        .map(StateType::type),
                theirs.states());
        return shape;
    }

    // Ends the connection unless a type may be skipped. {@code alike} are this side's types of its sort.
    private void skip(String name, Stream<DataType<?>> alike, List<String> serverNames) {
        if (skipped.contains(name)) {
            return;
        }
        if (schema.isCompiledIn(name)) {
            throw refusal(
                    "The server sent " + quote(name) + ", which this client has but does not take from the network."
                            + " Build both from the same source, and make the same calls to replicate() on both plugins.");
        }
        DataType<?> unmatched = alike.filter(own -> !serverNames.contains(own.name()))
                .findFirst()
                .orElse(null);
        if (unmatched != null) {
            throw refusal(
                    "The server sent " + quote(name) + ", which this client lacks, and lacks " + unmatched
                            + ", which this client has. Update the game. If the type was renamed, keep its name with @StableName.");
        }
        skipped.add(name);
        LOG.info(() -> "The server sends " + quote(name) + ", which this build lacks and skips.");
    }

    private FormatException refusal(String reason) {
        refuse.accept(reason);
        return new FormatException(reason);
    }

    private static String quote(String name) {
        return Text.printable(name, Connection.MAX_QUOTED_CHARS);
    }

    /** A message of this client's that the server did not deliver, as the player had left or it named an entity of a replaced world. */
    public record Returned(Object message) {}

    private record LayoutKey(List<Integer> ids, boolean exact) {}
}
