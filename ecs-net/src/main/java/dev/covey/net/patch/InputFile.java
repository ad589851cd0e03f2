package dev.covey.net.patch;

import dev.covey.ecs.error.CoveyException;
import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Stage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** A regular file whose size is known, so that it can be checked against a limit before the file is read. */
record InputFile(Path path, long size) {
    /** The JDK copies each read or write through native memory of that size, and keeps it for the thread. */
    static final int PIECE_BYTES = 65_536;

    static InputFile of(Path path) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw FileErrors.notRegular();
            }
            return new InputFile(path, attributes.size());
        } catch (IOException e) {
            throw FileErrors.cannot("read", path, e);
        }
    }

    /** Returns the contents. If the heap has no room for them, the refusal names this field. */
    byte[] read(Field field) {
        try (InputStream in = Files.newInputStream(path)) {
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
            throw FileErrors.cannot("read", path, e);
        } catch (OutOfMemoryError e) {
            throw PatchException.outOfMemory(Stage.INPUT, field, size);
        }
    }

    /** Refuses an output that would replace this file. */
    void requireDistinctFrom(Path output) {
        try {
            if (Files.exists(output) && Files.isSameFile(output, path)) {
                throw new CoveyException(
                        "Cannot write " + FileErrors.nameOf(output) + ": it is also an input. Name another file.");
            }
        } catch (IOException e) {
            throw FileErrors.cannot("read", path, e);
        }
    }
}
