package dev.covey.definitions.internal.source;

import dev.covey.definitions.internal.syntax.TextLimits;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A folder and those inside it.
 *
 * @param editable whether it is the user's own, and not the output of a build
 */
public record FolderFiles(String name, Path folder, boolean editable) implements FileSet {
    @Override
    public List<Entry> list() throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IOException("there is no such folder");
        }
        List<Entry> entries = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return !inner.equals(folder) && inner.getFileName().toString().startsWith(".")
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                String path = folder.relativize(file)
                        .toString()
                        .replace(folder.getFileSystem().getSeparator(), "/");
                if (attributes.isRegularFile() && FileSet.isWanted(path)) {
                    entries.add(new Entry(
                            name + "/" + path,
                            attributes.size() + " " + attributes.lastModifiedTime(),
                            () -> Files.newInputStream(file),
                            editable ? file : null));
                }
                return entries.size() > TextLimits.MAX_FILES ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
            }
        });
        return entries;
    }
}
