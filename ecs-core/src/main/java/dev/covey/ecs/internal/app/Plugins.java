package dev.covey.ecs.internal.app;

import dev.covey.ecs.Plugin;
import dev.covey.ecs.PluginGroup;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.base.Cleanup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An app's plugins, in the order in which they were built. */
public final class Plugins {
    private final List<Plugin> added = new ArrayList<>();

    public boolean has(Class<? extends Plugin> type) {
        return added.stream().anyMatch(type::isInstance);
    }

    public <P> Optional<P> find(Class<P> type) {
        return added.stream().filter(type::isInstance).map(type::cast).findFirst();
    }

    /** Builds plugins in the given order, except that each waits for its dependencies. */
    public void add(List<Plugin> plugins, Consumer<Plugin> build) {
        List<Plugin> waiting =
                new ArrayList<>(plugins.stream().flatMap(Plugins::flatten).toList());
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
            build.accept(next);
        }
    }

    /** Closes every plugin even if some throw, and then throws the first of their exceptions. */
    public void close() {
        List<Runnable> closing = new ArrayList<>();
        added.forEach(plugin -> closing.add(0, plugin::close));
        Cleanup.runAll(closing);
    }

    private static Stream<Plugin> flatten(Plugin plugin) {
        return plugin instanceof PluginGroup group
                ? group.members().stream().flatMap(Plugins::flatten)
                : Stream.of(plugin);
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
