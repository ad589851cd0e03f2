package dev.covey.definitions.internal.source;

import java.util.List;

/** Files whose names the game has given. */
public record ListedFiles(String name, List<Entry> list) implements FileSet {}
