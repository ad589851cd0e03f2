package dev.covey.net.internal.protocol;

import dev.covey.ecs.Inputs;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.schema.Control;
import java.util.List;

/**
 * The server's first message. From then on both sides name a type by its place in one of these lists.
 *
 * @param frame the frame in which it is first sent
 */
public record Welcome(
        int client, long frame, long tickNanos, float tickSeconds, List<String> states, List<String> events) {
    private static final long MAX_TICK_NANOS = 1_000_000_000_000L;

    public static Welcome decode(byte[] message) {
        ByteReader in = new ByteReader(message);
        in.readBelow(Control.GREETING + 1, "the first message's kind");
        Welcome welcome = new Welcome(
                in.readBelow(Inputs.MAX_PLAYERS, "a client's id"),
                Records.requireTime(in.readUnsigned()),
                in.readUnsigned(),
                in.readFloat(),
                Hello.readStrings(in),
                Hello.readStrings(in));
        in.requireEnd();
        if (welcome.tickNanos < 1000
                || welcome.tickNanos > MAX_TICK_NANOS
                || !(welcome.tickSeconds > 0 && welcome.tickSeconds <= MAX_TICK_NANOS / 1e9)) {
            throw new FormatException("a tick's length is out of range: nanos=" + welcome.tickNanos);
        }
        return welcome;
    }

    public byte[] encode() {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(Control.GREETING);
        out.writeUnsigned(client);
        out.writeUnsigned(frame);
        out.writeUnsigned(tickNanos);
        out.writeFloat(tickSeconds);
        Hello.writeStrings(states, out);
        Hello.writeStrings(events, out);
        return out.toByteArray();
    }
}
