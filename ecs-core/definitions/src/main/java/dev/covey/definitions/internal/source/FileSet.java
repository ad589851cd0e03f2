package dev.covey.definitions.internal.source;

import dev.covey.definitions.TextFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The files of one source. */
public interface FileSet {
    String name();

    /** Lists the files of definitions as they are now, in any order. */
    List<Entry> list() throws IOException;

    /** Returns whether a path within a source is one of definitions. Hidden ones are what editors and Git leave around. */
    static boolean isWanted(String path) {
        return TextFormat.ofFile(path).isPresent()
                && !("/" + path).contains("/.")
                && !path.toLowerCase(Locale.ROOT).endsWith("schema.json");
    }

    /**
     * One file.
     *
     * @param name how errors and tools show it
     * @param stamp changes when the file does
     * @param editable where to save an edit, if it is a file of the user's own
     */
    record Entry(
            String name,
            String stamp,
            Opener opener,
            @Nullable Path editable) {}

    /** Opens a file. */
    interface Opener {
        InputStream open() throws IOException;
    }
}
