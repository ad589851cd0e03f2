package dev.covey.examples.colony;

import dev.covey.definitions.DefinitionSource;
import dev.covey.definitions.DefinitionsPlugin;
import dev.covey.ecs.error.CoveyException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the colony's definitions: first the game's own, and then its mods. */
public final class Content {
    public static final DefinitionSource BASE = DefinitionSource.classPath(Content.class, "/colony/base");
    public static final DefinitionSource BEES = DefinitionSource.classPath(Content.class, "/colony/mods/bees");

    private Content() {}

    /** Returns the definitions that come with the game. */
    public static DefinitionsPlugin builtIn() {
        return DefinitionsPlugin.of(BASE, BEES);
    }

    /**
     * Returns a player's definitions. A folder with {@code base} in it is a whole game, whose {@code mods} apply in
     * the order of their names. Any other folder is one more mod for the built-in game.
     */
    public static DefinitionsPlugin in(Path folder) {
        Path base = folder.resolve("base");
        if (!Files.isDirectory(base)) {
            return DefinitionsPlugin.of(BASE, BEES, DefinitionSource.folder(folder));
        }
        return DefinitionsPlugin.of(Stream.concat(Stream.of(base), mods(folder.resolve("mods")).stream())
                .map(DefinitionSource::folder)
                .toList());
    }

    private static List<Path> mods(Path folder) {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(Files::isDirectory)
                    .sorted(Comparator.comparing(Path::toString)) // Paths themselves sort differently on Windows.
                    .toList();
        } catch (IOException e) {
            throw new CoveyException("The mods in " + folder + " cannot be listed: " + e, e);
        }
    }
}
