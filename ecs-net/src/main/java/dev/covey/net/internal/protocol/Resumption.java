package dev.covey.net.internal.protocol;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.platform.Hex;

/**
 * What a server gives a client, and the client shows on its next connection.
 *
 * @param secret the identity of a client with no login, or the empty string
 * @param session names one run of reliable messages, which goes on if the server answers with the same number
 */
public record Resumption(String secret, long session) {
    public static final long NO_SESSION = 0;
    public static final Resumption NONE = new Resumption("", NO_SESSION);

    /** A secret is so many random bytes, in hexadecimal. */
    public static final int SECRET_BYTES = 16;

    public static boolean isSecretOrEmpty(String text) {
        return text.isEmpty()
                || (text.length() == 2 * SECRET_BYTES && text.chars().allMatch(Hex::isDigit));
    }

    /** Makes a random number into that of a session which {@link #keepsWorld}. Those of a plain server are odd. */
    public static long loggedSession(long random) {
        return (random | 2) & ~1;
    }

    /** Returns whether this session goes on from an earlier one in a world that is never replaced, so that ids keep their meaning. */
    public boolean keepsWorld(Resumption earlier) {
        return isLogged() && session == earlier.session;
    }

    public boolean isLogged() {
        return session != NO_SESSION && session % 2 == 0;
    }

    static Resumption read(ByteReader in) {
        String secret = in.readString();
        if (!isSecretOrEmpty(secret)) {
            throw new FormatException("a secret is not " + 2 * SECRET_BYTES + " hexadecimal digits");
        }
        return new Resumption(secret, in.readLong());
    }

    void write(ByteWriter out) {
        out.writeString(secret);
        out.writeLong(session);
    }

    @Override
    public String toString() {
        return "Resumption";
    }
}
