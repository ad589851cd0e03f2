package dev.covey.examples.web;

import dev.covey.ecs.spi.registry.RegistryEntry;
import org.teavm.classlib.ServiceLoaderFilter;

/** Tells TeaVM to leave out the types of the other games and the desktop's window, which share the arena's jar. */
public final class ArenaTypesOnly implements ServiceLoaderFilter {
    @Override
    public boolean apply(String service, String provider) {
        return !service.equals(RegistryEntry.class.getName())
                || provider.matches("dev\\.covey\\.(ecs|rng|net|examples\\.arena(?!\\.view))\\..*");
    }
}
