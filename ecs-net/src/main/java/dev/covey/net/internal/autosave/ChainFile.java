package dev.covey.net.internal.autosave;

import dev.covey.net.internal.patch.FileErrors;
import dev.covey.net.internal.patch.UpdateData;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An autosave's file, which holds an {@link UpdateData}. Its name tells whether it starts a chain. */
public record ChainFile(Path folder, long number, boolean isWhole) {
    private static final Pattern NAME = Pattern.compile("autosave-(\\d{1,18})\\.(whole|patch)");

    /**
     * Returns the autosaves of a folder, oldest first. Other files are none of our business. Where copying has left two with
     * one number, the whole one counts.
     */
    public static List<ChainFile> list(Path folder) {
        Map<Long, ChainFile> files = new TreeMap<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder)) {
            for (Path path : paths) {
                Matcher name = NAME.matcher(path.getFileName().toString());
                if (name.matches()) {
                    ChainFile file = new ChainFile(
                            folder, Long.parseLong(name.group(1)), name.group(2).equals("whole"));
                    if (file.path().equals(path)) {
                        files.merge(file.number(), file, (one, other) -> one.isWhole() ? one : other);
                    }
                }
            }
        } catch (IOException e) {
            throw FileErrors.cannot("list", folder, e);
        } catch (DirectoryIteratorException e) {
            throw FileErrors.cannot("list", folder, Objects.requireNonNull(e.getCause()));
        }
        return new ArrayList<>(files.values());
    }

    public Path path() {
        return folder.resolve(String.format(Locale.ROOT, "autosave-%06d.%s", number, isWhole ? "whole" : "patch"));
    }
}
