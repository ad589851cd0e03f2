package dev.covey.net.internal.autosave;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.save.AtomicFiles;
import dev.covey.net.internal.patch.FileErrors;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps a second writer out of a folder. The system lifts it when the process ends. */
public final class FolderLock {
    // On POSIX, closing any channel to a file drops the process's lock, so a second attempt must not open one.
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();
    // Channels to files that this process had locked by another path or class loader. They stay open for that reason.
    private static final Map<Path, FileChannel> REFUSED = new ConcurrentHashMap<>();

    private final Path file;
    private final FileChannel channel;

    private FolderLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Creates the folder if it is missing. */
    public static FolderLock acquire(Path folder) {
        try {
            Path file = Files.createDirectories(AtomicFiles.followLinks(folder))
                    .toRealPath()
                    .resolve(".lock");
            FileChannel channel = HELD.add(file) ? lock(file) : null;
            if (channel == null) {
                throw new CoveyException("The autosaves in " + FileErrors.nameOf(folder)
                        + " are already open. Close them there, or use another folder.");
            }
            return new FolderLock(file, channel);
        } catch (IOException e) {
            throw FileErrors.cannot("open", folder, e);
        }
    }

    public void release() {
        try {
            channel.close();
        } catch (IOException e) {
            throw FileErrors.cannot("close", file, e);
        } finally {
            HELD.remove(file);
        }
    }

    private static @Nullable FileChannel lock(Path file) throws IOException {
        FileChannel locked = null;
        try {
            FileChannel earlier = REFUSED.remove(file);
            if (earlier != null) {
                if (!tryLock(file, earlier)) {
                    return null;
                }
                earlier.close(); // Its file may have been replaced since.
            }
            FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            locked = tryLock(file, channel) ? channel : null;
            return locked;
        } finally {
            if (locked == null) {
                HELD.remove(file);
            }
        }
    }

    /** Locks the file, or else disposes of the channel. */
    private static boolean tryLock(Path file, FileChannel channel) throws IOException {
        boolean staysOpen = false;
        try {
            staysOpen = channel.tryLock() != null;
            return staysOpen;
        } catch (OverlappingFileLockException e) {
            staysOpen = true;
            REFUSED.put(file, channel);
            return false;
        } finally {
            if (!staysOpen) {
                channel.close();
            }
        }
    }
}
