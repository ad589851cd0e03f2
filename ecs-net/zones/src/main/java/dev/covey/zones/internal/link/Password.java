package dev.covey.zones.internal.link;

import dev.covey.ecs.codec.ByteWriter;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.function.Consumer;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The secret that a world's zones share, or a key that is derived from it. One thread uses it at a time. */
public final class Password {
    static final int SIGNATURE_BYTES = 32;

    private static final String ALGORITHM = "HmacSHA256";

    private final Mac mac;

    private Password(byte[] key) {
        try {
            mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(key, ALGORITHM));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has " + ALGORITHM + ".", e);
        }
    }

    public static Password of(String text) {
        return new Password(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Signs some facts for one purpose, so that the signature is of no use for any other. */
    public byte[] sign(String purpose, Consumer<ByteWriter> facts) {
        ByteWriter out = new ByteWriter();
        out.writeString(purpose);
        facts.accept(out);
        return mac.doFinal(out.toByteArray());
    }

    Password derive(Consumer<ByteWriter> facts) {
        return new Password(sign("link", facts));
    }
}
