package dev.covey.ecs.internal.format;

import dev.covey.ecs.reflect.DynamicRecord;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * What a game has declared about its older saves.
 *
 * @param dropped the stable names of removed types, and {@code Type.field} for removed fields
 * @param hooks by the stable name of the saved record
 * @param renamed the present names of systems' own state, by their saved names
 */
public record MigrationRules(Set<String> dropped, Map<String, Hook> hooks, Map<String, String> renamed) {
    public static final MigrationRules NONE = new MigrationRules(Set.of(), Map.of(), Map.of());

    /** Makes a value of the game's class from a saved record. */
    public record Hook(Class<?> target, Function<DynamicRecord, ?> convert) {}
}
