package dev.covey.cluster.internal.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.save.AtomicFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.agrona.CloseHelper;
import org.agrona.IoUtil;

/**
 * All that a node keeps. The system's lock on it ends with the process, so whoever holds that knows that Aeron's mark files and
 * shared memory are stale, and need not wait for them to time out.
 */
public final class NodeFolder implements AutoCloseable {
    // Aeron maps files into memory, and a write to one of those on a full disk would crash the JVM.
    private static final long MIN_FREE_BYTES = 32 << 20;
    // On POSIX, closing any channel to a file drops the process's lock, so a second node here must not open one.
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    private final Path root;
    private final FileChannel lock;

    private NodeFolder(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    /** Creates the folder if it is missing. */
    public static NodeFolder open(Path path, Membership members) {
        try {
            NodeFolder folder = lock(Files.createDirectories(path).toRealPath());
            try {
                folder.requireSpace();
                folder.claimFor(members);
            } catch (IOException | RuntimeException e) {
                folder.close();
                throw e;
            }
            return folder;
        } catch (IOException e) {
            throw new CoveyException("Cannot use the folder " + path + ": " + e, e);
        }
    }

    private static NodeFolder lock(Path root) throws IOException {
        if (OPEN.add(root)) {
            FileChannel channel = null;
            boolean locked = false;
            try {
                channel = FileChannel.open(root.resolve("lock"), CREATE, WRITE);
                locked = channel.tryLock() != null;
                if (locked) {
                    return new NodeFolder(root, channel);
                }
            } finally {
                if (!locked) {
                    CloseHelper.quietClose(channel);
                    OPEN.remove(root);
                }
            }
        }
        throw new ConfigurationException("Another node is running in " + root + ". Give each its own folder.");
    }

    // A log that went on under other members would be a second history.
    private void claimFor(Membership members) throws IOException {
        Path file = root.resolve("member");
        String role = "member " + members.self().id() + " of " + members.all().size();
        if (!Files.exists(file)) {
            write(file, role.getBytes(UTF_8));
        }
        String owner = Files.readString(file);
        if (!owner.equals(role)) {
            throw new ConfigurationException("The folder " + root + " belongs to " + owner + ", and this node is "
                    + role + ". Give it the same members as before, or another folder.");
        }
    }

    /** Returns where the media driver shares memory. It is deleted by a clean stop. */
    public Path driver() {
        return root.resolve("driver");
    }

    /** Returns where Aeron's mark files go. They hold nothing that has to last. */
    public Path marks() {
        return root.resolve("marks");
    }

    public Path archive() {
        return root.resolve("archive");
    }

    /** Returns where the consensus module keeps its votes and its index of the archive. */
    public Path consensus() {
        return root.resolve("consensus");
    }

    /** Writes the replay of a world that has stopped, and returns its file. */
    public Path writeReplay(String world, long tick, byte[] replay) {
        Path file = root.resolve(world + "-" + tick + ".replay");
        write(file, replay);
        return file;
    }

    /** Returns whether the state in this folder must be replaced by another member's. */
    public boolean isDistrusted() {
        return Files.exists(distrustMark());
    }

    public void distrust() {
        write(distrustMark(), new byte[0]);
    }

    public void trust() {
        delete(distrustMark());
    }

    public long freeBytes() {
        return root.toFile().getUsableSpace();
    }

    public void requireSpace() {
        if (freeBytes() < MIN_FREE_BYTES) {
            throw diskFull();
        }
    }

    public CoveyException diskFull() {
        return new CoveyException("The disk of " + root + " is full: it has " + (freeBytes() >> 20)
                + " MiB free, and a node needs " + (MIN_FREE_BYTES >> 20) + ". Make room, and start this node again.");
    }

    /** Deletes a file or a folder, if it exists. */
    public static void delete(Path path) {
        IoUtil.delete(path.toFile(), false);
    }

    @Override
    public void close() {
        CloseHelper.quietClose(lock);
        OPEN.remove(root);
    }

    @Override
    public String toString() {
        return root.toString();
    }

    private Path distrustMark() {
        return root.resolve("distrusted");
    }

    private static void write(Path file, byte[] bytes) {
        try {
            AtomicFiles.replace(file, out -> out.write(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
