package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import java.util.List;

/** Plugins that are added together, of which a game can replace or leave out some. Each method returns a new group. */
public final class PluginGroup implements Plugin {
    private final List<Plugin> plugins;

    private PluginGroup(List<Plugin> plugins) {
        this.plugins = plugins;
    }

    /** Returns a group. */
    public static PluginGroup of(Plugin... plugins) {
        return new PluginGroup(List.of(plugins));
    }

    /** Returns the members in order. */
    public List<Plugin> members() {
        return plugins;
    }

    /** Replaces the member of the same class. */
    public PluginGroup set(Plugin replacement) {
        requireMember(replacement.getClass());
        return new PluginGroup(plugins.stream()
                .map(plugin -> plugin.getClass() == replacement.getClass() ? replacement : plugin)
                .toList());
    }

    /** Leaves out the member of this class. */
    public PluginGroup disable(Class<? extends Plugin> type) {
        requireMember(type);
        return new PluginGroup(
                plugins.stream().filter(plugin -> plugin.getClass() != type).toList());
    }

    @Override
    public void build(App app) {
        app.addPlugins(plugins.toArray(Plugin[]::new));
    }

    @Override
    public boolean isUnique() {
        return false;
    }

    private void requireMember(Class<?> type) {
        if (plugins.stream().noneMatch(plugin -> plugin.getClass() == type)) {
            throw new ConfigurationException(
                    type.getSimpleName() + " is not in this group. Add it with addPlugins instead.");
        }
    }
}
