package dev.covey.net.internal.server.player;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.platform.Hex;
import dev.covey.net.Admission;
import dev.covey.net.internal.protocol.Resumption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;

/** Who a player is: an account, or the secret of a guest. It stays in memory, and only its fingerprint is saved. */
public record Login(boolean guest, String name) {
    /** Returns whom a connection stands for. A guest with no secret gets one. */
    public static Login of(Applicant applicant, SecureRandom random) {
        if (applicant.admission() instanceof Admission.AsAccount account) {
            return new Login(false, account.name());
        }
        // A secret that this world does not know is kept, as a save that is loaded later may know it.
        String secret = applicant.resumption().secret();
        if (secret.isEmpty()) {
            byte[] bytes = new byte[Resumption.SECRET_BYTES];
            random.nextBytes(bytes);
            secret = Hex.of(bytes);
        }
        return new Login(true, secret);
    }

    /** Returns what the client is to show next time: a guest's secret, or the empty string. */
    public String secret() {
        return guest ? name : "";
    }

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
