package dev.covey.net.internal.protocol;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.internal.schema.MessageNumbers;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a predicting client needs beside the records of a revision. It holds until the next report.
 *
 * @param firstMissed the first of the latest run of ticks that the server ran without this client's input, or 0
 * @param lastMissed the last of that run, or 0
 * @param values the bytes of resources and locals, by their places in the {@link PredictionRequest}
 * @param withholds whether the predictions need another value too, which the client may not have
 */
public record PredictionReport(long firstMissed, long lastMissed, Map<Integer, byte[]> values, boolean withholds) {
    /** How many bytes the values take at most, with {@link #BYTES_PER_VALUE} more for each. */
    public static final int MAX_VALUE_BYTES = 400;

    public static final int BYTES_PER_VALUE = 4;

    public static boolean isOne(byte[] message) {
        return message.length > 0 && message[0] == MessageNumbers.PREDICTION_REPORT;
    }

    public static PredictionReport decode(byte[] message) {
        ByteReader in = new ByteReader(message);
        in.readByte();
        long firstMissed = Records.requireTime(in.readUnsigned());
        long runAndFlag = in.readUnsigned();
        long lastMissed = firstMissed + Records.requireTime(runAndFlag >>> 1);
        Map<Integer, byte[]> values = new TreeMap<>();
        while (in.remaining() > 0) {
            values.put(in.readBelow(PredictionRequest.MAX_ENTRIES, "a value's place"), in.readBytes());
        }
        return new PredictionReport(firstMissed, lastMissed, values, (runAndFlag & 1) == 1);
    }

    public PredictionReport withoutValues() {
        return new PredictionReport(firstMissed, lastMissed, Map.of(), false);
    }

    public byte[] encode() {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(MessageNumbers.PREDICTION_REPORT);
        out.writeUnsigned(firstMissed);
        out.writeUnsigned(((lastMissed - firstMissed) << 1) | (withholds ? 1 : 0));
        values.forEach((place, bytes) -> {
            out.writeUnsigned(place);
            out.writeBytes(bytes);
        });
        return out.toByteArray();
    }
}
