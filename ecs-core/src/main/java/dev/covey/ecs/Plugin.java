package dev.covey.ecs;

import java.util.List;

/**
 * A part of a game that adds its own systems, resources and hooks to an app.
 *
 * <pre>{@code
 * static final class ScorePlugin implements Plugin { // Add it with app.addPlugins(new ScorePlugin()).
 *     @Override
 *     public void build(App app) {
 *         app.insertResource(new Score(0)).addSystems(Schedules.FIXED_UPDATE, RulesSystems.survive());
 *     }
 * }
 * }</pre>
 */
@FunctionalInterface
public interface Plugin {
    /** Adds the plugin's parts. */
    void build(App app);

    /** Returns the plugins that must have been added first, or come in the same call to {@link App#addPlugins}. */
    default List<Class<? extends Plugin>> dependencies() {
        return List.of();
    }

    /** Returns whether adding a second plugin of this class is an error. It is, except for lambdas. */
    default boolean isUnique() {
        return !getClass().isSynthetic();
    }

    /** Frees what the plugin holds. Called when the app closes, in the reverse of the order of building. */
    default void close() {}
}
