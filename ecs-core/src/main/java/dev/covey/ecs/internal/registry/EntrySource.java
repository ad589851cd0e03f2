package dev.covey.ecs.internal.registry;

import dev.covey.ecs.spi.registry.RegistryEntry;
import java.util.List;

/** Finds entries that {@code ServiceLoader} passes over. */
public interface EntrySource {
    List<RegistryEntry> entriesOf(ClassLoader loader);
}
