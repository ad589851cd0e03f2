package dev.covey.net.internal.server.player;

import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.server.encode.Outbox;
import dev.covey.net.internal.server.receive.ClientMessages;
import org.jspecify.annotations.Nullable;

/** A player who is present or away: all that outlives a connection. */
public final class RemotePlayer implements Addressees.Addressee {
    final Outbox outbox = new Outbox();
    final ClientMessages messages;
    int number;
    String fingerprint;
    long sessionId = Resumption.NO_SESSION;
    long awaySinceNanos;
    int bytesPerTick;

    /** Null for a player who is known only from a save. */
    @Nullable
    Login login;

    /** Null while the player is away. */
    @Nullable
    ClientSession session;

    RemotePlayer(int number, String fingerprint, Schema schema, int bytesPerTick, long nowNanos) {
        this.number = number;
        this.fingerprint = fingerprint;
        this.bytesPerTick = bytesPerTick;
        messages = new ClientMessages(number, schema, outbox);
        awaySinceNanos = nowNanos;
    }

    @Override
    public int number() {
        return number;
    }

    @Override
    public Outbox outbox() {
        return outbox;
    }

    public ClientMessages messages() {
        return messages;
    }

    public int bytesPerTick() {
        return bytesPerTick;
    }

    public void bytesPerTick(int bytes) {
        bytesPerTick = bytes;
        if (session != null) {
            session.bytesPerTick(bytes);
        }
    }
}
