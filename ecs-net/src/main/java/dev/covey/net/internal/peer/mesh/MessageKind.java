package dev.covey.net.internal.peer.mesh;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.connection.Connection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kinds of reliable message between peers. */
public enum MessageKind {
    HELLO(Connection.MESSAGES),
    WELCOME(Connection.MESSAGES),
    /** Asks for the state, and names the older ones that the sender holds. */
    REQUEST(Connection.MESSAGES),
    STATE(Connection.BULK),
    /** The chained digests of recent ticks, from a peer that has found a desync. */
    ALARM(Connection.MESSAGES),
    EVIDENCE(Connection.BULK),
    /** With the next two, the {@link PasswordCheck}, which comes before the hello in a match that has a password. */
    KNOCK(Connection.MESSAGES),
    CHALLENGE(Connection.MESSAGES),
    PROOF(Connection.MESSAGES);

    /** The size of the largest that is no state, and of what may come with a state. */
    public static final int MAX_BYTES = 256 << 10;

    private static final List<MessageKind> ALL = List.of(values());

    final int lane;

    MessageKind(int lane) {
        this.lane = lane;
    }

    public static MessageKind read(ByteReader in) {
        return ALL.get(in.readBelow(ALL.size(), "a message's kind"));
    }

    /** Returns the contents of the next message of a lane, which must be of this kind, or null if none is whole yet. */
    public @Nullable ByteReader poll(RemotePeer from, int maxBytes) {
        byte[] message = from.connection.incoming(lane).poll(maxBytes);
        if (message == null) {
            return null;
        }
        ByteReader in = new ByteReader(message);
        MessageKind found = read(in);
        if (found != this) {
            throw new FormatException("it is a " + found + " where a " + this + " was due");
        }
        return in;
    }
}
