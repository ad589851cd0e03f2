package dev.covey.net.internal.schema;

import dev.covey.ecs.Entity;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.net.internal.connection.Connection;
import java.util.Map;

/** Decodes values that came over the wire. Every fault is a {@link FormatException}. */
public final class WireValues {
    private WireValues() {}

    /** Reads a value from a client or peer, and refuses what could upset a simulation. */
    public static Object read(ValueType type, byte[] bytes) {
        return read(type, new ByteReader(bytes));
    }

    /** Does what {@link #read(ValueType, byte[])} does, with all that remains of a reader. */
    public static Object read(ValueType type, ByteReader in) {
        Object value = readTrusted(type, in);
        requireHarmless(type, value, type);
        return value;
    }

    /** Reads a value from a server, which may hold any number that its world does. */
    public static Object readTrusted(ValueType type, ByteReader in) {
        try {
            Object value = type.read(in);
            in.requireEnd();
            return value;
        } catch (FormatException e) {
            throw e;
        } catch (RuntimeException e) {
            throw refused(type, e);
        }
    }

    /** Turns what a game's constructor or codec threw into a fault of the data. */
    public static FormatException refused(ValueType type, RuntimeException cause) {
        return new FormatException(
                "a " + type + " was refused: " + Text.printable(String.valueOf(cause), Connection.MAX_QUOTED_CHARS),
                cause);
    }

    /** Throws if a value holds a number that is not finite, or a handle that no simulation can have. */
    public static void requireHarmless(ValueType type, Object value, ValueType whole) {
        if ((value instanceof Float || value instanceof Double) && !Double.isFinite(Numbers.of(value))) {
            throw new FormatException("a " + whole + " holds " + value + ", and only finite numbers can be sent");
        } else if (value instanceof Entity entity
                && !entity.isNone()
                && entity.key().index() < 0) {
            throw new FormatException("a " + whole + " names the transient entity " + entity);
        } else if (type instanceof RecordType record) {
            Object[] parts = record.deconstruct(value);
            for (int i = 0; i < parts.length; i++) {
                requireHarmless(record.fields().get(i).type(), parts[i], whole);
            }
        } else if (type instanceof SealedType sealed) {
            requireHarmless(sealed.variantOf(value), value, whole);
        } else if (type instanceof CollectionType collection) {
            collection.elements(value).forEach(element -> requireHarmless(collection.element(), element, whole));
        } else if (type instanceof MapType map) {
            ((Map<?, ?>) value).forEach((key, mapped) -> {
                requireHarmless(map.key(), key, whole);
                requireHarmless(map.value(), mapped, whole);
            });
        }
    }
}
