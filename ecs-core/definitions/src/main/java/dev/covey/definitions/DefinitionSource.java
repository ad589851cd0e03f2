package dev.covey.definitions;

import dev.covey.definitions.internal.source.ClassPathFiles;
import dev.covey.definitions.internal.source.FileSet;
import dev.covey.definitions.internal.source.FolderFiles;
import dev.covey.definitions.internal.source.MemoryFiles;
import dev.covey.ecs.error.Text;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/**
 * Where files of definitions come from: the game's own, or one mod's. In a folder, each {@code .json}, {@code .jsonc}, {@code .yaml}
 * and {@code .yml} file at any depth is read, except hidden ones and those that end in {@code schema.json}.
 */
public final class DefinitionSource {
    final FileSet files;

    private DefinitionSource(FileSet files) {
        this.files = files;
    }

    /** Returns a folder, which may also be in a zip file system. */
    public static DefinitionSource folder(Path folder) {
        return new DefinitionSource(
                new FolderFiles(folder.toString().isEmpty() ? "." : folder.toString(), folder, true));
    }

    /** Returns a folder of resources, named as for {@link Class#getResource}: {@code classPath(Game.class, "/creatures")}. */
    public static DefinitionSource classPath(Class<?> owner, String folder) {
        return new DefinitionSource(
                new ClassPathFiles(Objects.requireNonNull(owner, "owner"), Objects.requireNonNull(folder, "folder")));
    }

    /**
     * Returns texts that the game has read itself, as from an engine's assets.
     *
     * @param name what errors call this source
     * @param byFileName the texts, under names whose endings give their formats
     */
    public static DefinitionSource texts(String name, Map<String, String> byFileName) {
        byFileName.keySet().forEach(DefinitionSource::formatOf);
        return new DefinitionSource(new MemoryFiles(name, Map.copyOf(byFileName)));
    }

    static TextFormat formatOf(String file) {
        return TextFormat.ofFile(file)
                .orElseThrow(() -> new IllegalArgumentException(
                        "The name " + Text.quote(file) + " gives no format. End it in .json, .jsonc, .yaml or .yml."));
    }

    @Override
    public String toString() {
        return files.name();
    }
}
