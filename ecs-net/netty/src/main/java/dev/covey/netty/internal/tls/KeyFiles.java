package dev.covey.netty.internal.tls;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.UnrecoverableKeyException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keys and certificates in PEM files and key stores. */
public final class KeyFiles {
    private static final int MAX_FILE_BYTES = 1 << 20;
    private static final String CERTIFICATE = "CERTIFICATE";
    private static final String PRIVATE_KEY = "PRIVATE KEY";

    private interface FileTask<T> {
        T run() throws IOException, GeneralSecurityException;
    }

    private KeyFiles() {}

    public static Identity pem(Path chainFile, Path keyFile) {
        List<X509Certificate> chain = certificates(chainFile);
        return using(keyFile, () -> {
            PKCS8EncodedKeySpec key = privateKey(keyFile);
            KeyFactory factory =
                    KeyFactory.getInstance(chain.get(0).getPublicKey().getAlgorithm());
            try {
                return Identity.checked(factory.generatePrivate(key), chain);
            } catch (InvalidKeySpecException other) {
                throw new GeneralSecurityException(
                        "the key is not the " + factory.getAlgorithm() + " key that the certificate needs", other);
            }
        });
    }

    public static List<X509Certificate> certificates(Path file) {
        return using(file, () -> {
            CertificateFactory factory = CertificateFactory.getInstance("X.509");
            List<X509Certificate> certificates = new ArrayList<>();
            for (PemBlock block : blocks(file, CERTIFICATE, CERTIFICATE::equals)) {
                try {
                    certificates.add(
                            (X509Certificate) factory.generateCertificate(new ByteArrayInputStream(block.decode())));
                } catch (CertificateException damaged) {
                    throw new CertificateException(block + " is damaged", damaged);
                }
            }
            return certificates;
        });
    }

    public static Identity keyStore(Path file, char[] password) {
        return using(file, () -> {
            KeyStore store = load(bytes(file), password);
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
        using(file, () -> {
            Path folder = file.toAbsolutePath().getParent();
            if (folder == null || !Files.isDirectory(folder)) {
                throw new IOException("its folder does not exist");
            }
            StringBuilder text = new StringBuilder(
                    PemBlock.format(PRIVATE_KEY, identity.key().getEncoded()));
            for (X509Certificate certificate : identity.chain()) {
                text.append(PemBlock.format(CERTIFICATE, certificate.getEncoded()));
            }
            // A temporary file is its owner's alone from the start.
            Path draft = Files.createTempFile(folder, "certificate", ".tmp");
            try {
                return Files.move(Files.writeString(draft, text), file);
            } finally {
                Files.deleteIfExists(draft);
            }
        });
    }

    private static PKCS8EncodedKeySpec privateKey(Path file) throws IOException {
        List<PemBlock> keys = blocks(file, PRIVATE_KEY, label -> label.endsWith(PRIVATE_KEY));
        if (keys.size() > 1) {
            throw new IOException("it has " + keys.size() + " private keys, and must have one");
        }
        PemBlock key = keys.get(0);
        if (!key.label().equals(PRIVATE_KEY)) {
            throw new IOException("its key is labelled " + key.label()
                    + ", so it is not unencrypted PKCS #8. Convert it with openssl pkcs8 -topk8 -nocrypt");
        }
        return new PKCS8EncodedKeySpec(key.decode());
    }

    /** Returns the blocks with a wanted label, of which there must be one. */
    private static List<PemBlock> blocks(Path file, String name, Predicate<String> wanted) throws IOException {
        List<PemBlock> all = PemBlock.parse(bytes(file));
        List<PemBlock> found =
                all.stream().filter(block -> wanted.test(block.label())).toList();
        if (found.isEmpty()) {
            throw new IOException("it has no BEGIN " + name + " block, only "
                    + all.stream().map(PemBlock::label).distinct().collect(Collectors.joining(" and ")));
        }
        return found;
    }

    private static KeyStore load(byte[] file, char[] password) throws IOException, GeneralSecurityException {
        // The JDK's PKCS #12 store also reads the older JKS format.
        KeyStore store = KeyStore.getInstance("PKCS12");
        try {
            store.load(new ByteArrayInputStream(file), password);
        } catch (IOException failure) {
            boolean wrongPassword = failure.getCause() instanceof UnrecoverableKeyException;
            throw wrongPassword ? failure : new IOException("it is not a PKCS #12 or JKS file, or is damaged", failure);
        }
        return store;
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

    /** Runs a task, and words any failure with the file's name. */
    private static <T> T using(Path file, FileTask<T> task) {
        try {
            return task.run();
        } catch (NoSuchFileException missing) {
            throw new UncheckedIOException("Cannot use " + file + ": there is no such file.", missing);
        } catch (AccessDeniedException denied) {
            throw new UncheckedIOException("Cannot use " + file + ": this user has no permission.", denied);
        } catch (IOException | GeneralSecurityException | IllegalArgumentException failure) {
            throw new UncheckedIOException(
                    "Cannot use " + file + ": " + failure.getMessage() + ".", new IOException(failure));
        }
    }
}
