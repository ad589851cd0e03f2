package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.base.Cleanup;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** An app's plugins, and whatever else is closed with it. */
final class Plugins {
    private final List<Plugin> added = new ArrayList<>();

    boolean has(Class<? extends Plugin> type) {
        return added.stream().anyMatch(type::isInstance);
    }

    /** Builds plugins in the given order, except that each waits for its dependencies. */
    void add(App app, List<Plugin> plugins) {
        List<Plugin> waiting =
                new ArrayList<>(plugins.stream().flatMap(PluginGroup::flatten).toList());
        while (!waiting.isEmpty()) {
            Plugin next = waiting.stream()
                    .filter(plugin -> plugin.dependencies().stream().allMatch(this::has))
                    .findFirst()
                    .orElseThrow(() -> unmet(waiting));
            if (next.isUnique() && added.stream().anyMatch(plugin -> plugin.getClass() == next.getClass())) {
                throw new ConfigurationException(
                        next.getClass().getSimpleName() + " is added twice. Remove one, or check app.hasPlugin first.");
            }
            waiting.remove(next);
            added.add(next);
            next.build(app);
        }
    }

    /** Closes every plugin even if some throw, and then throws the first of their exceptions. */
    void close() {
        List<Runnable> closing = new ArrayList<>();
        added.forEach(plugin -> closing.add(0, plugin::close));
        Cleanup.runAll(closing);
    }

    private ConfigurationException unmet(List<Plugin> waiting) {
        String needs = waiting.stream()
                .map(plugin -> plugin.getClass().getSimpleName() + " needs "
                        + plugin.dependencies().stream()
                                .filter(type -> !has(type))
                                .map(Class::getSimpleName)
                                .collect(Collectors.joining(" and ")))
                .collect(Collectors.joining(", "));
        return new ConfigurationException(needs + ". Add what is missing first, or break the cycle.");
    }
}
