package dev.covey.netty.internal.tls;

import dev.covey.ecs.platform.Hex;
import io.netty.util.NetUtil;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.ECGenParameterSpec;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.security.auth.x500.X500Principal;

/**
 * Makes a certificate for localhost, laid out as in RFC 5280. The JDK's own encoder needs a JVM flag and Bouncy Castle's signed
 * jars are slow to load, so the few bytes of DER are written here; the JDK makes the key, signs, and parses them.
 */
public final class SelfSigned {
    private static final int INTEGER = 0x02;
    private static final int BIT_STRING = 0x03;
    private static final int OCTET_STRING = 0x04;
    private static final int OBJECT_ID = 0x06;
    private static final int UTC_TIME = 0x17;
    private static final int GENERALIZED_TIME = 0x18;
    private static final int SEQUENCE = 0x30;
    private static final int DNS_NAME = 0x82;
    private static final int IP_ADDRESS = 0x87;
    private static final int VERSION = 0xA0;
    private static final int EXTENSIONS = 0xA3;
    private static final byte[] VERSION_3 = der(VERSION, der(INTEGER, new byte[] {2}));
    private static final byte[] ECDSA_WITH_SHA256 = der(SEQUENCE, objectId("2a8648ce3d040302"));
    private static final byte[] SUBJECT_ALT_NAME = objectId("551d11");
    private static final int SERIAL_BITS = 120;
    private static final int FIRST_GENERALIZED_YEAR = 2050;
    private static final SecureRandom RANDOM = new SecureRandom();

    private SelfSigned() {}

    public static Identity generate(Instant from, Instant until) {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            KeyPair keys = generator.generateKeyPair();
            byte[] name = new X500Principal("CN=Covey development server").getEncoded();
            byte[] serial = der(
                    INTEGER,
                    new BigInteger(SERIAL_BITS, RANDOM).setBit(SERIAL_BITS).toByteArray());
            byte[] validity = der(SEQUENCE, time(from), time(until));
            byte[] body = der(
                    SEQUENCE,
                    VERSION_3,
                    serial,
                    ECDSA_WITH_SHA256,
                    name,
                    validity,
                    name,
                    keys.getPublic().getEncoded(),
                    hostNames());
            Signature signature = Signature.getInstance("SHA256withECDSA");
            signature.initSign(keys.getPrivate());
            signature.update(body);
            byte[] unusedBits = {0};
            byte[] encoded = der(SEQUENCE, body, ECDSA_WITH_SHA256, der(BIT_STRING, unusedBits, signature.sign()));
            X509Certificate certificate = (X509Certificate)
                    CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(encoded));
            return new Identity(keys.getPrivate(), List.of(certificate));
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException(
                    "Cannot make a certificate. A trimmed JDK needs the module jdk.crypto.ec.", missing);
        }
    }

    private static byte[] hostNames() {
        byte[] names = der(
                SEQUENCE,
                der(DNS_NAME, "localhost".getBytes(StandardCharsets.US_ASCII)),
                der(IP_ADDRESS, NetUtil.LOCALHOST4.getAddress()),
                der(IP_ADDRESS, NetUtil.LOCALHOST6.getAddress()));
        return der(EXTENSIONS, der(SEQUENCE, der(SEQUENCE, SUBJECT_ALT_NAME, der(OCTET_STRING, names))));
    }

    private static byte[] time(Instant instant) {
        boolean shortYear = instant.atZone(ZoneOffset.UTC).getYear() < FIRST_GENERALIZED_YEAR;
        String text = DateTimeFormatter.ofPattern((shortYear ? "uu" : "uuuu") + "MMddHHmmss'Z'", Locale.ROOT)
                .format(instant.atZone(ZoneOffset.UTC));
        return der(shortYear ? UTC_TIME : GENERALIZED_TIME, text.getBytes(StandardCharsets.US_ASCII));
    }

    private static byte[] objectId(String hex) {
        return der(OBJECT_ID, Hex.parse(hex));
    }

    /** Encodes a tag, a length under 65,536, and the parts. */
    private static byte[] der(int tag, byte[]... parts) {
        int length = Arrays.stream(parts).mapToInt(part -> part.length).sum();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(tag);
        if (length > 0xFF) {
            out.write(0x82);
            out.write(length >> Byte.SIZE);
        } else if (length > 0x7F) {
            out.write(0x81);
        }
        out.write(length);
        Arrays.stream(parts).forEach(part -> out.write(part, 0, part.length));
        return out.toByteArray();
    }
}
