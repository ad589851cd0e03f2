package dev.covey.netty.internal.tls;

import dev.covey.ecs.platform.Log;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * The identity that some files last held whole. A renewal writes its files one after another, so while they cannot be used the
 * identity before them stays. Contents are compared, because a copy may keep a file's time and size.
 */
public final class RenewedIdentity implements Supplier<Identity> {
    private static final Log LOG = Log.named("dev.covey.netty");

    private final List<Path> files;
    private final Supplier<Identity> reader;
    private List<String> digests;
    private Identity identity;

    /** Reads the files, and throws if they cannot be used. */
    public RenewedIdentity(List<Path> files, Supplier<Identity> reader) {
        this.files = files;
        this.reader = reader;
        this.digests = digests();
        this.identity = reader.get();
    }

    @Override
    public synchronized Identity get() {
        // Taken before the files are parsed, so that a write in between is seen at the next call.
        List<String> now = digests();
        if (!now.equals(digests)) {
            digests = now;
            renew();
        }
        return identity;
    }

    private void renew() {
        if (digests.contains(KeyFiles.UNREADABLE)) {
            keep("Cannot read all of " + files + ".");
            return;
        }
        try {
            identity = reader.get();
            LOG.info(() -> "Read " + files + " again: fingerprint=" + identity.fingerprint());
        } catch (UncheckedIOException unusable) {
            keep(String.valueOf(unusable.getMessage()));
        }
    }

    private void keep(String why) {
        LOG.warning(why + " The certificate " + identity.fingerprint() + " stays in use.");
    }

    private List<String> digests() {
        return files.stream().map(KeyFiles::digest).toList();
    }
}
