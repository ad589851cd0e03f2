package dev.covey.examples;

import dev.covey.definitions.DefinitionsPlugin;
import dev.covey.examples.colony.Content;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --definitions} flag. */
final class DefinitionsOption {
    @Option(
            names = "--definitions",
            paramLabel = "FOLDER",
            description = "The colony's definitions: a folder with base and mods in it, or else one more mod.")
    @Nullable
    Path folder;

    DefinitionsPlugin plugin() {
        return folder == null ? Content.builtIn() : Content.in(folder);
    }
}
