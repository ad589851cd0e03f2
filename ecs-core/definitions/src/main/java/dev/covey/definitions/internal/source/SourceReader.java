package dev.covey.definitions.internal.source;

import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.TextLimits;
import dev.covey.definitions.internal.syntax.TextPlace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Reads the files of all sources, within the limits on their number and size. It serves one reading. */
public final class SourceReader {
    private final ProblemList problems;
    private int files;
    private long bytes;
    private boolean whole = true;

    public SourceReader(ProblemList problems) {
        this.problems = problems;
    }

    /** Returns whether everything so far could be read. */
    public boolean isWhole() {
        return whole;
    }

    /** Returns a source's files by name. */
    public List<FileSet.Entry> list(FileSet source) {
        List<FileSet.Entry> entries = new ArrayList<>();
        try {
            entries.addAll(source.list());
        } catch (IOException e) {
            fail(source.name(), e);
        }
        files += entries.size();
        if (files > TextLimits.MAX_FILES) {
            throw problems.stop(
                    TextPlace.ofFile(source.name()),
                    "There are too many files: limit=" + TextLimits.MAX_FILES + ". Join some.");
        }
        entries.sort(Comparator.comparing(FileSet.Entry::name));
        return entries;
    }

    /** Returns a file's bytes, or none if it cannot be read. */
    public byte[] read(String name, FileSet.Opener file) {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        try (InputStream in = file.open()) {
            byte[] chunk = new byte[8192];
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                bytes += count;
                if (bytes > TextLimits.MAX_BYTES) {
                    throw problems.stop(
                            TextPlace.ofFile(name),
                            "The files are too large together: limit=" + TextLimits.MAX_BYTES
                                    + " bytes. Keep a level of that size as a binary Scene.");
                }
                content.write(chunk, 0, count);
            }
            return content.toByteArray();
        } catch (IOException e) {
            fail(name, e);
            return new byte[0];
        }
    }

    private void fail(String name, IOException cause) {
        whole = false;
        // The message of a FileSystemException is only the path.
        String reason = cause instanceof FileSystemException ? cause.getClass().getSimpleName() : cause.getMessage();
        problems.add(TextPlace.ofFile(name), "It cannot be read: " + reason + ".");
    }
}
