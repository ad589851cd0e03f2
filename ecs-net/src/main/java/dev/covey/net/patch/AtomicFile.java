package dev.covey.net.patch;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes a file whole or not at all. Core does the same for saves, and does not export it. */
final class AtomicFile {
    private static final int PIECE_BYTES = InputFile.PIECE_BYTES;

    private AtomicFile() {}

    static void replace(Path file, Contents contents) {
        // A channel closes itself in an interrupted thread.
        boolean interrupted = Thread.interrupted();
        try {
            boolean exists = Files.exists(file);
            if (exists && !Files.isRegularFile(file)) {
                throw FileErrors.notRegular();
            }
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
            throw FileErrors.cannot("write", file, e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    static void replace(Path file, byte[] bytes) {
        replace(file, out -> {
            for (int at = 0; at < bytes.length; at += PIECE_BYTES) {
                out.write(bytes, at, Math.min(PIECE_BYTES, bytes.length - at));
            }
        });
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
}
