package dev.covey.ecs.internal.format;

import dev.covey.ecs.internal.base.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.UUID;

/** Replaces a file so that a crash at any moment leaves either the old contents or the new. */
public final class AtomicFile {
    private AtomicFile() {}

    public static void replace(Path file, Contents contents) throws IOException {
        // A channel closes itself in an interrupted thread, which is often the one that saves a game on its way out.
        boolean interrupted = Thread.interrupted();
        try {
            writeAndRename(file, contents);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static void writeAndRename(Path file, Contents contents) throws IOException {
        // Through a link, so that the link stays one.
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new FileSystemException(file.toString(), null, "it is not a regular file");
        }
        Path temporary = target.resolveSibling(".covey-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                keepPermissions(target, temporary);
                contents.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
        syncFolder(Objects.requireNonNull(target.getParent()));
    }

    /** Says what went wrong without repeating a path. */
    static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file or folder";
        } else if (e instanceof AccessDeniedException) {
            return "permission is denied";
        } else if (e instanceof ClosedByInterruptException) {
            return "the thread was interrupted";
        }
        return Text.printable(String.valueOf(
                e instanceof FileSystemException known && known.getReason() != null
                        ? known.getReason()
                        : e.getMessage()));
    }

    private static void keepPermissions(Path from, Path to) throws IOException {
        if (Files.exists(from) && Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        }
    }

    private static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException e) {
            // Windows cannot open a folder. The file itself is synced and in place.
        }
    }

    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }
}
