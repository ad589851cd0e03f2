package dev.covey.net.internal.schema;

import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.reflect.ValueType;

/**
 * Says which of the server's worlds the entities in a client's message or input belong to, as an id may mean another entity after a
 * restore or load. The stamp is the number of those that the client has been told of in its session. It travels only if it is above 0
 * and the value names an entity.
 */
public final class WorldStamp {
    private WorldStamp() {}

    static void write(long stamp, Object value, ByteWriter out) {
        if (stamp > 0 && namesEntity(value)) {
            out.writeUnsigned(MessageNumbers.STAMP);
            out.writeUnsigned(stamp);
        }
    }

    /** Reads what precedes a value. */
    public static Header read(ByteReader in) {
        long first = in.readUnsigned();
        return first == MessageNumbers.STAMP ? new Header(in.readUnsigned(), in.readUnsigned()) : new Header(0, first);
    }

    public static boolean namesEntity(Object value) {
        boolean[] found = {false};
        typeOf(value).freeze(value, entity -> {
            found[0] |= entity != Entity.NONE.toBits();
            return entity;
        });
        return found[0];
    }

    /** Returns an input with {@link Entity#NONE} for each entity, or the initial one if the game's constructor refuses that. */
    public static Object withoutEntities(Object input) {
        try {
            return typeOf(input).freeze(input, entity -> Entity.NONE.toBits());
        } catch (RuntimeException refused) {
            return typeOf(input).initialValue();
        }
    }

    private static ValueType typeOf(Object value) {
        return World.typeOf(value.getClass()).valueType();
    }

    /** A value's stamp, and the number of its type. */
    public record Header(long stamp, long number) {
        /** Returns whether the value names an entity of another world than the present one. */
        public boolean isOutdated(Object value, long presentStamp) {
            return stamp != presentStamp && namesEntity(value);
        }
    }
}
