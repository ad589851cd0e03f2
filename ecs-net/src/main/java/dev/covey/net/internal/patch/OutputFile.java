package dev.covey.net.internal.patch;

import dev.covey.ecs.save.AtomicFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** Writes a file whole or not at all, and names it in a failure. */
public final class OutputFile {
    private OutputFile() {}

    public static void replace(Path file, AtomicFiles.Contents contents) {
        try {
            AtomicFiles.replace(file, contents);
        } catch (IOException e) {
            throw FileErrors.cannot("write", file, e);
        }
    }

    public static void replace(Path file, byte[]... parts) {
        replace(file, out -> {
            for (byte[] part : parts) {
                writeInPieces(part, out);
            }
        });
    }

    private static void writeInPieces(byte[] bytes, OutputStream out) throws IOException {
        for (int left = bytes.length; left > 0; left -= InputFile.PIECE_BYTES) {
            out.write(bytes, bytes.length - left, Math.min(InputFile.PIECE_BYTES, left));
        }
    }
}
