package dev.covey.definitions;

import dev.covey.definitions.internal.source.ClassPathFiles;
import dev.covey.definitions.internal.source.FileSet;
import dev.covey.definitions.internal.source.FolderFiles;
import dev.covey.definitions.internal.source.ListedFiles;
import dev.covey.ecs.error.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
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
     * Returns texts that the game has read itself, or has made.
     *
     * @param name what errors call this source
     * @param byFileName the texts, under names whose endings give their formats
     */
    public static DefinitionSource texts(String name, Map<String, String> byFileName) {
        Map<String, String> texts = Map.copyOf(byFileName);
        texts.keySet().forEach(DefinitionSource::formatOf);
        return of(
                name,
                texts.keySet(),
                file -> new ByteArrayInputStream(
                        Objects.requireNonNull(texts.get(file)).getBytes(StandardCharsets.UTF_8)));
    }

    /**
     * Returns files that the game opens itself, as from Android's assets. Each reading opens them anew, and closes them.
     *
     * @param name what errors call this source
     * @param fileNames a folder's listing, of which those are read that would be in a folder
     */
    public static DefinitionSource streams(String name, Collection<String> fileNames, Opener opener) {
        Objects.requireNonNull(opener, "opener");
        return of(name, fileNames.stream().filter(FileSet::isWanted).distinct().toList(), opener);
    }

    private static DefinitionSource of(String name, Collection<String> fileNames, Opener opener) {
        return new DefinitionSource(new ListedFiles(
                name,
                fileNames.stream()
                        .map(file -> new FileSet.Entry(name + "/" + file, "", () -> opener.open(file), null))
                        .toList()));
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

    /** Opens the files of {@link #streams}. */
    @FunctionalInterface
    public interface Opener {
        /** Returns a new stream of one file's bytes. */
        InputStream open(String fileName) throws IOException;
    }
}
