package dev.covey.ecs.save;

import dev.covey.ecs.Default;
import dev.covey.ecs.StableName;
import dev.covey.ecs.internal.access.Internals;
import dev.covey.ecs.internal.format.Limits;
import dev.covey.ecs.internal.format.MigrationRules;
import dev.covey.ecs.reflect.DynamicRecord;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Limits on a file, and what to do with data that the game no longer has. It is a value: each method returns a new one.
 *
 * <p>Reordered and widened fields need no option, new fields take the record's {@link Default}, and renames use
 * {@link StableName}. Any other difference is refused unless it is declared here.
 */
public final class LoadOptions {
    private static final LoadOptions DEFAULTS = new LoadOptions(Limits.DEFAULT, MigrationRules.NONE);

    final Limits limits;
    final MigrationRules rules;

    static {
        Internals.openLoadOptions(options -> ((LoadOptions) options).limits);
    }

    private LoadOptions(Limits limits, MigrationRules rules) {
        this.limits = limits;
        this.rules = rules;
    }

    /** Returns the default limits, and no migrations. */
    public static LoadOptions defaults() {
        return DEFAULTS;
    }

    /** Sets the size of the largest save or scene, and of the largest keyframe and all inputs of a replay. It is 256 MiB. */
    public LoadOptions maxBytes(int bytes) {
        return new LoadOptions(
                new Limits(positive("maxBytes", bytes), limits.maxEntities(), limits.maxTables()), rules);
    }

    /** Sets the most entities, counting free slots. It is 16,777,216. */
    public LoadOptions maxEntities(int entities) {
        return new LoadOptions(
                new Limits(limits.maxBytes(), positive("maxEntities", entities), limits.maxTables()), rules);
    }

    /** Sets the most tables. It is 65,536, and there may be eight times as many columns. */
    public LoadOptions maxTables(int tables) {
        return new LoadOptions(
                new Limits(limits.maxBytes(), limits.maxEntities(), positive("maxTables", tables)), rules);
    }

    /** Declares that a component, resource, message, state or local is gone, so that its saved values are left out. */
    public LoadOptions dropType(String stableName) {
        Set<String> dropped = new HashSet<>(rules.dropped());
        dropped.add(stableName);
        return new LoadOptions(limits, new MigrationRules(Set.copyOf(dropped), rules.hooks(), rules.renamed()));
    }

    /** Declares that a record's field is gone, so that its saved values are left out. */
    public LoadOptions dropField(String recordStableName, String field) {
        return dropType(recordStableName + "." + field);
    }

    /**
     * Converts the saved records of one stable name, wherever they are, whenever they differ from the game's. The hook gets
     * every older form, so it asks {@link DynamicRecord#has} where there are several.
     */
    public <T> LoadOptions migrate(String savedStableName, Class<T> target, Function<DynamicRecord, T> hook) {
        Map<String, MigrationRules.Hook> hooks = new HashMap<>(rules.hooks());
        hooks.put(savedStableName, new MigrationRules.Hook(target, hook.andThen(target::cast)));
        return new LoadOptions(limits, new MigrationRules(rules.dropped(), Map.copyOf(hooks), rules.renamed()));
    }

    /**
     * Hands a system's saved local, or its place among changes or messages, to another name. That is needed after moving the
     * system to another schedule, and the error that asks for it gives the names.
     */
    public LoadOptions renameSystemState(String savedName, String presentName) {
        Map<String, String> renamed = new HashMap<>(rules.renamed());
        renamed.put(savedName, presentName);
        return new LoadOptions(limits, new MigrationRules(rules.dropped(), rules.hooks(), Map.copyOf(renamed)));
    }

    private static int positive(String name, int value) {
        if (value < 1) {
            throw new IllegalArgumentException(name + "=" + value + " is not positive");
        }
        return value;
    }
}
