package dev.covey.net.internal.protocol;

import dev.covey.ecs.Inputs;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.schema.MessageNumbers;

/**
 * The server's first message.
 *
 * @param resumeNanos how long after a drop the server may still resume the session
 * @param revision the revision in which it is first sent
 */
public record Welcome(
        int client,
        Resumption resumption,
        long resumeNanos,
        long revision,
        long tickNanos,
        float tickSeconds,
        TypeList types) {
    private static final long MAX_TICK_NANOS = 1_000_000_000_000L;

    public static Welcome decode(byte[] message) {
        ByteReader in = new ByteReader(message);
        in.readBelow(MessageNumbers.GREETING + 1, "the first message's kind");
        Welcome welcome = new Welcome(
                in.readBelow(Inputs.MAX_PLAYERS, "a client's id"),
                Resumption.read(in),
                in.readUnsigned(),
                Records.requireTime(in.readUnsigned()),
                in.readUnsigned(),
                in.readFloat(),
                TypeList.read(in));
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
        out.writeUnsigned(MessageNumbers.GREETING);
        out.writeUnsigned(client);
        resumption.write(out);
        out.writeUnsigned(resumeNanos);
        out.writeUnsigned(revision);
        out.writeUnsigned(tickNanos);
        out.writeFloat(tickSeconds);
        types.write(out);
        return out.toByteArray();
    }
}
