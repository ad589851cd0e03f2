package dev.covey.netty.internal.tls;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemReader;
import org.bouncycastle.util.io.pem.PemWriter;

/**
 * The blocks of a PEM file, as Bouncy Castle reads them. A damaged block is an error, since to skip it would shorten a chain or
 * a list of authorities unnoticed. Keys and certificates come out as the JDK's own, so no provider is installed.
 */
final class PemFile {
    private static final String CERTIFICATE = "CERTIFICATE";
    private static final String PRIVATE_KEY = "PRIVATE KEY";
    private static final Pattern BOUNDARY = Pattern.compile("-----(BEGIN|END) [A-Z0-9 ]{1,40}-----");

    private final List<PemObject> blocks = new ArrayList<>();

    PemFile(byte[] file) throws IOException {
        // PEM is ASCII, so what is dropped here is a byte-order mark, the padding of UTF-16, or part of a comment.
        String text = new String(file, StandardCharsets.US_ASCII).replaceAll("[^\\p{Print}\\s]", "");
        // The reader overlooks a boundary that is indented or shares its line.
        try (PemReader reader =
                new PemReader(new StringReader(BOUNDARY.matcher(text).replaceAll("\n$0\n")))) {
            for (PemObject block = reader.readPemObject(); block != null; block = reader.readPemObject()) {
                blocks.add(block);
            }
        } catch (IOException | RuntimeException malformed) {
            throw new IOException(
                    "block " + (blocks.size() + 1)
                            + " is cut short or is not Base64. Remove what is not part of it, such as # or \\n",
                    malformed);
        }
        if (BOUNDARY.split(text, -1).length - 1 > 2L * blocks.size()) {
            throw new IOException("one of its blocks has lost its BEGIN or END line");
        }
        if (blocks.isEmpty()) {
            throw new IOException(
                    text.isBlank() ? "it is empty" : "it is not a PEM file, as it has no -----BEGIN line");
        }
    }

    /** Returns the text of a file that holds a key and its chain. */
    static String format(Identity identity) throws IOException, CertificateException {
        List<PemObject> all = new ArrayList<>();
        all.add(new PemObject(PRIVATE_KEY, identity.key().getEncoded()));
        for (X509Certificate certificate : identity.chain()) {
            all.add(new PemObject(CERTIFICATE, certificate.getEncoded()));
        }
        return format(all);
    }

    /** Returns the certificates, of which there is at least one. */
    List<X509Certificate> certificates() throws IOException, CertificateException {
        List<X509Certificate> certificates = new ArrayList<>();
        for (PemObject block : labelled(CERTIFICATE, CERTIFICATE::equals)) {
            certificates.add(new JcaX509CertificateConverter().getCertificate((X509CertificateHolder) parse(block)));
        }
        return certificates;
    }

    /** Returns the one private key, which may be in PKCS #8, PKCS #1 or SEC 1. */
    PrivateKey privateKey() throws IOException, GeneralSecurityException {
        List<PemObject> keys = labelled(PRIVATE_KEY, label -> label.endsWith(PRIVATE_KEY));
        if (keys.size() > 1) {
            throw new IOException("it has " + keys.size() + " private keys, and must have one");
        }
        Object key = parse(keys.get(0));
        if (key instanceof PEMKeyPair pair) {
            key = pair.getPrivateKeyInfo();
        }
        if (!(key instanceof PrivateKeyInfo plain)) {
            throw new GeneralSecurityException(
                    "its key is encrypted. Decrypt it with openssl pkey, or use a PKCS #12 file and fromKeyStore");
        }
        return new JcaPEMKeyConverter()
                .setAlgorithmMapping(X9ObjectIdentifiers.id_ecPublicKey, "EC")
                .getPrivateKey(plain);
    }

    private List<PemObject> labelled(String name, Predicate<String> wanted) throws IOException {
        List<PemObject> found =
                blocks.stream().filter(block -> wanted.test(block.getType())).toList();
        if (found.isEmpty()) {
            throw new IOException("it has no BEGIN " + name + " block, only "
                    + blocks.stream().map(PemObject::getType).distinct().collect(Collectors.joining(" and ")));
        }
        return found;
    }

    /** Parses one block alone, as the parser would refuse a whole file for a block that is not needed, such as DH PARAMETERS. */
    private Object parse(PemObject block) throws IOException {
        try (PEMParser parser = new PEMParser(new StringReader(format(List.of(block))))) {
            return parser.readObject();
        } catch (IOException | RuntimeException malformed) {
            throw new IOException(
                    "block " + (blocks.indexOf(block) + 1) + ", labelled " + block.getType()
                            + ", is damaged or is not in a form that openssl writes",
                    malformed);
        }
    }

    private static String format(List<PemObject> all) throws IOException {
        StringWriter text = new StringWriter();
        try (PemWriter writer = new PemWriter(text)) {
            for (PemObject block : all) {
                writer.writeObject(block);
            }
        }
        return text.toString();
    }
}
