package dev.covey.net.internal.protocol;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.schema.MessageNumbers;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.transfer.Redirect;
import org.jspecify.annotations.Nullable;

/**
 * A client's first message.
 *
 * @param ticket what the last server gave the client when it sent it here, or the empty string
 * @param types the client's {@link Schema#describe}, with its {@link SystemUses}
 */
public record Hello(String gameVersion, String token, Resumption resumption, String ticket, GameDescription types) {
    public static final int MAX_BYTES = 512 << 10;
    public static final int MAX_TOKEN_CHARS = 8192;

    public Hello(String gameVersion, String token, Resumption resumption, GameDescription types) {
        this(gameVersion, token, resumption, "", types);
    }

    public static Hello decode(byte[] message) {
        ByteReader in = new ByteReader(message);
        in.readBelow(MessageNumbers.GREETING + 1, "the first message's kind");
        String gameVersion = in.readString();
        String token = in.readString();
        BitReader.below(token.length(), MAX_TOKEN_CHARS + 1, "a token's length");
        Resumption resumption = Resumption.read(in);
        String ticket = in.readString();
        BitReader.below(ticket.length(), Redirect.MAX_CHARS + 1, "a ticket's length");
        GameDescription types = GameDescription.read(in);
        in.requireEnd();
        return new Hello(gameVersion, token, resumption, ticket, types);
    }

    public byte[] encode() {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(MessageNumbers.GREETING);
        out.writeString(gameVersion);
        out.writeString(token);
        resumption.write(out);
        out.writeString(ticket);
        types.write(out);
        return out.toByteArray();
    }

    /** Returns why a server with this version, these types and these systems cannot talk to the client, or null if it can. */
    public @Nullable String conflictWith(String serverVersion, GameDescription serverTypes, SystemUses serverSystems) {
        if (!gameVersion.equals(serverVersion)) {
            return "The game versions differ: client=\"" + Text.printable(gameVersion, Connection.MAX_QUOTED_CHARS)
                    + "\" server=\"" + serverVersion + "\". Update the game.";
        }
        // Of a type that only one side has and no shared system uses, the client judges when it is sent.
        return serverTypes
                .sharedWith(types)
                .compare(types)
                .map(mismatch -> mismatch.part() + " differs: the server has " + mismatch.ours()
                        + ", and the client has " + mismatch.theirs() + ". Build both from the same source.")
                .or(() -> serverSystems.conflict(serverTypes, types))
                .orElse(null);
    }

    @Override
    public String toString() {
        return "Hello";
    }
}
