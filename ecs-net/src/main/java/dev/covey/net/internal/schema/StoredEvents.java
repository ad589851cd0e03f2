package dev.covey.net.internal.schema;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The event types as the build that wrote a snapshot numbered them, each with this build's type if that is declared alike. */
public final class StoredEvents {
    private final List<@Nullable EventType> types = new ArrayList<>();

    private StoredEvents() {}

    public static void write(Schema schema, ByteWriter out) {
        out.writeUnsigned(schema.events().size());
        schema.events().forEach(type -> out.writeLong(hashOf(type)));
    }

    public static StoredEvents read(Schema schema, ByteReader in) {
        Map<Long, EventType> byHash = new HashMap<>();
        schema.events().forEach(type -> byHash.put(hashOf(type), type));
        StoredEvents stored = new StoredEvents();
        for (int left = in.readCount("event types"); left > 0; left--) {
            stored.types.add(byHash.get(in.readLong()));
        }
        return stored;
    }

    /** Returns a hash of a type's name and fields, and of what it is used as. */
    public static long hashOf(DataType<?> type, String role) {
        ByteWriter out = new ByteWriter();
        new GameDescription().addType(type, role).write(out);
        return out.digest();
    }

    /** Returns whether each stored number means the same in this build, so that what is on its way can still be read. */
    public boolean keepsNumbers() {
        for (int id = 0; id < types.size(); id++) {
            EventType type = types.get(id);
            if (type == null || type.id() != id) {
                return false;
            }
        }
        return true;
    }

    /** Returns the type of a stored message by the number that it starts with, or null if this build has none like it. */
    public @Nullable EventType typeOf(long number) {
        return types.get(BitReader.below(number - MessageNumbers.FIRST_EVENT, types.size(), "a message's type"));
    }

    private static long hashOf(EventType type) {
        return hashOf(type.type(), type.route().name() + " " + type.reliable());
    }
}
