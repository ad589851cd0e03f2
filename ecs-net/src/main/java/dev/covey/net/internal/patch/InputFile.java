package dev.covey.net.internal.patch;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.platform.ByteStreams;
import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Stage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** A regular file whose size is known, so that it can be checked against a limit before the file is read. */
public record InputFile(Path path, long size) {
    /** The JDK copies each read or write through native memory of that size, and keeps it for the thread. */
    static final int PIECE_BYTES = 65_536;

    public static InputFile of(Path path) {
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
    public byte[] read(Field field) {
        return read(field, 0, size);
    }

    /** Returns the contents between two offsets. */
    public byte[] read(Field field, long from, long to) {
        try (InputStream in = Files.newInputStream(path)) {
            ByteStreams.skip(in, from);
            byte[] bytes = new byte[Math.toIntExact(to - from)];
            int got = ByteStreams.readInto(in, bytes, 0, bytes.length);
            if (got < bytes.length || (to == size && in.read() >= 0)) {
                throw new IOException("its size changed meanwhile");
            }
            return bytes;
        } catch (IOException e) {
            throw FileErrors.cannot("read", path, e);
        } catch (OutOfMemoryError e) {
            throw PatchErrors.outOfMemory(Stage.INPUT, field, size);
        }
    }

    /** Refuses an output that would replace this file. */
    public void requireDistinctFrom(Path output) {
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
