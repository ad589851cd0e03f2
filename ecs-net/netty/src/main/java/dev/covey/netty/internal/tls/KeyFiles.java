package dev.covey.netty.internal.tls;

import dev.covey.ecs.platform.ByteStreams;
import dev.covey.ecs.platform.Hex;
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
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.UnrecoverableKeyException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Keys and certificates in PEM files and key stores. */
public final class KeyFiles {
    /** What {@link #digest} gives for a file that cannot be read again. */
    static final String UNREADABLE = "";

    private static final int MAX_FILE_BYTES = 1 << 20;

    private interface FileTask<T> {
        T run() throws IOException, GeneralSecurityException;
    }

    private KeyFiles() {}

    public static Identity pem(Path chainFile, Path keyFile) {
        List<X509Certificate> chain = certificates(chainFile);
        return using(keyFile, () -> Identity.assemble(new PemFile(bytes(keyFile)).privateKey(), chain));
    }

    public static List<X509Certificate> certificates(Path file) {
        return using(file, () -> new PemFile(bytes(file)).certificates());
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
            return Identity.assemble(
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
            String text = PemFile.format(identity);
            // A temporary file is its owner's alone from the start.
            Path draft = Files.createTempFile(folder, "certificate", ".tmp");
            try {
                return Files.move(Files.write(draft, text.getBytes(StandardCharsets.US_ASCII)), file);
            } finally {
                Files.deleteIfExists(draft);
            }
        });
    }

    /** Returns what tells a file's contents from any others. A pipe is not opened, as it would block or be used up. */
    static String digest(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? Hex.of(MessageDigest.getInstance("SHA-256").digest(bytes(file)))
                    : UNREADABLE;
        } catch (IOException | GeneralSecurityException unreadable) {
            return UNREADABLE;
        }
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
            byte[] bytes = ByteStreams.readUpTo(in, MAX_FILE_BYTES + 1);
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
