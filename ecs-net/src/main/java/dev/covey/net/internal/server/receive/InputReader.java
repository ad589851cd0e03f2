package dev.covey.net.internal.server.receive;

import dev.covey.ecs.TickInput.PlayerInput;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.net.internal.protocol.InputBatch;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.EventType.Route;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.WireValues;
import dev.covey.net.internal.schema.WorldStamp;
import dev.covey.net.internal.wire.BitReader;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads one client's batches of input. Most bytes repeat the last ones, and are then not decoded again. */
final class InputReader {
    private final int client;
    private final Schema schema;
    private final byte[][] latestBytes = new byte[InputBatch.MAX_TYPES][];
    private final @Nullable PlayerInput[] decoded = new PlayerInput[InputBatch.MAX_TYPES];

    private long stamp;

    InputReader(int client, Schema schema) {
        this.client = client;
        this.schema = schema;
    }

    void read(BitReader in, InputQueue into, long nextTick, long presentStamp) {
        if (stamp != presentStamp) {
            stamp = presentStamp;
            Arrays.fill(decoded, null);
        }
        int types = in.readBelow(InputBatch.MAX_TYPES + 1, "a count of input types");
        int count = in.readBelow(InputBatch.MAX_TICKS + 1, "a count of ticks");
        long first = Records.requireTime(in.readGolomb(InputBatch.TICK_ORDER));
        for (long tick = first; tick < first + count; tick++) {
            for (int i = 0; i < types; i++) {
                if (tick == first || in.readBit()) {
                    byte[] bytes = in.readBytes();
                    decoded[i] = Arrays.equals(bytes, latestBytes[i]) ? decoded[i] : null;
                    latestBytes[i] = bytes;
                }
            }
            if (into.wants(tick, nextTick)) {
                into.add(tick, IntStream.range(0, types).mapToObj(this::latest).toList(), nextTick);
            }
        }
    }

    private PlayerInput latest(int index) {
        PlayerInput input = decoded[index];
        if (input == null) {
            input = decode(latestBytes[index]);
            decoded[index] = input;
        }
        return input;
    }

    private PlayerInput decode(byte[] bytes) {
        BitReader.below(bytes.length, EventType.MAX_INPUT_BYTES + 1, "an input's size");
        ByteReader in = new ByteReader(bytes);
        WorldStamp.Header header = WorldStamp.read(in);
        RecordType type =
                schema.eventFromClient(header.number(), Route.INPUT, false).record();
        Object value = WireValues.read(type, in);
        PlayerInput input =
                new PlayerInput(client, header.isOutdated(value, stamp) ? WorldStamp.withoutEntities(value) : value);
        try {
            input.released(); // The tick would do this, and throw there.
        } catch (RuntimeException e) {
            throw WireValues.refused(type, e);
        }
        return input;
    }
}
