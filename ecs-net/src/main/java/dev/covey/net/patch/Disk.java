package dev.covey.net.patch;

import dev.covey.ecs.error.CoveyException;
import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Stage;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads files whose size was checked first, and writes them whole or not at all. */
final class Disk {
    // The JDK copies each read or write through native memory of that size, and keeps it for the thread.
    private static final int PIECE_BYTES = 65_536;

    private Disk() {}

    static long size(Path file) {
        try {
            return regular(file).size();
        } catch (IOException e) {
            throw failure("read", file, e);
        }
    }

    static byte[] read(Path file, long size, Field field) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = new byte[Math.toIntExact(size)];
            int got = 0;
            for (int at = 0; at < bytes.length; at += PIECE_BYTES) {
                got += in.readNBytes(bytes, at, Math.min(PIECE_BYTES, bytes.length - at));
            }
            if (got < size || in.read() >= 0) {
                throw new IOException("its size changed meanwhile");
            }
            return bytes;
        } catch (IOException e) {
            throw failure("read", file, e);
        } catch (OutOfMemoryError e) {
            throw PatchException.outOfMemory(Stage.INPUT, field, size);
        }
    }

    static void replace(Path file, Contents contents) {
        try {
            boolean exists = Files.exists(file) && regular(file).isRegularFile();
            Path target = exists ? file.toRealPath() : file.toAbsolutePath();
            Path draft = target.resolveSibling(".covey-" + UUID.randomUUID() + ".tmp");
            try {
                write(draft, exists ? target : null, contents);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
            syncFolder(target.resolveSibling("."));
        } catch (IOException e) {
            throw failure("write", file, e);
        }
    }

    static void replace(Path file, byte[] bytes) {
        replace(file, out -> {
            for (int at = 0; at < bytes.length; at += PIECE_BYTES) {
                out.write(bytes, at, Math.min(PIECE_BYTES, bytes.length - at));
            }
        });
    }

    static void requireDistinct(Path output, Path input) {
        try {
            if (Files.exists(output) && Files.isSameFile(output, input)) {
                throw new CoveyException(
                        "Cannot write " + printable(output) + ": it is also an input. Name another file.");
            }
        } catch (IOException e) {
            throw failure("read", input, e);
        }
    }

    static CoveyException failure(String verb, Path file, IOException e) {
        return new CoveyException("Cannot " + verb + " " + printable(file) + ": " + printable(reason(e)) + ".", e);
    }

    static String printable(Object text) {
        return text.toString().replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?");
    }

    private static void write(Path draft, @Nullable Path permissionsOf, Contents contents) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            PosixFileAttributeView posix = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
            if (permissionsOf != null && posix != null) {
                posix.setPermissions(Files.getPosixFilePermissions(permissionsOf));
            }
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), PIECE_BYTES);
            contents.writeTo(out);
            out.flush();
            channel.force(true);
        }
    }

    /** Until then a power cut can undo the renaming, and yet keep the deletion of the autosaves before it. */
    private static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException e) {
            // Windows cannot open a folder.
        }
    }

    private static BasicFileAttributes regular(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new IOException("it is not a regular file");
        }
        return attributes;
    }

    private static String reason(IOException e) {
        if (e instanceof FileSystemException known && known.getReason() != null) {
            return known.getReason();
        } else if (e instanceof ClosedByInterruptException) {
            return "the thread was interrupted";
        }
        return e instanceof NoSuchFileException
                ? "there is no such file or folder"
                : e instanceof AccessDeniedException
                        ? "permission is denied"
                        : e instanceof FileAlreadyExistsException
                                ? "a file is in the way"
                                : String.valueOf(e.getMessage());
    }
}
