package dev.covey.net.internal.server.player;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StoredEvents;
import dev.covey.net.internal.server.encode.MessageBacklog;
import dev.covey.net.internal.server.encode.OutgoingMessage;
import dev.covey.net.internal.server.receive.ClientMessages;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player who is present or away, as the log has it. It is the same on every node. */
public final class LoggedPlayer implements Addressees.Addressee {
    static final long NO_LINK = 0;

    final MessageBacklog backlog = new MessageBacklog();
    final ClientMessages messages;
    int number;
    String fingerprint;
    long session = Resumption.NO_SESSION;
    /** The leader's number for the player's connection. */
    long link = NO_LINK;

    long awayNanos;
    int bytesPerTick;

    LoggedPlayer(int number, String fingerprint, Schema schema, int bytesPerTick) {
        this.number = number;
        this.fingerprint = fingerprint;
        this.bytesPerTick = bytesPerTick;
        messages = new ClientMessages(number, schema, backlog);
    }

    @Override
    public int number() {
        return number;
    }

    @Override
    public MessageBacklog outbox() {
        return backlog;
    }

    public ClientMessages messages() {
        return messages;
    }

    public long session() {
        return session;
    }

    public int bytesPerTick() {
        return bytesPerTick;
    }

    public void bytesPerTick(int bytes) {
        bytesPerTick = bytes;
    }

    void write(ByteWriter out, IdentityHashMap<OutgoingMessage, Integer> written) {
        out.writeLong(session);
        out.writeUnsigned(link);
        out.writeUnsigned(awayNanos);
        out.writeUnsigned(bytesPerTick);
        messages.write(out);
        backlog.write(out, written);
    }

    /** Returns how many messages were left out because this build lacks their types. */
    int read(ByteReader in, StoredEvents events, List<@Nullable OutgoingMessage> read) {
        session = in.readLong();
        link = in.readUnsigned();
        awayNanos = in.readUnsigned();
        bytesPerTick = in.readBelow(ServerSettings.MAX_BYTES_PER_TICK + 1, "a player's budget");
        int unreadable = messages.readState(in, events) + backlog.read(in, events, read);
        in.requireEnd();
        return unreadable;
    }
}
