package dev.covey.net.internal.protocol;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.platform.Lexicographic;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.TypeShape;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.List;

/**
 * The server's types, as it tells them to one client. From then on both sides name a type by its place in one of the lists.
 *
 * @param shapes those of the states that the client lacks, ascending
 */
public record TypeList(List<String> states, List<String> events, List<TypeShape> shapes) {
    private static final int MAX_TYPES = 1 << 14;

    // Sorted names mostly start like the one before. The limit keeps a few bytes from standing for many.
    private static final int MAX_SHARED_CHARS = 127;

    /** Lists a server's types for the client that has described its own. */
    public static TypeList of(Schema schema, GameDescription clientTypes) {
        return new TypeList(
                schema.states().stream().map(state -> state.type().name()).toList(),
                schema.events().stream().map(event -> event.type().name()).toList(),
                schema.states().stream()
                        .filter(state -> clientTypes.facts(state.type().name()).isEmpty())
                        .map(TypeShape::of)
                        .toList());
    }

    static TypeList read(ByteReader in) {
        List<String> states = readNames(in);
        List<String> events = readNames(in);
        List<TypeShape> shapes = new ArrayList<>();
        for (int left = in.readCount("shapes"), next = 0; left > 0; left--) {
            int id = next + in.readBelow(states.size() - next, "the number of a type with a shape");
            shapes.add(TypeShape.read(id, in));
            next = id + 1;
        }
        return new TypeList(states, events, shapes);
    }

    void write(ByteWriter out) {
        writeNames(states, out);
        writeNames(events, out);
        out.writeUnsigned(shapes.size());
        int next = 0;
        for (TypeShape shape : shapes) {
            out.writeUnsigned((long) shape.id() - next);
            shape.write(out);
            next = shape.id() + 1;
        }
    }

    private static void writeNames(List<String> names, ByteWriter out) {
        out.writeUnsigned(names.size());
        String previous = "";
        for (String name : names) {
            int same = Lexicographic.mismatch(previous, name);
            int shared = Math.min(MAX_SHARED_CHARS, same < 0 ? name.length() : same);
            out.writeUnsigned(shared);
            out.writeString(name.substring(shared));
            previous = name;
        }
    }

    private static List<String> readNames(ByteReader in) {
        List<String> names = new ArrayList<>();
        String name = "";
        for (int left = BitReader.below(in.readCount("types"), MAX_TYPES + 1, "a count of types"); left > 0; left--) {
            int shared = in.readBelow(Math.min(MAX_SHARED_CHARS, name.length()) + 1, "the shared start of a name");
            name = name.substring(0, shared) + in.readString();
            names.add(name);
        }
        return names;
    }
}
