package dev.covey.ecs.internal.migration;

import dev.covey.ecs.Entity;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.format.TypeEntries;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.function.Predicate;

/**
 * What a game has declared about its older files.
 *
 * @param changes by the version that made them, each version's in order
 * @param keeps tells from the name of a missing type or system whether its data is kept
 */
public record MigrationRules(NavigableMap<Integer, List<Change>> changes, Predicate<String> keeps) {
    public static final MigrationRules NONE = new MigrationRules(Collections.emptyNavigableMap(), name -> false);

    /** Returns the game's present version. */
    public int version() {
        return changes.isEmpty() ? 0 : changes.lastKey();
    }

    /** Returns the changes that a file of a version has yet to get, in order. */
    public List<Change> since(int savedVersion) {
        if (savedVersion > version()) {
            throw new FormatException("it was written by version " + savedVersion + " of the game, and this is version "
                    + version() + ". Use the newer game"
                    + (changes.isEmpty() ? ", or add its Migrations to this app" : ""));
        }
        return changes.tailMap(savedVersion, false).values().stream()
                .flatMap(List::stream)
                .toList();
    }

    /** Returns what reads the types of a file. Changes work on foreign values, whatever the game's classes look like today. */
    public TypeEntries entriesFor(int savedVersion, Catalog catalog) {
        return new TypeEntries(since(savedVersion).isEmpty() ? catalog : Catalog.empty(), Entity.TYPE);
    }
}
