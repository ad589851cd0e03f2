package dev.covey.ecs.save;

import dev.covey.ecs.App;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.World;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.migration.Change;
import dev.covey.ecs.internal.migration.MigrationRules;
import dev.covey.ecs.internal.scene.GameVersion;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A game's version, and the steps that bring its older saves and scenes up to it. Added to an app as a plugin, it marks every file
 * that the app writes and applies to every file that it reads. A file gets the steps after its own version, in order, each once. It is
 * a value: each method returns a new one.
 *
 * <pre>{@code
 * Migrations migrations = Migrations.create()
 *         .toVersion(1, step -> step.renameType("game.Wallet", "game.Purse"))
 *         .toVersion(2, step -> step.renameField("game.Purse", "gold", "coins"));
 * App app = new App().addPlugins(migrations);
 * }</pre>
 */
public final class Migrations implements Plugin {
    private static final Migrations NONE = new Migrations(Collections.emptyNavigableMap(), name -> false);

    private final NavigableMap<Integer, MigrationStep> steps;
    private final Predicate<String> keeps;

    private Migrations(NavigableMap<Integer, MigrationStep> steps, Predicate<String> keeps) {
        this.steps = steps;
        this.keeps = keeps;
    }

    /** Returns version 0, which has no steps. It is the version of a game that declares none. */
    public static Migrations create() {
        return NONE;
    }

    /**
     * Adds a version, with what has changed since the one before. Once a version is released, its step stays as it is.
     *
     * @throws IllegalArgumentException unless the version is above all that came before, and the function returns all
     *     the changes that it makes
     */
    public Migrations toVersion(int version, UnaryOperator<MigrationStep> changes) {
        if (version <= version()) {
            throw new IllegalArgumentException("version=" + version + " is not above the version before it, which is "
                    + version() + ". Declare versions in ascending order, from 1.");
        }
        NavigableMap<Integer, MigrationStep> more = new TreeMap<>(steps);
        more.put(version, MigrationStep.declare(version, changes));
        return new Migrations(more, keeps);
    }

    /**
     * Keeps the saved data of missing types and systems whose stable names pass a test, such as those of a mod that is switched off.
     * It stays in the world as {@link KeptData}, and returns in the first load by a game that has them again.
     */
    public Migrations keepMissing(Predicate<String> names) {
        return new Migrations(steps, keeps.or(names));
    }

    /** Returns the game's version, which is the last that was added. */
    public int version() {
        return steps.isEmpty() ? 0 : steps.lastKey();
    }

    @Override
    public void build(App app) {
        AppAccess access = AppAccess.of(app.pluginAccess());
        access.gameVersion(version());
        GameVersion.set(access.state(), version());
    }

    static Migrations of(AppAccess app) {
        return app.plugin(Migrations.class).orElse(NONE);
    }

    MigrationRules rules() {
        NavigableMap<Integer, List<Change>> changes = new TreeMap<>();
        steps.forEach((version, step) -> changes.put(version, step.changes));
        return new MigrationRules(changes, keeps);
    }

    /** Returns the changes to a world that a save of a version has yet to get, in order. */
    List<Runnable> worldChangesSince(int savedVersion, World world) {
        return steps.tailMap(savedVersion, false).values().stream()
                .flatMap(step -> step.worldChanges.stream())
                .<Runnable>map(change -> () -> change.accept(world))
                .toList();
    }
}
