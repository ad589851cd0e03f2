package dev.covey.examples.output;

import dev.covey.ecs.error.CoveyException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Checks a file that will be written when a game ends, so as to fail before it is played and not after. */
public final class OutputFiles {
    private OutputFiles() {}

    public static void requireWritable(String what, @Nullable Path file) {
        if (file == null) {
            return;
        }
        Path folder = file.toAbsolutePath().getParent();
        if (Files.isDirectory(file) || folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new CoveyException(
                    "Cannot write the " + what + " " + file + ". Name a file in a folder that exists and is writable.");
        }
    }
}
