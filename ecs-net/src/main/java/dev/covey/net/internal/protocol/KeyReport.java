package dev.covey.net.internal.protocol;

import dev.covey.ecs.Entity;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.schema.MessageNumbers;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * The keys from {@code first} to {@code last} that a client held in a revision whose digest it could not match.
 *
 * @param keys ascending
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record KeyReport(long revision, long first, long last, long[] keys) {
    private static final long LAST_KEY = Entity.NONE.toBits();

    /** Cuts all of a client's keys into reports that together cover every key. */
    public static List<KeyReport> of(long revision, long[] keys) {
        List<KeyReport> reports = new ArrayList<>();
        int from = 0;
        do {
            int to = Math.min(keys.length, from + MessageNumbers.MAX_KEYS);
            long last = to == keys.length ? LAST_KEY : keys[to] - 1;
            reports.add(new KeyReport(revision, from == 0 ? 0 : keys[from], last, Arrays.copyOfRange(keys, from, to)));
            from = to;
        } while (from < keys.length);
        return reports;
    }

    /** Reads a report whose kind has been read. */
    public static KeyReport decode(ByteReader in) {
        long revision = in.readUnsigned();
        long first = in.readUnsigned();
        long last = in.readUnsigned();
        long[] keys = new long[BitReader.below(in.readCount("keys"), MessageNumbers.MAX_KEYS + 1, "a count of keys")];
        long previous = first - 1;
        for (int i = 0; i < keys.length; i++) {
            keys[i] = previous + in.readUnsigned();
            if (keys[i] <= previous || keys[i] < 0 || keys[i] > LAST_KEY) {
                throw new FormatException("a report's keys do not ascend");
            }
            previous = keys[i];
        }
        in.requireEnd();
        return new KeyReport(revision, first, last, keys);
    }

    public byte[] encode() {
        ByteWriter out = new ByteWriter();
        LongStream.of(MessageNumbers.KEYS, revision, first, last, keys.length).forEach(out::writeUnsigned);
        for (int i = 0; i < keys.length; i++) {
            out.writeUnsigned(keys[i] - (i == 0 ? first - 1 : keys[i - 1]));
        }
        return out.toByteArray();
    }
}
