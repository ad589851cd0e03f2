package dev.covey.net.internal.server.player;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.platform.Hex;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Who a player is: an account, or the secret of a guest. It stays in memory, and only its fingerprint is saved. */
record Login(boolean guest, String name) {
    /** Returns a salted SHA-256 hash, in hexadecimal. */
    String fingerprint(long salt) {
        ByteWriter out = new ByteWriter();
        out.writeLong(salt);
        out.writeBoolean(guest);
        out.writeString(name);
        try {
            return Hex.of(MessageDigest.getInstance("SHA-256").digest(out.toByteArray()));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JVM has SHA-256.", e);
        }
    }

    @Override
    public String toString() {
        return "Login";
    }
}
