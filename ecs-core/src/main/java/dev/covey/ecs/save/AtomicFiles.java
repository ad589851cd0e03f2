package dev.covey.ecs.save;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.DosFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Replaces any file as {@link Saves} replaces a save: a crash at any moment leaves either the old contents or the new.
 *
 * <p>It uses no {@code FileChannel}. One closes itself when its thread is interrupted, which is often the thread that
 * saves a game on its way out.
 */
public final class AtomicFiles {
    // As on Linux.
    private static final int MAX_LINKS = 40;
    private static final Set<PosixFilePermission> WRITE_BITS =
            Set.of(PosixFilePermission.OWNER_WRITE, PosixFilePermission.GROUP_WRITE, PosixFilePermission.OTHERS_WRITE);

    private AtomicFiles() {}

    /**
     * Writes a file beside the old one, syncs it and renames it, so that a failure or a crash leaves the old contents or
     * the new. Links and permissions stay. An interrupt does not stop it, and the thread is still interrupted afterwards.
     *
     * @throws IOException if the file is read-only or cannot be written
     */
    public static void replace(Path file, Contents contents) throws IOException {
        replace(file, contents, Renamer.SYSTEM);
    }

    static void replace(Path file, Contents contents, Renamer renamer) throws IOException {
        Path target = followLinks(file);
        requireReplaceable(target);
        Path draft = Files.createFile(target.resolveSibling(".covey-" + UUID.randomUUID() + ".tmp"));
        try {
            write(draft, target, contents);
            renamer.rename(draft, target);
        } catch (IOException | RuntimeException | Error failure) {
            try {
                Files.deleteIfExists(draft);
            } catch (IOException alsoOnDelete) {
                failure.addSuppressed(alsoOnDelete);
            }
            throw failure;
        }
        syncFolder(Objects.requireNonNull(target.getParent()));
    }

    /**
     * Returns where a chain of symbolic links ends, even if nothing is there yet. That is the file that is replaced.
     *
     * @throws IOException if the links form a loop
     */
    public static Path followLinks(Path path) throws IOException {
        Path target = path.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(path.toString(), null, "its links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    // Renaming asks only for permission on the folder, so the file's own has to be checked here.
    private static void requireReplaceable(Path file) throws IOException {
        if (!Files.exists(file)) {
            return;
        }
        if (!Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "it is not a regular file");
        }
        if (!Files.isWritable(file) || isMarkedReadOnly(file)) {
            throw new FileSystemException(
                    file.toString(), null, "it is read-only. Make it writable, or name another file");
        }
    }

    // To an administrator every file is writable.
    private static boolean isMarkedReadOnly(Path file) throws IOException {
        if (isPosix(file)) {
            return Collections.disjoint(Files.getPosixFilePermissions(file), WRITE_BITS);
        }
        DosFileAttributeView dos = Files.getFileAttributeView(file, DosFileAttributeView.class);
        return dos != null && dos.readAttributes().isReadOnly();
    }

    private static void write(Path draft, Path target, Contents contents) throws IOException {
        try (OutputStream out = isOnDisk(draft) ? new FileOutputStream(draft.toFile()) : Files.newOutputStream(draft)) {
            if (Files.exists(target) && isPosix(target)) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            OutputStream buffered = new BufferedOutputStream(out);
            contents.writeTo(buffered);
            buffered.flush();
            if (out instanceof FileOutputStream onDisk) {
                onDisk.getFD().sync();
            }
        }
    }

    /** Until then a power cut can undo the renaming, and yet keep what was done after it. */
    private static void syncFolder(Path folder) {
        if (isOnDisk(folder)) {
            try (AsynchronousFileChannel channel = AsynchronousFileChannel.open(folder, StandardOpenOption.READ)) {
                channel.force(true);
            } catch (IOException e) {
                // Windows cannot open a folder. The file itself is synced and in place.
            }
        }
    }

    private static boolean isOnDisk(Path path) {
        return path.getFileSystem().equals(FileSystems.getDefault());
    }

    private static boolean isPosix(Path file) {
        return Files.getFileAttributeView(file, PosixFileAttributeView.class) != null;
    }

    /** The new contents of a file. */
    @FunctionalInterface
    public interface Contents {
        /** Writes them to a buffered stream, and leaves it open. */
        void writeTo(OutputStream out) throws IOException;
    }

    /** Renames a file over another, and keeps trying for a second: on Windows a virus scanner holds new files for a moment. */
    record Renamer(Move move, Consumer<Duration> pause) {
        static final Renamer SYSTEM =
                new Renamer((from, to) -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE), Renamer::sleep);

        private static final Duration PAUSE = Duration.ofMillis(20);
        private static final int MAX_PAUSES = 50;

        void rename(Path from, Path to) throws IOException {
            for (int pauses = 0; ; pauses++) {
                try {
                    move.run(from, to);
                    return;
                } catch (FileSystemException e) {
                    if (pauses == MAX_PAUSES || !mayPass(e)) {
                        throw e;
                    }
                    pause.accept(PAUSE);
                }
            }
        }

        // Windows denies access while the old file is held. A held new file is a sharing violation, which has no
        // subclass.
        private static boolean mayPass(FileSystemException e) {
            return e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
        }

        /** Sleeps for the whole time, and keeps any interrupt for the caller. */
        private static void sleep(Duration time) {
            boolean interrupted = false;
            long end = System.nanoTime() + time.toNanos();
            for (long left = time.toNanos(); left > 0; left = end - System.nanoTime()) {
                interrupted |= Thread.interrupted();
                LockSupport.parkNanos(left);
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }

        interface Move {
            void run(Path from, Path to) throws IOException;
        }
    }
}
