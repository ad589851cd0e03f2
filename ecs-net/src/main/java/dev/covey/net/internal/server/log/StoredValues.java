package dev.covey.net.internal.server.log;

import dev.covey.ecs.Inputs;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickInput.PlayerInput;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.schema.StoredEvents;
import dev.covey.net.internal.schema.WireValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes messages and inputs of any of a game's types, each after a hash of its type's name and fields. */
final class StoredValues {
    private final Map<Class<?>, Long> hashes = new HashMap<>();
    private final Map<Long, ValueType> types = new HashMap<>();

    StoredValues(List<TypeHandle<?>> known) {
        for (TypeHandle<?> handle : known) {
            DataType<?> type = handle.type();
            if ((type.is(Trait.MESSAGE) || type.is(Trait.INPUT)) && !type.is(Trait.TRANSIENT)) {
                long hash = StoredEvents.hashOf(type, "");
                hashes.put(type.javaClass(), hash);
                types.put(hash, type.valueType());
            }
        }
    }

    /** Returns a value's bytes, so that whatever refuses it leaves no half of a command. */
    byte[] encode(Object value) {
        DataType<?> type = World.handleOfValue(value).type();
        Long hash = hashes.get(type.javaClass());
        if (hash == null) {
            throw new ConfigurationException(
                    type + " cannot go through the log, as it is not among the game's saved messages and inputs.");
        }
        ByteWriter out = new ByteWriter();
        out.writeLong(hash);
        type.valueType().write(value, out);
        return out.toByteArray();
    }

    /** Returns the value, or null if this build lacks its type or declares it differently. */
    @Nullable
    Object decodeIfKnown(byte[] bytes) {
        ByteReader in = new ByteReader(bytes);
        ValueType type = types.get(in.readLong());
        return type == null ? null : WireValues.readTrusted(type, in);
    }

    Object decode(byte[] bytes) {
        Object value = decodeIfKnown(bytes);
        if (value == null) {
            throw new FormatException("a log entry holds a value of a type that this game lacks");
        }
        return value;
    }

    void write(TickInput input, ByteWriter out) {
        out.writeBoolean(input.paused());
        out.writeUnsigned(input.messages().size());
        input.messages().forEach(message -> out.writeBytes(encode(message)));
        out.writeUnsigned(input.inputs().size());
        for (PlayerInput given : input.inputs()) {
            out.writeUnsigned(given.player());
            out.writeBytes(encode(given.value()));
        }
    }

    /** Reads a step's input, without the values whose types this build has changed. */
    TickInput read(ByteReader in) {
        boolean paused = in.readBoolean();
        List<Object> messages = new ArrayList<>();
        for (int left = in.readCount("messages"); left > 0; left--) {
            Optional.ofNullable(decodeIfKnown(in.readBytes())).ifPresent(messages::add);
        }
        List<PlayerInput> inputs = new ArrayList<>();
        for (int left = in.readCount("inputs"); left > 0; left--) {
            int player = in.readBelow(Inputs.MAX_PLAYERS, "a player's number");
            Optional.ofNullable(decodeIfKnown(in.readBytes()))
                    .ifPresent(value -> inputs.add(new PlayerInput(player, value)));
        }
        return new TickInput(messages, inputs, paused);
    }
}
