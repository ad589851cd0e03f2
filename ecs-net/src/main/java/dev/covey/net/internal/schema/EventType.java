package dev.covey.net.internal.schema;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.spi.TypeHandle;

/**
 * A message or input that crosses the wire.
 *
 * @param id its place among this side's event types, which are sorted by name
 * @param clientField the field that names the sender or the recipients, or -1
 */
public record EventType(int id, TypeHandle<?> handle, Route route, boolean reliable, int clientField) {
    /** The most bytes of a message that is not reliable. */
    public static final int MAX_UNRELIABLE_BYTES = 900;

    /** The most bytes of a reliable message from a client. */
    public static final int MAX_BYTES_TO_SERVER = 64 << 10;

    /** The most bytes of a reliable message from the server. */
    public static final int MAX_BYTES_TO_CLIENTS = 1 << 20;

    /** The most bytes of all of a client's inputs for one tick. */
    public static final int MAX_INPUT_BYTES = 512;

    public DataType<?> type() {
        return handle.type();
    }

    public RecordType record() {
        return (RecordType) type().valueType();
    }

    /**
     * Returns a value's bytes, after the id by which the server knows its type.
     *
     * @throws LimitException if they are too many
     */
    public byte[] encode(int serverId, Object value) {
        return encode(serverId, value, 0);
    }

    /** Does what {@link #encode(int, Object)} does, with a client's {@link WorldStamp}. */
    public byte[] encode(int serverId, Object value, long stamp) {
        ByteWriter out = new ByteWriter();
        WorldStamp.write(stamp, value, out);
        out.writeUnsigned(MessageNumbers.FIRST_EVENT + serverId);
        type().valueType().write(value, out);
        int limit = switch (route) {
            case INPUT -> MAX_INPUT_BYTES;
            case TO_SERVER -> reliable ? MAX_BYTES_TO_SERVER : MAX_UNRELIABLE_BYTES;
            case TO_CLIENTS -> reliable ? MAX_BYTES_TO_CLIENTS : MAX_UNRELIABLE_BYTES;
        };
        if (out.size() > limit) {
            throw new LimitException("This " + handle + " is too large to send: bytes=" + out.size() + " limit=" + limit
                    + ". Send it in parts, or keep it in a replicated component.");
        }
        return out.toByteArray();
    }

    /** Where values go. */
    public enum Route {
        TO_CLIENTS,
        TO_SERVER,
        INPUT
    }
}
