package dev.covey.netty.internal.tls;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keys and certificates in PEM files and key stores. */
public final class KeyFiles {
    private static final int MAX_FILE_BYTES = 1 << 20;

    private interface Reading<T> {
        T read() throws IOException, GeneralSecurityException;
    }

    private KeyFiles() {}

    public static Identity pem(Path chainFile, Path keyFile) {
        List<X509Certificate> chain = certificates(chainFile);
        return reading(keyFile, () -> {
            List<byte[]> keys = blocks(keyFile, "PRIVATE KEY");
            if (keys.isEmpty()) {
                throw new GeneralSecurityException(
                        "it has no BEGIN PRIVATE KEY block. Convert an encrypted or older key with "
                                + "openssl pkcs8 -topk8 -nocrypt");
            }
            KeyFactory factory =
                    KeyFactory.getInstance(chain.get(0).getPublicKey().getAlgorithm());
            try {
                return Identity.checked(factory.generatePrivate(new PKCS8EncodedKeySpec(keys.get(0))), chain);
            } catch (InvalidKeySpecException other) {
                throw new GeneralSecurityException(
                        "the key is not the " + factory.getAlgorithm() + " key that the certificate needs", other);
            }
        });
    }

    public static List<X509Certificate> certificates(Path file) {
        return reading(file, () -> {
            CertificateFactory factory = CertificateFactory.getInstance("X.509");
            List<X509Certificate> certificates = new ArrayList<>();
            for (byte[] block : blocks(file, "CERTIFICATE")) {
                certificates.add((X509Certificate) factory.generateCertificate(new ByteArrayInputStream(block)));
            }
            if (certificates.isEmpty()) {
                throw new GeneralSecurityException("it has no BEGIN CERTIFICATE block");
            }
            return certificates;
        });
    }

    public static Identity keyStore(Path file, char[] password) {
        return reading(file, () -> {
            // The JDK's PKCS #12 store also reads the older JKS format.
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(new ByteArrayInputStream(bytes(file)), password);
            List<String> aliases = new ArrayList<>();
            for (String alias : Collections.list(store.aliases())) {
                if (store.entryInstanceOf(alias, KeyStore.PrivateKeyEntry.class)) {
                    aliases.add(alias);
                }
            }
            if (aliases.size() != 1) {
                throw new GeneralSecurityException("it has " + aliases.size() + " private keys, and must have one");
            }
            return Identity.checked(
                    (PrivateKey) store.getKey(aliases.get(0), password),
                    Stream.of(store.getCertificateChain(aliases.get(0)))
                            .map(X509Certificate.class::cast)
                            .toList());
        });
    }

    /** Writes a new PEM file, whole or not at all. */
    public static void create(Path file, Identity identity) {
        reading(file, () -> {
            StringBuilder text =
                    new StringBuilder(block("PRIVATE KEY", identity.key().getEncoded()));
            for (X509Certificate certificate : identity.chain()) {
                text.append(block("CERTIFICATE", certificate.getEncoded()));
            }
            // A temporary file is its owner's alone from the start.
            Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), "certificate", ".tmp");
            try {
                return Files.move(Files.writeString(draft, text), file);
            } finally {
                Files.deleteIfExists(draft);
            }
        });
    }

    private static String block(String label, byte[] der) {
        String lines = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der);
        return "-----BEGIN " + label + "-----\n" + lines + "\n-----END " + label + "-----\n";
    }

    private static List<byte[]> blocks(Path file, String label) throws IOException {
        return Pattern.compile("-----BEGIN " + label + "-----([^-]*)-----END " + label + "-----")
                .matcher(new String(bytes(file), StandardCharsets.US_ASCII))
                .results()
                .map(block -> Base64.getMimeDecoder().decode(block.group(1)))
                .toList();
    }

    private static byte[] bytes(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
            if (bytes.length > MAX_FILE_BYTES) {
                throw new IOException("it is larger than " + MAX_FILE_BYTES + " bytes");
            }
            return bytes;
        }
    }

    private static <T> T reading(Path file, Reading<T> reading) {
        try {
            return reading.read();
        } catch (NoSuchFileException missing) {
            throw new UncheckedIOException("Cannot use " + file + ": there is no such file.", missing);
        } catch (AccessDeniedException denied) {
            throw new UncheckedIOException("Cannot use " + file + ": this user may not read it.", denied);
        } catch (IOException | GeneralSecurityException | IllegalArgumentException failure) {
            throw new UncheckedIOException(
                    "Cannot use " + file + ": " + failure.getMessage() + ".", new IOException(failure));
        }
    }
}
