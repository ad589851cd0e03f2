package dev.covey.net.internal.patch;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.Text;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Puts what went wrong with a file into one line. */
public final class FileErrors {
    private FileErrors() {}

    public static CoveyException cannot(String verb, Path file, IOException e) {
        return new CoveyException("Cannot " + verb + " " + nameOf(file) + ": " + Text.printable(reason(e)) + ".", e);
    }

    static IOException notRegular() {
        return new IOException("it is not a regular file");
    }

    public static String nameOf(Path file) {
        return Text.printable(file.toString());
    }

    private static String reason(IOException e) {
        if (e instanceof FileSystemException known && known.getReason() != null) {
            return known.getReason();
        } else if (e instanceof NoSuchFileException) {
            return "there is no such file or folder";
        } else if (e instanceof AccessDeniedException) {
            return "permission is denied";
        } else if (e instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        return String.valueOf(e.getMessage());
    }
}
